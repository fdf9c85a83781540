// Words a clue in the phrases of its setting, and makes sure that it reads back.
import { plural } from '../../language/plural.js';
import { straightened } from '../english/layout/lines.js';
import { partQuestions } from '../english/layout/passages.js';
import { ORDINALS } from '../english/quantities.js';
import { readClue } from '../english/read-clue.js';
import { wordClue } from '../english/wording.js';
import { capitalised } from '../explain/prose.js';
import { type Clue, type Item, POSITION } from '../grid/model.js';
import type { Random } from './random.js';
import { COUNTS, type Setting } from './setting.js';

/** A function gives the filler, since `$` in a replacement string has a meaning. */
const filled = (phrase: string, filler: string): string =>
  filler === '' ? phrase.replace('% ', '') : phrase.replace('%', () => filler);

/** A value that starts a sentence keeps its spelling. */
const opened = (statement: string): string => (statement.startsWith('the ') ? capitalised(statement) : statement);

function denied(phrase: string): string {
  return phrase.replace(/^\w+/, (verb) => {
    if (verb === 'is') return 'is not';
    return `does not ${verb === 'has' ? 'have' : verb.replace(/ies$/, 'y').replace(/(?<=ch)es$|s$/, '')}`;
  });
}

function difference(by: number | undefined, unit: string | undefined, example: string): string {
  if (by === undefined) return '';
  if (unit === undefined || /^\p{Sc}/u.test(example)) return `${/^\p{Sc}/u.exec(example)?.[0] ?? ''}${by}`;
  return `${COUNTS[by] ?? by} ${plural(by, unit)}`;
}

const valuePhrase = ({ phrases, vocabulary }: Setting, part: 'noun' | 'verb', { category, value }: Item): string =>
  filled(phrases[category][part], vocabulary.categories[category].values[value]);

const placePhrase = ({ line, order }: Setting, { value }: Item): string =>
  `in the ${ORDINALS.split(' ')[value + 1]} ${line?.place}${order === 'line' ? ' from the left' : ''}`;

const nounFor = (setting: Setting, item: Item): string =>
  item.category === POSITION ? `the one ${placePhrase(setting, item)}` : valuePhrase(setting, 'noun', item);

export const verbFor = (setting: Setting, item: Item): string =>
  item.category === POSITION
    ? `${setting.line?.verb} ${placePhrase(setting, item)}`
    : valuePhrase(setting, 'verb', item);

/** Natural if that reads back as just this clue, or else exact. Undefined if even that is misread. */
export function sentenceFor(clue: Clue, setting: Setting, random: Random): string | undefined {
  const exact = wordClue(clue, setting.vocabulary.categories);
  const natural = statement(clue, setting, random);
  const wordings = natural === undefined ? [exact] : [`${opened(natural)}.`, exact];
  return wordings.find((wording) => readsAs(wording, exact, setting));
}

function readsAs(wording: string, exact: string, { vocabulary }: Setting): boolean {
  const { asked, stated } = partQuestions(straightened(wording));
  const readings = readClue(stated, vocabulary);
  if (asked.length > 0 || typeof readings === 'string' || readings.length > 1) return false;
  return readings[0].assumptions.length === 0 && wordClue(readings[0].clue, vocabulary.categories) === exact;
}

function statement(clue: Clue, setting: Setting, random: Random): string | undefined {
  const noun = (item: Item): string => nounFor(setting, item);
  const verb = (item: Item): string => verbFor(setting, item);
  // Clues about places are drawn only for rows that stand in a line.
  const stands = (item: Item): string => `${noun(item)} ${setting.line?.verb}`;
  const places = (count: number): string => `${COUNTS[count]} ${setting.line?.place}s`;
  switch (clue.kind) {
    case 'same':
      return `${noun(clue.a)} ${verb(clue.b)}`;
    case 'not':
      return clue.clue.kind === 'same' ? `${noun(clue.clue.a)} ${denied(verb(clue.clue.b))}` : undefined;
    case 'different': {
      const [a, b, c] = clue.items;
      return `Neither ${noun(a)} nor ${noun(b)} ${verb(c)}`;
    }
    case 'either': {
      const { a, b, c } = clue;
      if (b.category === c.category) return `Either ${noun(b)} or ${noun(c)} ${verb(a)}`;
      return `${noun(a)} is either ${noun(b)} or ${noun(c)}`;
    }
    case 'pairing':
      return `Of ${noun(clue.a)} and ${noun(clue.b)}, one ${verb(clue.c)} and the other ${verb(clue.d)}`;
    case 'less': {
      const { less, more } = setting.phrases[clue.category];
      const [subject, phrase, object] = random.below(2) === 0 ? [clue.a, less, clue.b] : [clue.b, more, clue.a];
      const gap = difference(clue.by, clue.unit, setting.vocabulary.categories[clue.category].values[0]);
      return phrase && `${noun(subject)} ${filled(phrase, gap)} ${noun(object)}`;
    }
    case 'end':
      return `${stands(clue.a)} at one of the ends`;
    case 'left': {
      const [subject, side, object] = random.below(2) === 0 ? [clue.a, 'left', clue.b] : [clue.b, 'right', clue.a];
      const far = clue.by === undefined ? 'somewhere' : clue.by === 1 ? 'directly' : places(clue.by);
      return `${stands(subject)} ${far} to the ${side} of ${noun(object)}`;
    }
    case 'distance':
      return `${stands(clue.a)} ${clue.by === 1 ? 'next to' : `${places(clue.by)} away from`} ${noun(clue.b)}`;
    case 'between':
      return `${stands(clue.a)} somewhere between ${noun(clue.b)} and ${noun(clue.c)}`;
    default:
      return undefined;
  }
}
