// Unification in slow motion, to see where it fails.
import { hypothetically } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { isPair, isVariable, itemsOf, Struct, sameKeys, type Term, type Variable } from '../kernel/terms.js';
import { isNewPair, unify } from '../kernel/unify.js';
import { isWithinSlips } from '../language/typos.js';
import type { Subject } from './attempts.js';

/** What lies on the way to a part of a term, the last first: variables, and the pairs that hold it. */
type Way = { readonly term: Term; readonly outer: Way } | null;

export interface Side {
  readonly part: Term;
  readonly way: Way;
}

/** A clash of two names that are one slip apart counts for this many parts that agree. */
const WORTH_OF_A_SLIP = 1000;
const SHORTEST_MISSPELT = 4;

export function followed(side: Side): Side {
  let { part, way } = side;
  for (; isVariable(part) && part.value !== undefined; part = part.value) way = { term: part, outer: way };
  return { part, way };
}

export function termsOn(way: Way): Term[] {
  const terms: Term[] = [];
  for (let at = way; at !== null; at = at.outer) terms.push(at.term);
  return terms;
}

export const holdersOf = ({ way }: Side): Variable[] => termsOn(way).filter(isVariable);

/** Whether the goal makes its two arguments alike. */
export const compares = ({ kind, name }: Subject): boolean => kind === 'equation' || name === 'partial';

/** The pairs of parts to compare, first to last, if the two have the same shape. */
function counterparts(a: Term, b: Term, isPartial: boolean): Term[][] | undefined {
  if (isPair(a) && isPair(b))
    return [
      [a.head, b.head],
      [a.tail, b.tail],
    ];
  if (!(a instanceof Struct && b instanceof Struct)) return undefined;
  if (!(isPartial ? b.keys.every((key) => a.keys.includes(key)) : sameKeys(a, b))) return undefined;
  const fields = itemsOf(a.fields);
  return itemsOf(b.fields).map((field, at) => [fields[a.sortedKeys.indexOf(b.sortedKeys[at])], field]);
}

/** Unifies as far as it can, and leaves the bindings. `agreed` counts the parts that were equal. */
export function firstClash(state: State, { kind, args }: Subject): { sides?: Side[]; agreed: number } {
  const pending: Side[][] = [args.map((part) => ({ part, way: null }))];
  const done = new Map<Term, Set<Term>>();
  let agreed = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop(), agreed++) {
    const sides = next.map(followed);
    const [a, b] = sides.map(({ part }) => part);
    const inner = counterparts(a, b, kind !== 'equation');
    if (inner === undefined) {
      if (!unify(state, a, b)) return { sides, agreed };
    } else if (a !== b && isNewPair(done, a, b)) {
      for (const parts of inner.reverse())
        pending.push(sides.map(({ part, way }, at) => ({ part: parts[at], way: { term: part, outer: way } })));
    }
  }
  return { agreed };
}

const spellingOf = ({ part }: Side): string =>
  typeof part === 'symbol' ? (part.description ?? '') : typeof part === 'string' ? part : '';

/** How close a goal that failed came to holding. The state must be at its entry. */
export function nearness(subject: Subject, state: State): number {
  if (!compares(subject)) return 0;
  const { sides = [], agreed } = hypothetically(state, () => firstClash(state, subject));
  const [a = '', b = ''] = sides.map(spellingOf);
  return agreed + (Math.min(a.length, b.length) >= SHORTEST_MISSPELT && isWithinSlips(1, a, b) ? WORTH_OF_A_SLIP : 0);
}
