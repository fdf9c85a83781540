// Moves a store from one version to another, as the kernel does, but at a cost that does not grow with the depth of
// two branches that take turns. Most changes in a long branch are to variables that it made itself. No other branch
// can see those, so they are left in place while the search is elsewhere.
import type { Version } from '../kernel/store.js';
import { type Attachment, forgetShortcuts, type Term } from '../kernel/terms.js';

/** Changes that are redone in a row are gathered into a stretch once there are this many. */
const SHORTEST_STRETCH = 24;

/** `stretch` is null once the change has been cut from one. Most never get the property, and so are smaller. */
type Change = Version & { stretch?: Stretch | null };

/**
 * A chain of changes, from `first` down to `last`, which the current version follows either wholly or not at all.
 * Those to variables younger than `first` are always in effect, so a move undoes or redoes only the `shared` ones.
 */
class Stretch {
  last: Change;
  /** Oldest first. */
  readonly shared: Change[] = [];

  constructor(readonly first: Change) {
    this.last = first.parent;
  }

  add(change: Change): void {
    change.stretch = this;
    this.last = change;
    if (change.variable.id < this.first.time) this.shared.push(change);
  }

  /** Ends it at `end`, where another branch leaves it. */
  cut(end: Change, isFollowed: boolean): void {
    for (; this.last !== end; this.last = this.last.parent) {
      const isShared = this.last === this.shared.at(-1);
      if (isShared) this.shared.pop();
      if (isFollowed || !isShared) undo(this.last);
      this.last.stretch = null;
    }
  }
}

function undo({ variable, before }: Change): void {
  if (before === undefined) variable.value = undefined;
  else variable.attached = before;
}

function redo({ variable, before, after }: Change): void {
  if (before === undefined) variable.value = after as Term;
  else variable.attached = after as Attachment;
}

/** What the move at work must redo, newest first. One change stands for all of its stretch. */
const ahead: Change[] = [];

export function reroot(current: Version, target: Version): void {
  forgetShortcuts();
  let from: Change = current;
  let to: Change = target;
  let count = 0;
  // Whichever side's change or stretch began later is below the version that both come from.
  while (from !== to) {
    const left = from.stretch;
    const entered = to.stretch;
    if (left && left === entered) {
      left.cut(to, true);
      break;
    }
    if ((left ? left.first : from).time < (entered ? entered.first : to).time) {
      entered?.cut(to, false);
      ahead[count++] = to;
      to = (entered ? entered.first : to).parent;
    } else if (left) {
      for (let at = left.shared.length - 1; at >= 0; at--) undo(left.shared[at]);
      from = left.first.parent;
    } else {
      undo(from);
      from = from.parent;
    }
  }
  if (count > 0) redoAhead(count);
}

function redoAhead(count: number): void {
  // The changes from here back to the last stretch belong to none.
  let looseFrom = count;
  for (let at = count - 1; at >= 0; at--) {
    const change = ahead[at];
    if (change.stretch) {
      for (const shared of change.stretch.shared) redo(shared);
      looseFrom = at;
      continue;
    }
    redo(change);
    if (looseFrom - at >= SHORTEST_STRETCH && (at === 0 || ahead[at - 1].stretch))
      gather(ahead.slice(at, looseFrom).reverse());
  }
  // So that a run that has ended is not kept alive.
  for (let at = 0; at < count; at++) ahead[at] = null as never;
}

/** Changes that were once cut off start a stretch of their own, or two branches would cut each other off for ever. */
function gather(changes: readonly Change[]): void {
  const [first] = changes;
  const stretch = (first.stretch === undefined && (first.parent as Change).stretch) || new Stretch(first);
  for (const change of changes) stretch.add(change);
}
