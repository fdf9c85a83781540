// All of a puzzle but its clues: from a theme, or from the user's category lines.

import { describe } from '../../language/checks.js';
import { Budget, type Limits } from '../../search/limits.js';
import { type Layout, layoutOrFault } from '../english/layout.js';
import { CARDINALS } from '../english/quantities.js';
import { categoryOf, type Dimension, dimensionOf } from '../english/scales.js';
import { readAndSolve } from '../english/solve-text.js';
import { Vocabulary } from '../english/vocabulary.js';
import { capitalised } from '../explain/prose.js';
import type { Category, GridPuzzle } from '../grid/model.js';
import { Meter } from '../limits.js';
import type { Random } from './random.js';
import { type LineWords, THEMES } from './themes.js';
import { AGE, type Comparisons, NAME, PERSONAL_TOPICS, type Phrases, type Topic } from './topics.js';

export interface Setting {
  /** The title, the story and the category lines. */
  readonly opening: string;
  readonly vocabulary: Vocabulary;
  readonly order: GridPuzzle['order'];
  /** For each category. */
  readonly phrases: readonly Phrases[];
  /** If the rows stand in a line. */
  readonly line?: LineWords;
}

/** The most rows, and the most categories. Past it, proving that a clue is needed can take minutes. */
export const LARGEST = 10;

export const COUNTS = CARDINALS.split(' ', LARGEST + 1);

const LIST_STYLES: ((values: readonly string[]) => string)[] = [
  (values) => values.join(', '),
  (values) => values.join('; '),
  (values) => values.map((value) => `"${value}"`).join(', '),
  (values) => values.map((value) => `\`${value}\``).join(', '),
];

/** Lists the values in the plainest style that reads back as they are. */
function open(
  title: string,
  story: string,
  topics: readonly Category[],
  meter = new Meter(),
): Pick<Setting, 'opening' | 'vocabulary'> {
  const spelling = (lists: readonly Category[]): string => JSON.stringify(lists, ['name', 'values']);
  for (const style of LIST_STYLES) {
    const lists = topics.map(({ name, values }) => `${name}: ${style(values)}`);
    const opening = `${title}\n\n${story}\n\n${lists.join('\n')}`;
    const layout = layoutOrFault(opening, meter);
    if (typeof layout === 'string' || spelling(layout.categories) !== spelling(topics)) continue;
    const categories = topics.map(({ name, values }) => categoryOf(name, values));
    return { opening, vocabulary: new Vocabulary(categories, layout.story, [], meter) };
  }
  throw new RangeError('the categories cannot be listed so that they read back; use less punctuation in their values');
}

const TASK = 'Each value below belongs to exactly one of them.';

export function themedSetting(rows: number, categoryCount: number, random: Random): Setting {
  const { title, story, order, topics: own } = random.pick(THEMES);
  const sampled = (topic: Topic): Topic => ({ ...topic, values: random.sample(topic.values, rows) });
  const topics = [NAME, ...random.shuffled(own), ...random.shuffled(PERSONAL_TOPICS)].map(sampled);
  if ('values' in order) {
    const from = random.below(order.values.length - rows + 1);
    topics[categoryCount - 1] = { ...order, values: order.values.slice(from, from + rows) };
  }
  const phrases = topics.slice(0, categoryCount);
  return {
    ...open(title, `${capitalised(COUNTS[rows])} ${story} ${TASK}`, phrases),
    phrases,
    ...('values' in order ? { order: categoryCount - 1 } : { order: 'line', line: order }),
  };
}

const NAMES_OF_PEOPLE =
  /^((first |last |sur)?name|person|people|friend|guest|child|children|student|player|owner|customer|musician|neighbou?r|runner)s?$/i;

function comparisonsOf(label: string, dimension: Dimension): Comparisons {
  if (dimension === 'age') return { less: AGE.less, more: AGE.more };
  if (dimension === 'time' || dimension === 'rank') return { less: 'comes % before', more: 'comes % after' };
  return { less: `is % lower in ${label} than`, more: `is % higher in ${label} than` };
}

/** A category that a theme also has borrows its phrases. Any other is spoken of by its name. */
function phrasesFor(category: Category, arePeople: boolean, isFirst: boolean): Phrases {
  const label = /^\p{Lu}\p{Ll}/u.test(category.name) ? category.name.toLowerCase() : category.name;
  if (NAMES_OF_PEOPLE.test(label)) return NAME;
  if (arePeople && label === 'age' && category.values.every((value) => /^\d+$/.test(value))) return AGE;
  const known = PERSONAL_TOPICS.find(({ name }) => name.toLowerCase() === label.replace(/s$/, ''));
  if (arePeople && known && !category.amounts) return known;
  if (!arePeople && isFirst && !category.amounts && category.values.every((value) => /^\p{Lu}/u.test(value)))
    return { noun: `the ${label} %`, verb: `is the ${label} %` };
  return {
    noun: `the ${arePeople ? 'person' : 'one'} whose ${label} is %`,
    verb: `has % as ${arePeople ? 'their' : 'its'} ${label}`,
    ...(category.amounts && comparisonsOf(label, dimensionOf(category))),
  };
}

function readOwnLayout(text: string, meter: Meter): Layout {
  const layout = layoutOrFault(text, meter);
  if (typeof layout === 'string') throw new RangeError(`the categories cannot be read: ${layout}`);
  const [stray] = [...layout.clues, ...layout.questions];
  if (stray) {
    const fault = `line ${stray.line}: ${describe(stray.text)} is not a category line such as "Pet: cat, dog, fish"`;
    throw new RangeError(`the categories cannot be read: ${fault}`);
  }
  const size = [layout.categories[0].values.length, layout.categories.length];
  if (size[1] < 2) throw new RangeError('there is only one category line; a puzzle is made from two or more');
  if (Math.max(...size) > LARGEST)
    throw new RangeError(`the categories make a ${size.join('x')} puzzle; the limit is ${LARGEST}x${LARGEST}`);
  return layout;
}

/** The user's title and story are kept. Rows that no category can order are put in a line. */
export function ownSetting(text: string, limits: Limits): Setting {
  const layout = readOwnLayout(text, new Meter(new Budget(limits)));
  const categories = layout.categories.map(({ name, values }) => categoryOf(name, values));
  const arePeople = categories.some(({ name }) => NAMES_OF_PEOPLE.test(name));
  const phrases = categories.map((category, at) => phrasesFor(category, arePeople, at === 0));
  const scale = categories.findIndex(({ amounts }) => amounts);
  const group = `${COUNTS[categories[0].values.length]} ${arePeople ? 'people' : 'things'}`;
  const story = `${layout.story} There are ${group}${scale < 0 ? ' in a row' : ''}. ${TASK}`.trim();
  // This meter goes on to count every clue that is read back, whereas `maxSteps` bounds one piece of work.
  const meter = new Meter(new Budget({ ...limits, maxSteps: undefined }));
  const opened = open(layout.title ?? 'A logic puzzle', story, categories, meter);
  const line = { verb: 'is', place: 'position' };
  if (scale < 0) return { ...opened, phrases, order: 'line', line };

  // The reader knows whether a category such as "House: 1, 2, 3" is the line itself: it then orders the rows by it.
  const { puzzle } = readAndSolve(`${opened.opening}\n\n1. Position 1 is at one end.`, limits);
  if (typeof puzzle?.order !== 'number') return { ...opened, phrases, order: scale };
  const place = /\b(house|seat|chair)\b/.exec(categories[puzzle.order].name.toLowerCase())?.[0] ?? line.place;
  return { ...opened, phrases, order: puzzle.order, line: { ...line, place } };
}
