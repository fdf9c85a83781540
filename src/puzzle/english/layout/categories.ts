// Tells the category lines from a title, story or clue that also has a colon and commas, and checks them.

import { MOST_CATEGORIES, MOST_ROWS } from '../../grid/model.js';
import { runsIn } from '../../groups.js';
import type { Meter } from '../../limits.js';
import { countWords, folded, type Line, MOST_CHARACTERS_IN_LINE, mentioning, UnreadablePuzzle } from './lines.js';
import { commonSize, type List, listsIn, valuesOf } from './lists.js';

export interface ListedCategory {
  name: string;
  values: string[];
  line: number;
}

const EXAMPLE = 'such as "Pet: cat, dog, fish"';
const MOST_WORDS_IN_NAME = 3;
const MOST_WORDS_IN_VALUE = 4;
const PROSE_LABEL = /^(?:(?:logic )?puzzle|story|note|source|difficulty|clue|hint|question|q)s?(?: ?#?\d+)?$/i;

const isWordy = (list: List): boolean => list.cuts[0].some((value) => countWords(value) > MOST_WORDS_IN_VALUE);
const hasShortName = (list: List): boolean => countWords(list.name) <= MOST_WORDS_IN_NAME;
const isTerse = (list: List): boolean =>
  list.cuts[0].length > 1 && (list.quoted || (hasShortName(list) && !isWordy(list)));

const hasStop = (list: List): boolean => list.line.text.endsWith('.');

/** As `Title: Pets` or `A day out: the zoo`, and not as `Name: Ann`. */
const isTitleLike = (list: List): boolean => countWords(list.name) > 1 || /^title$/i.test(list.name);

/** The run of lists, one after another with the same marker, that has most terse ones. */
function mainRun(lists: readonly List[]): List[] {
  const runs = runsIn(
    lists,
    (run, { from, line }) => run.at(-1)?.to === from - 1 && run[0].line.marker === line.marker,
  );
  const weight = (run: List[]): number =>
    run.filter(isTerse).length + run.filter((list) => list.cuts[0].length > 1).length;
  return runs.filter((run) => run.length > 1 || weight(run) > 0).sort((a, b) => weight(b) - weight(a))[0] ?? [];
}

function categoryLists(lists: readonly List[], run: readonly List[], lines: readonly Line[], meter: Meter): List[] {
  if (run.length === 0) return [];
  const size = commonSize(run);
  // The block is the lists of the run that touch another, or all of them if blank lines part each from the next.
  const packed = run.filter((list, at) => (at > 0 && !list.line.afterGap) || run[at + 1]?.line.afterGap === false);
  const block = packed.length > 0 ? packed : run;
  const rest = lines.slice(run[run.length - 1].to + 1);

  const terse = block.filter(isTerse);
  const mentioningAny = (some: readonly List[]): ((text: string) => boolean) => {
    const values = some.flatMap((list) => valuesOf(list, size));
    meter.count(values.length);
    const mentions = mentioning(values);
    return (text) => {
      meter.count(text.length);
      return mentions(text);
    };
  };
  const echoesBlock = mentioningAny(terse);

  /** A list at the edge of the block, or outside it, may be a title, the story or a clue. */
  function isCategory(list: List): boolean {
    const values = valuesOf(list, size);
    const fits = values.length === size;
    const inBlock = block.includes(list);
    // A sentence that leads into a list has a name of several words, and ends unlike the categories around it.
    const isOdd = (other: List): boolean =>
      hasStop(other) !== hasStop(list) || other.to - other.from < list.to - list.from - 1;
    const mayBeProse =
      countWords(list.name) > 1 &&
      (PROSE_LABEL.test(list.name) || block.every((other) => other === list || isOdd(other)));
    if (inBlock && fits && (list.quoted || (isTerse(list) && !mayBeProse))) return true;
    if (PROSE_LABEL.test(list.name) || !(inBlock || isTerse(list))) return false;
    const echoes = values.filter(inBlock ? mentioningAny(terse.filter((other) => other !== list)) : echoesBlock).length;
    const isNamed = mentioningAny([list]);
    const inClues = (): boolean => rest.some((line) => line.number > list.line.number && isNamed(line.text));
    if (!inBlock) {
      if (echoes > 0 && !(fits && list.from > run[0].from && run.includes(list))) return false;
      if (list.from > 0) return fits || list.line.marker !== 'number';
      return run.includes(list) ? fits || inClues() : !isTitleLike(list) && inClues();
    }
    if (list.from === 0 && !fits && !inClues() && isTitleLike(list)) return false;
    if (isTerse(list)) return echoes < values.length;
    if (values.length === 1) return packed.length > 0 && !isWordy(list) && echoes === 0;
    if (!isWordy(list)) return fits ? echoes < values.length || !hasStop(list) : echoes === 0;
    const severalSentences = /[a-z]{3}[.!?] /i.test(list.line.text);
    return (
      echoes === 0 &&
      !severalSentences &&
      (hasShortName(list) ? fits || list.from > run[0].from : fits && packed.length > 0)
    );
  }

  const inner = block.slice(1, -1);
  return lists.filter((list) => inner.includes(list) || isCategory(list));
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

function check(categories: readonly ListedCategory[], size: number): void {
  if (categories.length === 0) throw new UnreadablePuzzle(`no categories found; give each a line ${EXAMPLE}`);
  categories.forEach(checkValues);
  const usual = categories.find(({ values }) => values.length === size) ?? categories[0];
  const names = categories.map(({ name }) => folded(name));
  for (const [at, { name, values, line }] of categories.entries()) {
    const first = categories[names.indexOf(names[at])];
    if (first.line !== line) {
      throw new UnreadablePuzzle(
        `category "${name}" is repeated from line ${first.line}; give each its own name`,
        line,
      );
    }
    if (values.length !== usual.values.length) {
      const counts = `"${name}" has ${values.length} values, but "${usual.name}" has ${usual.values.length}`;
      throw new UnreadablePuzzle(`categories of unequal length: ${counts}`, line);
    }
  }
  if (categories.length === 1) {
    throw new UnreadablePuzzle(
      `"${usual.name}" is the only category; a puzzle needs two or more, each on a line ${EXAMPLE}`,
      usual.line,
    );
  }
}

/** The categories, and the other lines: those before the first category, and the rest. */
export function findCategories(
  lines: readonly Line[],
  meter: Meter,
): {
  categories: ListedCategory[];
  before: Line[];
  after: Line[];
} {
  const all = listsIn(lines, meter);
  const run = mainRun(all);
  // The run may begin with a title and end with a clue. Refusing now spares comparing each list with every other.
  const tooMany = (count: number, line: Line): Error =>
    new UnreadablePuzzle(`there are ${count} categories; the limit is ${MOST_CATEGORIES}`, line.number);
  if (run.length > 2 * MOST_CATEGORIES) throw tooMany(run.length, run[MOST_CATEGORIES].line);
  const lists = categoryLists(all, run, lines, meter);
  if (lists.length > MOST_CATEGORIES) throw tooMany(lists.length, lists[MOST_CATEGORIES].line);
  const size = commonSize(lists);
  const categories = lists.map((list) => ({
    name: list.name,
    values: [...valuesOf(list, size)],
    line: list.line.number,
  }));
  check(categories, size);
  const start = lists[0].from;
  const after = lines.filter((_, at) => at > start && !lists.some(({ from, to }) => from <= at && at <= to));
  return { categories, before: lines.slice(0, start), after };
}
