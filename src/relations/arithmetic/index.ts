// Arithmetic that runs in every direction, after Kiselyov, Byrd, Friedman and Shan, "Pure, Declarative, and
// Constructive Arithmetic Relations", in the form it has in The Reasoned Schemer, second edition.
//
// Programs rely on the order of answers, which follows from the order of clauses and goals and from each suspension.
// So a `fresh` in this folder cannot be merged with another or replaced by `_`, even where that means the same.

export { minuso, pluso } from './addition.js';
export { leo, lto } from './comparison.js';
export { divo } from './division.js';
export { timeso } from './multiplication.js';
export { fromBits, poso, toBits, zeroo } from './numerals.js';
export { expo, logo } from './powers.js';
