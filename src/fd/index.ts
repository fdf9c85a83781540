export { atLeast, atMost, distinct, equal, greater, less, notEqual, type Range, range, within } from './constraints.js';
export { digits, distance, type Expression, minus, type Operand, plus, sum, times } from './expressions.js';
