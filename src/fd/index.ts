export {
  digits,
  distance,
  element,
  maximum,
  minimum,
  minus,
  occurrences,
  plus,
  quotient,
  remainder,
  sum,
  times,
} from './arithmetic.js';
export { either, implies, reify } from './conditions.js';
export {
  atLeast,
  atMost,
  circuit,
  cumulative,
  distinct,
  equal,
  greater,
  less,
  noOverlap,
  notEqual,
  type Range,
  range,
  table,
  within,
} from './constraints.js';
export type { Expression, Operand } from './expressions.js';
export { type LabelOptions, label } from './label.js';
export { maximize, minimize } from './optimise.js';
