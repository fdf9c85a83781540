import prolog from 'tau-prolog';
import { ATTRIBUTES, CLUES, ITEMS } from '../problems.js';

const house = (known) => `[${ATTRIBUTES.map((attribute) => known[attribute] ?? '_')}]`;
const clues = CLUES.map(([name, ...houses]) => `${name}(${houses.map(house)}, Street)`);

// The relations of kanren.js, clause for clause.
const PROGRAM = `
  append([], Back, Back).
  append([Head|Tail], Back, [Head|Rest]) :- append(Tail, Back, Rest).
  member(Item, [Item|_]).
  member(Item, [_|Tail]) :- member(Item, Tail).
  first(Item, [Item|_]).
  middle(Item, [_, _, Item, _, _]).
  left(A, B, [A|Tail]) :- first(B, Tail).
  left(A, B, [_|Tail]) :- left(A, B, Tail).
  next(A, B, Items) :- left(A, B, Items).
  next(A, B, Items) :- left(B, A, Items).

  einstein(Street) :- Street = [_, _, _, _, _], ${clues}.
  join(Whole) :- append([${ITEMS}], [${ITEMS}], Whole).
  split([Front, Back]) :- append(Front, Back, [${ITEMS}]).
`;

const session = prolog.create(Number.MAX_SAFE_INTEGER);
const call = (method, text) => new Promise((success, error) => session[method](text, { success, error }));
const nextAnswer = () => new Promise((success, error) => session.answer({ success, error, fail: success }));

async function solveAll(name) {
  await call('query', `${name}(Q).`);
  const answers = [];
  for (let answer = await nextAnswer(); answer; answer = await nextAnswer()) {
    answers.push(answer.lookup('Q').toJavaScript());
  }
  return answers;
}

await call('consult', PROGRAM);

export default { einstein: () => solveAll('einstein'), join: () => solveAll('join'), split: () => solveAll('split') };
