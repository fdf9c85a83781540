import fc from 'fast-check';
import * as relato from 'relato';
import * as fd from 'relato/fd';

// Random miniKanren programs as data. A term is an atom, {v: n} for the nth variable in scope, or a compound.
export const terms = fc.letrec((tie) => ({
  term: fc.oneof(
    { depthSize: 'small', maxDepth: 2 },
    { weight: 6, arbitrary: fc.record({ v: fc.nat(7) }) },
    { weight: 3, arbitrary: fc.constantFrom(0, 1, 'a', Symbol.for('s'), null, undefined, Number.NaN, []) },
    { weight: 2, arbitrary: fc.record({ head: tie('term'), tail: tie('term') }) },
    fc.array(tie('term'), { maxLength: 3 }),
    fc.record({ key: fc.constantFrom('k', 'j'), field: tie('term') }),
  ),
})).term;

export const RELATIONS = 3;

const FINITE = {
  less: ({ less }, x, y) => less(x, y),
  notEqual: ({ notEqual }, x, y) => notEqual(x, y),
  plus: ({ equal, plus }, x, y, z) => equal(plus(x, y), z),
  times: ({ equal, times }, x, y, z) => equal(times(x, y), z),
  distinct: ({ distinct }, ...items) => distinct(items),
};

/** `extra` adds kinds of goal; it is given the arbitrary for a list of goals. */
export function programs(extra = (_goals) => []) {
  const { goals } = fc.letrec((tie) => ({
    goals: fc.array(tie('goal'), { minLength: 1, maxLength: 3 }),
    goal: fc.oneof(
      { depthSize: 'medium', maxDepth: 3 },
      { weight: 5, arbitrary: fc.tuple(fc.constant('eq'), fc.record({ v: fc.nat(7) }), terms) },
      fc.tuple(fc.constantFrom('eq', 'neq', 'neq'), terms, terms),
      { weight: 2, arbitrary: fc.tuple(fc.constant('call'), fc.nat(RELATIONS - 1), terms, terms) },
      { weight: 2, arbitrary: fc.tuple(fc.constant('fresh'), fc.nat(3), tie('goals')) },
      { weight: 4, arbitrary: fc.tuple(fc.constant('conde'), fc.array(tie('goals'), { minLength: 1, maxLength: 3 })) },
      ...extra(tie('goals')),
    ),
  }));
  // Each relation has a clause that succeeds, so that most programs have answers.
  const relation = fc.tuple(terms, goals, goals).map(([term, a, b]) => [['conde', [a, [['eq', { v: 0 }, term]], b]]]);
  return fc.record({
    relations: fc.array(fc.oneof(relation, relation, goals), { minLength: RELATIONS, maxLength: RELATIONS }),
    query: fc.tuple(fc.nat(RELATIONS - 1), goals).map(([at, rest]) => [['call', at, { v: 0 }, { v: 1 }], ...rest]),
  });
}

const variable = fc.record({ v: fc.nat(7) });
const mostlyVariable = fc.oneof({ weight: 3, arbitrary: variable }, fc.nat(2));

/** For `programs`: kinds of goal whose answers do not depend on when they run. */
export const relational = (goals) => [
  {
    weight: 2,
    arbitrary: fc.tuple(
      fc.constant('fd'),
      fc.constantFrom(...Object.keys(FINITE)),
      fc.tuple(variable, mostlyVariable, mostlyVariable),
    ),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('facts', 'path'), mostlyVariable, mostlyVariable) },
  fc.tuple(fc.constant('partial'), variable, fc.record({ key: fc.constantFrom('k', 'j'), field: terms })),
  fc.tuple(fc.constant('everyo'), fc.oneof(variable, fc.array(variable, { maxLength: 2 })), goals),
];

/** These depend on what is bound, but not on the order of answers. */
export const inspecting = (goals) => [
  fc.tuple(fc.constant('conda'), fc.array(goals, { minLength: 1, maxLength: 3 })),
  fc.tuple(fc.constant('project'), variable, goals, goals),
];

