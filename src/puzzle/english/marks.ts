// Runs of marks, and how a table of forms is matched against their kinds, which sentence.ts lists.
import type { Item } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { CONNECTIVES, type Mark, NotUnderstood, type Sentence, TooIntricate } from './sentence.js';

/** Forms nest, and a part is read again for each form around it that is tried, so their number can explode. */
const MOST_FORMS_TRIED = 20_000;

export type Marks = readonly Mark[];

export const itemsIn = (marks: Marks): Item[] => marks.filter((mark) => mark.kind === 'value').map(({ item }) => item);
export const itemOf = (marks: Marks): Item => find(marks, 'value').item;
export const singly = (marks: Marks): Marks[] => marks.filter(({ kind }) => kind === 'value').map((mark) => [mark]);

export function find<Kind extends Mark['kind']>(marks: Marks, ...kinds: Kind[]): Mark & { kind: Kind } {
  return marks.find((mark) => kinds.includes(mark.kind as Kind)) as Mark & { kind: Kind };
}

export function split(marks: Marks, kind: Mark['kind']): Marks[] {
  const parts: Mark[][] = [[]];
  for (const mark of marks) {
    if (mark.kind === kind) parts.push([]);
    else parts[parts.length - 1].push(mark);
  }
  return parts;
}

/** Names that a pattern may use beside the kinds of marks. */
const SHORTHANDS: Record<string, string> = {
  link: '[relation mutual]',
  list: 'value+ and value',
  phrase: 'value | property | link value | between value and value',
};

/** A pattern is a regular expression in which each kind of mark stands for one character. */
const KINDS = [...CONNECTIVES, ...'value property relation mutual between total sumOf bound counted clause'.split(' ')];
const characterOf = (kind: string): string => String.fromCharCode(0xc0 + KINDS.indexOf(kind));
const sourceOf = (pattern: string): string =>
  pattern.replace(/ |[a-z]+/gi, (name) =>
    name === ' ' ? '' : name in SHORTHANDS ? `(?:${sourceOf(SHORTHANDS[name])})` : characterOf(name),
  );

/** `make` gets the marks of each group of the pattern. */
export type Form<Result> = [pattern: string, make: (groups: Marks[], sentence: Sentence) => Result];

/** Reads marks by the first form that fits and can be read. */
export function matcher<Result>(forms: readonly Form<Result>[]): (marks: Marks, sentence: Sentence) => Result {
  const compiled = forms.map(([pattern, make]) => [new RegExp(`^(?:${sourceOf(pattern)})$`, 'd'), make] as const);
  const formsFitting = remembering((kinds) =>
    compiled.flatMap(([pattern, make]) => {
      const spans = pattern.exec(kinds)?.indices?.slice(1);
      return spans ? { spans, make } : [];
    }),
  );
  return (marks, sentence) => {
    let failure: NotUnderstood | undefined;
    for (const { spans, make } of formsFitting(marks.reduce((kinds, { kind }) => kinds + characterOf(kind), ''))) {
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
