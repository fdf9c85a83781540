// Refuses lists that make no grid.

import { MOST_CATEGORIES, MOST_ROWS } from '../../grid/model.js';
import { folded, type Line, MOST_CHARACTERS_IN_LINE, UnreadablePuzzle } from './lines.js';
import { commonSize, isBrief, type List, valuesOf, withoutStop } from './lists.js';

export interface ListedCategory {
  name: string;
  values: string[];
  line: number;
}

export const A_LINE = 'a line such as "Pet: cat, dog, fish"';

export function tooManyCategories(lists: readonly List[]): Error {
  const reason = `there are ${lists.length} categories; the limit is ${MOST_CATEGORIES}`;
  return new UnreadablePuzzle(reason, lists[MOST_CATEGORIES].line.number);
}

function checkValues({ name, values, line }: ListedCategory): void {
  const fault = (reason: string): Error => new UnreadablePuzzle(`category "${name}" ${reason}`, line);
  if (values.length > MOST_ROWS) throw fault(`has ${values.length} values; the limit is ${MOST_ROWS}`);
  if (values.some(({ length }) => length > MOST_CHARACTERS_IN_LINE))
    throw fault(`has a value of more than the limit of ${MOST_CHARACTERS_IN_LINE} characters`);
  if (values.join('') === '') throw fault('has no values');
  if (values.includes('')) throw fault('has an empty value; look for a stray comma');
  if (values.length < 2) throw fault('has only one value; list two or more, with commas between them');
  const keys = values.map(folded);
  const repeated = values.find((_, at) => keys.indexOf(keys[at]) < at);
  if (repeated) throw fault(`has a repeated value, "${repeated}"; the values of a category must all differ`);
}

/** Beside a lone category, a line of a few words and commas is another that has lost its colon. */
function checkLone({ line, cuts }: List, lines: readonly Line[]): void {
  const namesValue = (text: string): boolean => cuts[0].some((value) => text.includes(value));
  const slip = lines.find(({ text, number }, at) => {
    const commas = text.split(/[,;] /).length - 1;
    const isWrapped =
      number === line.number || /(?:[,:]| and)$/.test(lines[at - 1]?.text ?? '') || lines[at].indent > line.indent;
    const isNew = line.text.includes(text) || !namesValue(text);
    return commas >= (number > line.number ? 1 : 2) && isBrief(withoutStop(lines[at])) && !isWrapped && isNew;
  });
  if (slip) throw new UnreadablePuzzle(`"${slip.text}" looks like a category; write ${A_LINE}`, slip.number);
}

export function checkedCategories(lists: readonly List[], lines: readonly Line[]): ListedCategory[] {
  if (lists.length === 0) throw new UnreadablePuzzle(`no categories found; give each ${A_LINE}`);
  if (lists.length === 1) checkLone(lists[0], lines);
  const size = commonSize(lists);
  const all = lists.map((list) => ({ name: list.name, values: [...valuesOf(list, size)], line: list.line.number }));
  all.forEach(checkValues);
  const usual = all.find(({ values }) => values.length === size) ?? all[0];
  for (const [at, { name, values, line }] of all.entries()) {
    const twin = all.slice(0, at).find((other) => folded(other.name) === folded(name));
    if (twin)
      throw new UnreadablePuzzle(`category "${name}" is repeated from line ${twin.line}; give each its own name`, line);
    const counts = `"${name}" has ${values.length} values, but "${usual.name}" has ${usual.values.length}`;
    if (values.length !== size) throw new UnreadablePuzzle(`categories of unequal length: ${counts}`, line);
  }
  return all;
}
