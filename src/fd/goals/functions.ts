// The goals that give a result.
import type { Restated } from '../../kernel/constraint.js';
import { Primitive } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { isVariable, list, NIL, spine, type Term, walk } from '../../kernel/terms.js';
import { solverOf } from '../attachment.js';
import { Domain } from '../domain.js';
import { checkInteger, checkOneForEach, isSafeInteger } from '../errors.js';
import type { Propagator } from '../propagator.js';
import { Distance } from '../propagators/distance.js';
import { Division } from '../propagators/division.js';
import { Element } from '../propagators/element.js';
import { Extremum } from '../propagators/extremum.js';
import { Linear } from '../propagators/linear.js';
import { Occurrences } from '../propagators/occurrences.js';
import { Product } from '../propagators/product.js';
import { indexRows } from '../propagators/rows.js';
import { Table } from '../propagators/table.js';
import type { Solver } from '../solver.js';
import { isWord } from '../words.js';
import { postLinear } from './comparisons.js';
import { newHelper, posting, postpone } from './posting.js';

/** `(a, b, result)`, where `a` is a list or an integer as the function requires. */
export type Binary = (a: Term, b: Term, result: Term) => Goal;

type Make = (operands: Term[], origin: Restated, solver: Solver) => Propagator[];

function ofIntegers(make: Make): Binary {
  const goalOf = posting((_none, operands, origin, solver) => make(operands, origin, solver));
  return (...operands) => goalOf([], operands);
}

function ofList(
  make: (items: Term[], ...rest: Parameters<Make>) => Propagator[],
): (items: Term, ...operands: Term[]) => Goal {
  const goalOf = posting(([items], operands, origin, solver) => make(items, operands, origin, solver));
  return (items, ...operands) => goalOf([items], operands);
}

export const productGoal = /* @__PURE__ */ ofIntegers((operands, origin) => [new Product(operands, origin)]);
export const distanceGoal = /* @__PURE__ */ ofIntegers((operands, origin) => [new Distance(operands, origin)]);

function dividing(operands: Term[], origin: Restated, solver: Solver): Propagator[] {
  const [dividend, divisor, quotient, remainder] = operands;
  const multiple = newHelper(solver, Domain.ALL);
  return [
    new Division(operands, origin),
    new Product([quotient, divisor, multiple], origin),
    new Linear('=', { constant: 0, weights: [1, 1, -1], terms: [multiple, remainder, dividend] }, origin),
  ];
}

export const quotientGoal = /* @__PURE__ */ ofIntegers(([a, b, quotient], origin, solver) =>
  dividing([a, b, quotient, newHelper(solver, Domain.ALL)], origin, solver),
);

export const remainderGoal = /* @__PURE__ */ ofIntegers(([a, b, remainder], origin, solver) =>
  dividing([a, b, newHelper(solver, Domain.ALL), remainder], origin, solver),
);

/** `(items, result)` */
export const minimumGoal = /* @__PURE__ */ ofList((items, [result], origin) => [
  new Extremum(-1, items, result, origin),
]);
export const maximumGoal = /* @__PURE__ */ ofList((items, [result], origin) => [
  new Extremum(1, items, result, origin),
]);

export const occurrencesGoal: Binary = /* @__PURE__ */ ofList((items, [value, count], origin) => [
  new Occurrences(items, value, count, origin),
]);

export const elementGoal: Binary = /* @__PURE__ */ ofList((items, [index, result], origin, solver) => {
  const values = items.map(walk);
  if (values.some(isSafeInteger) && values.some(isWord))
    throw new TypeError('the list of element has both integers and words');
  const isKnown = values.length > 0 && (values.every(isSafeInteger) || values.every(isWord));
  if (!isKnown) return [new Element(items, index, result, origin)];
  return [new Table([index, result], indexRows([...values.entries()], solver.vocabulary), false, origin)];
});

/** The result is the place in the list that is nearest to the index. */
export const nearestIndexGoal: Binary = /* @__PURE__ */ ofList((items, [index, result], origin, solver) => {
  const notPast = newHelper(solver, Domain.ALL);
  return [new Extremum(-1, [index, items.length - 1], notPast, origin), new Extremum(1, [notPast, 0], result, origin)];
});

function postTotal(state: State, items: Term, total: Term): boolean {
  const terms = spine(items);
  const end = terms.pop() as Term;
  const origin = { operation: postTotal, left: items, right: total };
  if (isVariable(end)) return solverOf(state).confine(total, Domain.ALL) && postpone(state, end, origin);
  // With its weight first, a list of one item is no bare equation, which would hold of words.
  return end === NIL && postLinear(state, list(['=', 0, -1, ...terms.map(() => 1)]), list([total, ...terms]));
}

export function totalGoal(items: Term, total: Term): Goal {
  return new Primitive(postTotal, items, total);
}

const weightedTotal = /* @__PURE__ */ posting(([items, written], [total], origin) => {
  checkOneForEach('a weighted sum', items, 'item', written, 'weight');
  const weights = written.map((weight) => checkInteger('a weight', walk(weight)));
  return [new Linear('=', { constant: 0, weights: [-1, ...weights], terms: [total, ...items] }, origin)];
});

export const weightedTotalGoal: Binary = (items, weights, total) => weightedTotal([items, weights], [total]);
