import type { Relation } from '../../language/index.js';
import { addero, bitAndo, bitXoro, fullAddero, halfAddero, wideAddero } from './addition.js';
import { narrowero, noWidero, sameWidtho } from './comparison.js';
import { splito } from './division.js';
import { boundProducto, oddTimeso } from './multiplication.js';
import { aboveOneo } from './numerals.js';
import { binaryLogo, repeatedTimeso } from './powers.js';

/** The helpers that The Reasoned Schemer's readers call directly, under the names they have there. */
export const bookRelations: Record<string, Relation> = {
  '>1o': aboveOneo,
  '=lo': sameWidtho,
  '<lo': narrowero,
  '<=lo': noWidero,
  addero,
  'gen-addero': wideAddero,
  'full-addero': fullAddero,
  'half-addero': halfAddero,
  'bit-xoro': bitXoro,
  'bit-ando': bitAndo,
  splito,
  'odd-*o': oddTimeso,
  'bound-*o': boundProducto,
  exp2o: binaryLogo,
  'repeated-mulo': repeatedTimeso,
};
