// Runs of marks, and how a table of forms is matched against their symbols, which sentence.ts lists.
import type { Item } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { type Mark, NotUnderstood, type Sentence, TooIntricate } from './sentence.js';
import { textOf } from './words.js';

/** Forms nest, and a part is read again for each form around it that is tried, so their number can explode. */
const MOST_FORMS_TRIED = 20_000;

export type Marks = readonly Mark[];

export const itemsIn = (marks: Marks): Item[] => marks.filter((mark) => mark.symbol === 'M').map(({ item }) => item);
export const itemOf = (marks: Marks): Item => find(marks, 'M').item;
export const singly = (marks: Marks): Marks[] => marks.filter(({ symbol }) => symbol === 'M').map((mark) => [mark]);

export function find<Symbol extends Mark['symbol']>(marks: Marks, ...symbols: Symbol[]): Mark & { symbol: Symbol } {
  return marks.find((mark) => symbols.includes(mark.symbol as Symbol)) as Mark & { symbol: Symbol };
}

export function split(marks: Marks, symbol: Mark['symbol']): Marks[] {
  const parts: Mark[][] = [[]];
  for (const mark of marks) {
    if (mark.symbol === symbol) parts.push([]);
    else parts[parts.length - 1].push(mark);
  }
  return parts;
}

/** The words between two marks. */
export function gapBetween({ words }: Sentence, one: Mark | undefined, next: Mark): string {
  return textOf(words.slice(one?.to ?? 0, next.from));
}

/** `make` gets the marks of each group of the pattern. */
export type Form<Result> = [pattern: RegExp, make: (groups: Marks[], sentence: Sentence) => Result];

/** Reads marks by the first form that fits and can be read. */
export function matcher<Result>(forms: readonly Form<Result>[]): (marks: Marks, sentence: Sentence) => Result {
  const formsFitting = remembering((symbols) =>
    forms.flatMap(([pattern, make]) => {
      const spans = pattern.exec(symbols)?.indices?.slice(1);
      return spans ? { spans, make } : [];
    }),
  );
  return (marks, sentence) => {
    let failure: NotUnderstood | undefined;
    for (const { spans, make } of formsFitting(marks.reduce((symbols, { symbol }) => symbols + symbol, ''))) {
      sentence.vocabulary.meter.count(sentence.words.length);
      if (++sentence.formsTried > MOST_FORMS_TRIED) throw new TooIntricate();
      const groups = spans.map((span) => (span ? marks.slice(span[0], span[1]) : []));
      try {
        return make(groups, sentence);
      } catch (error) {
        if (!(error instanceof NotUnderstood)) throw error;
        failure ??= error;
      }
    }
    throw failure ?? new NotUnderstood();
  };
}
