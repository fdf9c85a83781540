// Checks the rows given to `facts`, and copies them into columns.
import { GROUND, itemsOf, ownerOf, type Term, UNDEFINED } from '../kernel/terms.js';
import { describe } from '../language/checks.js';
import { isRecord, toTerm } from '../language/values.js';
import { FactTable } from './fact-table.js';

function refuseRow(row: number, expected: string, found: string): never {
  throw new TypeError(`fact ${row + 1} must be ${expected}, but is ${found}`);
}

function describeRow(row: unknown): string {
  const text = describe(row);
  return text === 'an object' && !isRecord(row) ? 'an instance of a class (copy it with { ...row })' : text;
}

/** Turns a column's values into terms, in place. */
function convert(cells: unknown[], label: string): (Term | undefined)[] {
  const refuse = (row: number, reason: string): never => {
    throw new TypeError(`fact ${row + 1}, ${label}: ${reason}`);
  };
  const objectRows: number[] = [];
  cells.forEach((cell, row) => {
    if (cell === undefined) cells[row] = UNDEFINED;
    else if (typeof cell === 'object') objectRows.push(row);
  });
  let terms: Term[];
  try {
    // All at once, so that what the rows share is copied once.
    terms = itemsOf(toTerm(objectRows.map((row) => cells[row])));
  } catch {
    terms = objectRows.map((row) => {
      try {
        return toTerm(cells[row]);
      } catch (error) {
        return refuse(row, (error as Error).message);
      }
    });
  }
  for (const [at, row] of objectRows.entries()) {
    if (ownerOf(terms[at]) !== GROUND)
      refuse(row, 'a fact cannot hold a logic variable or _; write a rule with defrel');
    cells[row] = terms[at];
  }
  return cells as (Term | undefined)[];
}

export function readTuples(rows: readonly unknown[]): FactTable {
  const width = (rows[0] as unknown[]).length;
  const columns = Array.from({ length: width }, () => new Array<unknown>(rows.length));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!Array.isArray(row)) refuseRow(at, 'a tuple, as the first is', describeRow(row));
    if (row.length !== width) refuseRow(at, `of length ${width}, as the first is`, `of length ${row.length}`);
    for (let column = 0; column < width; column++) columns[column][at] = row[column];
  }
  const converted = columns.map((cells, column) => convert(cells, `column ${column + 1}`));
  return new FactTable(converted, rows.length);
}

/** There is a column for each key that any row has. */
export function readRecords(rows: readonly unknown[]): { keys: string[]; table: FactTable } {
  const byKey = new Map<string, unknown[]>();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!isRecord(row)) refuseRow(at, at === 0 ? 'a tuple or a record' : 'a record, as the first is', describeRow(row));
    for (const key of Object.keys(row)) {
      if (!byKey.has(key)) byKey.set(key, []);
      (byKey.get(key) as unknown[])[at] = row[key];
    }
  }
  const columns = [...byKey].map(([key, cells]) => convert(cells, `key ${describe(key)}`));
  return { keys: [...byKey.keys()], table: new FactTable(columns, rows.length) };
}
