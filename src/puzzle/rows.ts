import { describe } from '../language/checks.js';
import { _, type Term } from '../language/index.js';
import type { Untyped } from '../language/types.js';
import { isRecord } from '../language/values.js';

type Fields<Row> = { [Field in keyof Row]: Term<Row[Field]> };
type RowMaker<Row> = (known?: Partial<Fields<Row>>) => Fields<Row>;

/**
 * After `const house = rowOf('colour', 'pet')`, `house({ pet: 'dog' })` is `{ colour: _, pet: 'dog' }`.
 * Records unify only if they have the same keys; this lets a clue name just the ones that it is about.
 */
export function rowOf<Field extends string>(...fields: Field[]): RowMaker<Record<Field, Untyped>>;
/** `rowOf<House>('colour', 'pet')`: the values are checked as well as the keys. */
export function rowOf<Row extends object>(...fields: (keyof Row & string)[]): RowMaker<Row>;
export function rowOf(...fields: string[]): RowMaker<Record<string, Untyped>> {
  for (const [at, field] of fields.entries()) {
    if (typeof field !== 'string') throw new TypeError(`rowOf takes field names, but was given ${describe(field)}`);
    if (fields.indexOf(field) < at) throw new TypeError(`rowOf was given the field ${describe(field)} twice`);
  }
  return (known = {}) => {
    if (!isRecord(known)) throw new TypeError(`a row takes an object of fields, but was given ${describe(known)}`);
    const stray = Object.keys(known).find((field) => !fields.includes(field));
    if (stray !== undefined) {
      throw new TypeError(`a row has no field ${describe(stray)}; its fields are ${fields.map(describe).join(', ')}`);
    }
    return Object.fromEntries(fields.map((field) => [field, Object.hasOwn(known, field) ? known[field] : _]));
  };
}
