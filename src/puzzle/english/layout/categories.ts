// Tells the category lines from a title, story or clue that also has a colon and commas.

import { runsIn } from '../../../language/groups.js';
import { MOST_CATEGORIES } from '../../grid/model.js';
import type { Meter } from '../../limits.js';
import { once } from '../../remembering.js';
import { tooManyCategories } from './checks.js';
import { ONE_OF_THEM } from './enumerations.js';
import { countWords, type Line, mentioning } from './lines.js';
import { commonSize, type ListLine, listsIn, NARROWEST_PAGE, valuesOf } from './lists.js';
import { textOf } from './passages.js';

const MOST_WORDS_IN_NAME = 3;
const MOST_WORDS_IN_VALUE = 4;
const PROSE_LABEL = /^(?:(?:logic )?puzzle|story|note|source|difficulty|clue|hint|question|q)s?(?: ?#?\d+)?$/i;

const isWordy = ({ cuts }: ListLine): boolean => cuts[0].some((value) => countWords(value) > MOST_WORDS_IN_VALUE);
const hasShortName = (list: ListLine): boolean => countWords(list.name) <= MOST_WORDS_IN_NAME;
const hasStop = (list: ListLine): boolean => list.line.text.endsWith('.');
const isTerse = (list: ListLine): boolean =>
  list.cuts[0].length > 1 && (list.quoted || (hasShortName(list) && !isWordy(list)));

/** Whether the list is part of running text, in which only the sentences show where it starts and ends. */
function isInProse(list: ListLine, lines: readonly Line[]): boolean {
  const { line, name, cuts, from } = list;
  const above = line.afterGap || line.marker !== 'none' ? '' : lines[from - 1].text;
  const continues = above.length >= NARROWEST_PAGE && /^[^:]*[a-z,]$/.test(above) && /^[a-z].*\. /.test(line.text);
  const goesOn = /\w\w\. \p{Lu}(?:[^,:.]{0,40}:|[^ ,]* \p{Ll}+ )/u.test(line.text.slice(name.length));
  if (continues || cuts[0].every((value) => ONE_OF_THEM.test(value))) return true;
  if (hasShortName(list)) return goesOn && /[.?]$/.test(line.text);
  return goesOn || /[a-z]{3}[.!?] /.test(name) || cuts[0].every((value) => /^an? /.test(value));
}

/** Whether the numbering starts with category lines. If not, a numbered list is a clue with a colon. */
function areNumbered(lists: readonly ListLine[], lines: readonly Line[], meter: Meter): boolean {
  const at = lists.findIndex(({ line }) => line.label);
  const [first, second] = at < 0 ? [] : lists.slice(at);
  if (second?.from !== first?.to + 1 || lists.slice(0, at).filter(isTerse).length > 1) return false;
  const isNew = ({ cuts }: ListLine): boolean => !mentioning(cuts[0], meter)(textOf(lines.slice(0, first.from)));
  return isNew(first) || isNew(second);
}

/** The run of lists, one after another with the same marker, that has most terse ones. */
function mainRun(lists: readonly ListLine[]): ListLine[] {
  const runs = runsIn(
    lists,
    (run, next) => run.at(-1)?.to === next.from - 1 && run[0].line.marker === next.line.marker,
  );
  const weight = (run: ListLine[]): number =>
    run.filter(isTerse).length + run.filter((list) => list.cuts[0].length > 1).length;
  return runs.filter((run) => run.length > 1 || weight(run) > 0).sort((a, b) => weight(b) - weight(a))[0] ?? [];
}

/** The lists that are categories. A lone sentence with a colon is left to be judged as prose. */
export function findCategoryLines(lines: readonly Line[], meter: Meter): ListLine[] {
  const apart = listsIn(lines, meter).filter((list) => list.quoted || !isInProse(list, lines));
  const lists = areNumbered(apart, lines, meter) ? apart : apart.filter(({ line }) => !line.label);
  const run = mainRun(lists);
  // The run may begin with a title and end with a clue. Refusing now spares comparing each list with every other.
  if (run.length > 2 * MOST_CATEGORIES) throw tooManyCategories(run);
  const size = commonSize(run);
  // The block is the lists of the run that touch another, or all of them if blank lines part each from the next.
  const packed = run.filter((list, at) => (at > 0 && !list.line.afterGap) || run[at + 1]?.line.afterGap === false);
  const block = packed.length > 0 ? packed : run;
  const mentioningBlock = (but?: ListLine): ((text: string) => boolean) =>
    mentioning(
      block.flatMap((list) => (list !== but && isTerse(list) ? valuesOf(list, size) : [])),
      meter,
    );
  const mentioningWholeBlock = once(mentioningBlock);

  /** A list at the edge of the block, or outside it, may be a title, the story or a clue. */
  function isCategory(list: ListLine): boolean {
    const { name, from, to, line } = list;
    const values = valuesOf(list, size);
    const fits = values.length === size;
    const inBlock = block.includes(list);
    // A sentence that leads into a list has a name of several words, and ends unlike the categories around it.
    const isOdd = (other: ListLine): boolean =>
      hasStop(other) !== hasStop(list) || other.to - other.from < to - from - 1;
    const mayBeProse =
      countWords(name) > 1 && (PROSE_LABEL.test(name) || block.every((other) => other === list || isOdd(other)));
    if (inBlock && fits && (list.quoted || (isTerse(list) && !mayBeProse))) return true;
    if (PROSE_LABEL.test(name) || !(inBlock || isTerse(list))) return false;
    const echoes = values.filter(inBlock ? mentioningBlock(list) : mentioningWholeBlock()).length;
    const isUnused = from === 0 && !mentioning(values, meter)(textOf(lines.slice(run[run.length - 1].to + 1)));
    const isTitleLike = from === 0 && (countWords(name) > 1 || /^title$/i.test(name));
    if (!run.includes(list)) return echoes === 0 && !isTitleLike && !isUnused;
    if (!inBlock) return fits ? echoes === 0 || from > run[0].from : echoes === 0 && !isUnused;
    if (!fits && isUnused && isTitleLike) return false;
    if (isTerse(list)) return echoes < values.length;
    if (values.length === 1) return packed.length > 0 && !isWordy(list) && echoes === 0;
    if (!isWordy(list)) return fits ? echoes < values.length || !hasStop(list) : echoes === 0;
    if (echoes > 0 || /[a-z]{3}[.!?] /i.test(line.text)) return false;
    return hasShortName(list) ? fits || from > run[0].from : fits && packed.length > 0;
  }

  const found = lists.filter((list) => block.slice(1, -1).includes(list) || isCategory(list));
  if (found.length > MOST_CATEGORIES) throw tooManyCategories(found);
  return found.length === 1 && !found[0].quoted && !hasShortName(found[0]) ? [] : found;
}
