import { UNDEFINED } from '../../kernel/terms.js';
import type { BuiltinSpec } from '../procedures.js';
import { withAliases } from './aliases.js';
import { isProcedure, reads } from './arguments.js';
import { controlProcedures } from './control.js';
import { isEqual, isEqv } from './equality.js';
import { fixnumProcedures } from './fixnums.js';
import { higherOrderProcedures } from './higher-order.js';
import { listProcedures } from './lists.js';
import { numberProcedures } from './numbers.js';
import { outputProcedures } from './output.js';
import { portProcedures } from './ports.js';
import { textProcedures } from './text.js';
import { vectorProcedures } from './vectors.js';

const generalProcedures: BuiltinSpec[] = [
  reads('(eqv? a b)', 'Whether the values are the same atom or the very same pair.', ([a, b]) => isEqv(a, b)),
  reads('(equal? a b)', 'Whether the values have the same structure and atoms.', ([a, b]) => isEqual(a, b)),
  reads('(not value)', 'Whether the value is #f.', ([value]) => value === false),
  reads('(boolean? value)', 'Whether the value is #t or #f.', ([value]) => typeof value === 'boolean'),
  reads('(procedure? value)', 'Whether the value is a procedure.', ([value]) => isProcedure(value)),
  reads('(identity value)', 'The value itself.', ([value]) => value),
  reads('(void value …)', 'No value, whatever it is given.', () => UNDEFINED),
];

export const standardProcedures: BuiltinSpec[] = [
  ...generalProcedures,
  ...listProcedures,
  ...higherOrderProcedures,
  ...numberProcedures,
  ...textProcedures,
  ...outputProcedures,
  ...vectorProcedures,
  ...controlProcedures,
  ...portProcedures,
  ...fixnumProcedures,
].flatMap(withAliases);
