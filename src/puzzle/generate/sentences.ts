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

export class Writer {
  constructor(
    private readonly setting: Setting,
    private readonly random: Random,
  ) {}

  /** Natural if that reads back as just this clue, or else exact. Undefined if even that is misread. */
  sentence(clue: Clue): string | undefined {
    const exact = wordClue(clue, this.setting.vocabulary.categories);
    const natural = this.statement(clue);
    const wordings = natural === undefined ? [exact] : [`${opened(natural)}.`, exact];
    return wordings.find((wording) => this.readsAs(wording, exact));
  }

  question(item: Item): string {
    return `Who ${this.verb(item)}?`;
  }

  private readsAs(wording: string, exact: string): boolean {
    const { vocabulary } = this.setting;
    const { asked, stated } = partQuestions(straightened(wording));
    const readings = readClue(stated, vocabulary);
    if (asked.length > 0 || typeof readings === 'string' || readings.length > 1) return false;
    return readings[0].assumptions.length === 0 && wordClue(readings[0].clue, vocabulary.categories) === exact;
  }

  private noun(item: Item): string {
    return item.category === POSITION ? `the one ${this.position(item)}` : this.phrase('noun', item);
  }

  private verb(item: Item): string {
    return item.category === POSITION ? `${this.setting.line?.verb} ${this.position(item)}` : this.phrase('verb', item);
  }

  private phrase(part: 'noun' | 'verb', { category, value }: Item): string {
    return filled(this.setting.phrases[category][part], this.setting.vocabulary.categories[category].values[value]);
  }

  private position({ value }: Item): string {
    const { line, order } = this.setting;
    return `in the ${ORDINALS.split(' ')[value + 1]} ${line?.place}${order === 'line' ? ' from the left' : ''}`;
  }

  private statement(clue: Clue): string | undefined {
    // Clues about places are drawn only for rows that stand in a line.
    const stands = (item: Item): string => `${this.noun(item)} ${this.setting.line?.verb}`;
    const places = (count: number): string => `${COUNTS[count]} ${this.setting.line?.place}s`;
    switch (clue.kind) {
      case 'same':
        return `${this.noun(clue.a)} ${this.verb(clue.b)}`;
      case 'not':
        return clue.clue.kind === 'same' ? `${this.noun(clue.clue.a)} ${denied(this.verb(clue.clue.b))}` : undefined;
      case 'different': {
        const [a, b, c] = clue.items;
        return `Neither ${this.noun(a)} nor ${this.noun(b)} ${this.verb(c)}`;
      }
      case 'either': {
        const { a, b, c } = clue;
        if (b.category === c.category) return `Either ${this.noun(b)} or ${this.noun(c)} ${this.verb(a)}`;
        return `${this.noun(a)} is either ${this.noun(b)} or ${this.noun(c)}`;
      }
      case 'pairing':
        return `Of ${this.noun(clue.a)} and ${this.noun(clue.b)}, one ${this.verb(clue.c)} and the other ${this.verb(clue.d)}`;
      case 'less':
        return this.comparison(clue);
      case 'end':
        return `${stands(clue.a)} at one of the ends`;
      case 'left': {
        const [subject, side, object] =
          this.random.below(2) === 0 ? [clue.a, 'left', clue.b] : [clue.b, 'right', clue.a];
        const far = clue.by === undefined ? 'somewhere' : clue.by === 1 ? 'directly' : places(clue.by);
        return `${stands(subject)} ${far} to the ${side} of ${this.noun(object)}`;
      }
      case 'distance':
        return `${stands(clue.a)} ${clue.by === 1 ? 'next to' : `${places(clue.by)} away from`} ${this.noun(clue.b)}`;
      case 'between':
        return `${stands(clue.a)} somewhere between ${this.noun(clue.b)} and ${this.noun(clue.c)}`;
      default:
        return undefined;
    }
  }

  private comparison({ a, b, category, by, unit }: Clue & { kind: 'less' }): string | undefined {
    const { less, more } = this.setting.phrases[category];
    const [subject, phrase, object] = this.random.below(2) === 0 ? [a, less, b] : [b, more, a];
    const gap = difference(by, unit, this.setting.vocabulary.categories[category].values[0]);
    return phrase && `${this.noun(subject)} ${filled(phrase, gap)} ${this.noun(object)}`;
  }
}
