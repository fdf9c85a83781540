/** Where the goals of each form begin. */
const FIRST_GOAL = { defrel: 2, fresh: 2, 'run*': 2, run: 3 };

/** A form, as `read` gives it, with the goals of each conjunction in the order that `permute` gives. */
export function shuffled(form, permute) {
  const name = Array.isArray(form) ? form[0]?.description : 'quote';
  if (name === 'quote' || name === 'quasiquote') return form;
  const inside = (forms) => forms.map((each) => shuffled(each, permute));
  if (name === 'conde') return [form[0], ...form.slice(1).map((clause) => permute(inside(clause)))];
  const first = FIRST_GOAL[name];
  return first === undefined ? inside(form) : [...form.slice(0, first), ...permute(inside(form.slice(first)))];
}

/** The same permutations for the same seed. */
export function permuter(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 8;
  };
  return (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
}
