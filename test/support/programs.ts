import fc from 'fast-check';
import * as relato from 'relato';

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

export function buildTerm(term, scope) {
  if (Array.isArray(term)) return term.map((item) => buildTerm(item, scope));
  if (typeof term !== 'object' || term === null) return term;
  if ('v' in term) return scope[term.v % scope.length];
  if ('key' in term) return { [term.key]: buildTerm(term.field, scope) };
  return relato.cons(buildTerm(term.head, scope), buildTerm(term.tail, scope));
}

/** The program as a callback for `run`, made of the forms of `language`. */
export function build(program, language = relato) {
  const relations = program.relations.map((body) => language.defrel((a, b) => goals(body, [a, b])));
  function goals(list, scope) {
    return list.map(([kind, ...args]) => {
      const asTerms = (parts) => parts.map((part) => buildTerm(part, scope));
      if (kind === 'call') return relations[args[0]](...asTerms(args.slice(1)));
      if (kind === 'fresh') return language.fresh(args[0], (made) => goals(args[1], [...made, ...scope]));
      if (kind.startsWith('cond')) return language[kind](...args[0].map((clause) => goals(clause, scope)));
      return language[kind](...asTerms(args));
    });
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