/** These keep only the answers that come first. */
export const cutting = (goals) => [
  fc.tuple(fc.constant('condu'), fc.array(goals, { minLength: 1, maxLength: 3 })),
  fc.tuple(fc.constant('onceo'), goals),
  // Recursion through nested runs would use up the JavaScript stack.
  fc.tuple(
    fc.constant('run'),
    variable,
    goals.filter((body) => !body.flat(Infinity).includes('call')),
  ),
];

/** The same programs, but the query's call and its other goals are also tried alone, so that more have answers. */
export function lenient(arbitrary) {
  return arbitrary.map(({ relations, query }) => ({
    relations,
    query: [['conde', [query.slice(1), query, query.slice(0, 1)]]],
  }));
}

/** The same programs, with at least one of their relations tabled. Their answers come in no fixed order. */
export function withTables(arbitrary) {
  const tabled = fc.subarray([...Array(RELATIONS).keys()], { minLength: 1 });
  return fc.tuple(arbitrary, tabled).map(([program, tabled]) => ({ ...program, tabled }));
}

export function buildTerm(term, scope, language = relato) {
  if (Array.isArray(term)) return term.map((item) => buildTerm(item, scope, language));
  if (typeof term !== 'object' || term === null) return term;
  if ('v' in term) return scope[term.v % scope.length];
  if ('key' in term) return { [term.key]: buildTerm(term.field, scope, language) };
  return language.cons(buildTerm(term.head, scope, language), buildTerm(term.tail, scope, language));
}

/** The program as a callback for `run`, made of the forms of `language`. `used` receives each kind of goal it makes. */
export function build(program, language = { ...relato, ...fd }, used = new Set()) {
  const { conde, eq, fresh } = language;
  const relations = program.relations.map((body, at) => {
    const form = program.tabled?.includes(at) ? 'tabled' : 'defrel';
    return language[form]((a, b) => used.add(form) && goals(body, [a, b]));
  });
  const edge = language.facts([0, 1, 2, 1].map((from, at) => [from, [1, 2, 0, 'a'][at]]));
  const path = language.tabled((a, b) =>
    conde(
      edge(a, b),
      fresh((via) => [path(a, via), edge(via, b)]),
    ),
  );
  const goals = (list, scope) => list.map((each) => goal(each, scope));
  function goal([kind, ...args], scope) {
    const asTerm = (part) => buildTerm(part, scope, language);
    // A callback sees its own argument first, and captures all that is in scope.
    const callback = (body) => (value) => goals(body, [value, ...scope]);
    used.add(kind);
    switch (kind) {
      case 'call':
        return relations[args[0]](...args.slice(1).map(asTerm));
      case 'fresh':
        return fresh(args[0], (made) => goals(args[1], [...made, ...scope]));
      case 'conde':
      case 'conda':
      case 'condu':
        return language[kind](...args[0].map((clause) => goals(clause, scope)));
      case 'onceo':
      case 'not':
        return language[kind](goals(args[0], scope));
      case 'everyo':
        return language.everyo(callback(args[1]), asTerm(args[0]));
      case 'project':
        // Only an atom is used as it is given: a recursion could double the copy of a list at each step.
        return language.project([asTerm(args[0])], (value) =>
          callback(args[language.isVar(value) ? 1 : 2])(typeof value === 'object' ? asTerm(args[0]) : value),
        );
      case 'run':
        return language.project([], () => eq(asTerm(args[0]), language.run(2, callback(args[1])).map(language.show)));
      case 'facts':
        return edge(...args.map(asTerm));
      case 'path':
        return path(...args.map(asTerm));
      case 'fd':
        // A value that `project` gave may be no integer, which `within` would refuse at once.
        return fresh((x, y, z) => [
          eq([x, y, z], asTerm(args[1])),
          language.within([x, y, z], [0, 1, 2]),
          FINITE[args[0]](language, x, y, z),
        ]);
      default:
        return language[kind](...args.map(asTerm));
    }
  }
  return (x, y) => goals(program.query, [x, y]);
}

/** The first answers as text, as far as a bounded search gets. */
export function firstAnswers(body, options = {}, count = 12) {
  try {
    return { complete: true, answers: relato.run(count, body, { maxSteps: 1500, ...options }).map(relato.show) };
  } catch (error) {
    if (!(error instanceof relato.SearchStopped)) throw error;
    return { complete: false, answers: error.answers.map(relato.show) };
  }
}
