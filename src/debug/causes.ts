// Why one goal failed, found by trying it again in slow motion.
import { hypothetically } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import type { State } from '../kernel/streams.js';
import { isPair, isVariable, Struct, sameKeys, type Term, type Variable } from '../kernel/terms.js';
import { isNewPair, unify } from '../kernel/unify.js';
import type { RemainingConstraint } from '../language/answers.js';
import { type Attempt, asWritten, attemptAt, type Mark, marksUpTo } from './attempts.js';
import type { Names, ShownGoal } from './values.js';

/**
 * - `clash`: `left` and `right` are the first parts of an equation that differ.
 * - `occurs`: the variable `left` would have to contain itself, as part of `right`.
 * - `constraint`: it goes against `broken`, or if that is not known, against some of `constraints`, which its
 *   variables carry. A finite domain shows there as `within`.
 * - `false`: the goal does not hold of its values.
 */
export type Cause =
  | { readonly kind: 'clash' | 'occurs'; readonly left: unknown; readonly right: unknown; readonly source?: Source }
  | { readonly kind: 'constraint'; readonly broken?: ShownGoal; readonly constraints: RemainingConstraint[] }
  | { readonly kind: 'false' };

/** The goal that gave one of two values that clash, and the call that it is in if that had already answered. */
export interface Source {
  readonly value: unknown;
  readonly goal: ShownGoal;
  readonly call?: ShownGoal;
}

/** The variables on the way to a part of a term, the last first. */
type Holders = { readonly variable: Variable; readonly outer: Holders } | null;

interface Side {
  readonly part: Term;
  readonly holders: Holders;
}

function followed(side: Side): Side {
  let { part, holders } = side;
  for (; isVariable(part) && part.value !== undefined; part = part.value) holders = { variable: part, outer: holders };
  return { part, holders };
}

/** Unifies as far as it can. `agreed` counts the parts that were equal. */
function firstClash(state: State, terms: readonly Term[]): { sides?: Side[]; agreed: number } {
  const pending: Side[][] = [terms.map((part) => ({ part, holders: null }))];
  const done = new Map<Term, Set<Term>>();
  let agreed = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop(), agreed++) {
    const sides = next.map(followed);
    const [a, b] = sides.map(({ part }) => part);
    const compare = (...parts: Term[]): number =>
      pending.push(sides.map(({ holders }, at) => ({ part: parts[at], holders })));
    if (isPair(a) && isPair(b)) {
      if (a === b || !isNewPair(done, a, b)) continue;
      compare(a.tail, b.tail);
      compare(a.head, b.head);
    } else if (a instanceof Struct && b instanceof Struct && sameKeys(a, b)) compare(a.fields, b.fields);
    else if (!unify(state, a, b)) return { sides, agreed };
  }
  return { agreed };
}

/** How much of a failed equation held. The state must be at its entry. */
export function nearness({ subject }: Attempt, state: State): number {
  return subject.kind === 'equation' ? hypothetically(state, () => firstClash(state, subject.args).agreed) : 0;
}

/** The goal that bound the last of the variables that was bound before the mark. */
function binderOf(holders: Holders, entry: Mark): Attempt | null {
  const times = new Map<Variable, number>();
  for (let change = entry.version; change.parent; change = change.parent)
    if (change.before === undefined) times.set(change.variable, change.time);
  let holder = holders;
  while (holder !== null && !times.has(holder.variable)) holder = holder.outer;
  if (holder === null) return null;
  let mark: Mark | null = entry;
  while (mark !== null && mark.version.time >= (times.get(holder.variable) as number)) mark = mark.previous;
  return attemptAt(mark);
}

function sourceOf(sides: Side[], failed: Attempt, names: Names): Source | undefined {
  const around = new Set<Attempt | null>([null]);
  for (let call = failed.caller; call !== null; call = call.caller) around.add(call);
  for (const { part, holders } of sides) {
    const binder = binderOf(holders, failed.entry);
    if (!binder?.isLeaf) continue;
    const written = asWritten(binder);
    const { subject, caller } = written;
    // An equation on the way down has most likely only taken an argument apart.
    if (around.has(written) || (around.has(caller) && subject.kind === 'equation')) continue;
    const call = caller === null || around.has(caller) ? undefined : names.goal(caller.subject);
    return { value: names.value(part), goal: names.goal(subject), ...(call && { call }) };
  }
  return undefined;
}

/** The earliest constraint of the branch that cannot be posted again as things now stand. */
function brokenConstraint({ entry }: Attempt, state: State): Attempt | undefined {
  return marksUpTo(entry).find(({ attempt: { subject }, isExit }) => {
    const { kind, goal } = subject;
    if (!isExit || kind !== 'constraint' || !(goal instanceof Primitive)) return false;
    return hypothetically(state, () => {
      state.woken = null;
      return !goal.holds(state);
    });
  })?.attempt;
}

function clashOf(sides: Side[], failed: Attempt, names: Names): Cause {
  const [a, b] = sides.map(({ part }) => part);
  const [left, right] = (isVariable(b) ? [b, a] : [a, b]).map((part) => names.value(part));
  if (isVariable(a) || isVariable(b)) return { kind: 'occurs', left, right };
  const source = sourceOf(sides, failed, names);
  return { kind: 'clash', left, right, ...(source && { source }) };
}

/** The state must be at the attempt's entry. */
export function causeOf(failed: Attempt, state: State, names: Names): Cause {
  const { kind, args } = failed.subject;
  const constraints = names.constraintsOn(args, state);
  if (kind !== 'equation') return constraints.length === 0 ? { kind: 'false' } : { kind: 'constraint', constraints };
  return hypothetically(state, (): Cause => {
    const { sides } = firstClash(state, args);
    if (sides !== undefined) return clashOf(sides, failed, names);
    const broken = brokenConstraint(failed, state);
    const shown = broken && names.goal({ ...broken.subject, site: asWritten(broken).subject.site });
    return { kind: 'constraint', ...(shown && { broken: shown }), constraints };
  });
}
