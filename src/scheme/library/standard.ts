import { UNDEFINED } from '../../kernel/terms.js';
import type { BuiltinSpec } from '../procedures.js';
import { isProcedure, reads } from './arguments.js';
import { isEqual, isEqv } from './equality.js';
import { higherOrderProcedures } from './higher-order.js';
import { listProcedures } from './lists.js';
import { numberProcedures } from './numbers.js';
import { outputProcedures } from './output.js';
import { textProcedures } from './text.js';

const generalProcedures: BuiltinSpec[] = [
  reads('(eqv? a b)', 'Whether the values are the same atom or the very same pair.', ([a, b]) => isEqv(a, b)),
  reads('(equal? a b)', 'Whether the values have the same structure and atoms.', ([a, b]) => isEqual(a, b)),
  reads('(not value)', 'Whether the value is #f.', ([value]) => value === false),
  reads('(boolean? value)', 'Whether the value is #t or #f.', ([value]) => typeof value === 'boolean'),
  reads('(procedure? value)', 'Whether the value is a procedure.', ([value]) => isProcedure(value)),
  reads('(identity value)', 'The value itself.', ([value]) => value),
  reads('(void value …)', 'No value, whatever it is given.', () => UNDEFINED),
];

/** The names that other Schemes have for the same procedure. */
const ALIASES = new Map([
  ['eqv?', ['eq?']],
  ['cons*', ['list*']],
  ['cdr', ['rest']],
  ['null?', ['empty?']],
  ['list-head', ['take']],
  ['list-tail', ['drop']],
  ['remove-duplicates', ['delete-duplicates']],
  ['andmap', ['for-all', 'every']],
  ['ormap', ['exists', 'any']],
  ['remp', ['filter-not']],
  ['foldl', ['fold']],
  ['fold-right', ['foldr']],
  ['sort', ['list-sort']],
  ['number?', ['real?']],
  ['add1', ['1+']],
  ['sub1', ['1-', '-1+']],
  ['exact', ['inexact->exact']],
  ['inexact', ['exact->inexact']],
  ['error', ['errorf', 'assertion-violation']],
]);

function withAliases(spec: BuiltinSpec): BuiltinSpec[] {
  const [name] = spec.usage.slice(1, -1).split(' ');
  const aliases = ALIASES.get(name) ?? [];
  return [spec, ...aliases.map((alias) => ({ ...spec, usage: spec.usage.replace(name, alias) }))];
}

export const standardProcedures: BuiltinSpec[] = [
  ...generalProcedures,
  ...listProcedures,
  ...higherOrderProcedures,
  ...numberProcedures,
  ...textProcedures,
  ...outputProcedures,
].flatMap(withAliases);
