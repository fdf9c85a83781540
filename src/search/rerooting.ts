// Moves a store from one version to another, as the kernel does, but at a cost that does not grow with the depth of
// two branches that take turns. Most changes in a long branch are to variables that it made itself. No other branch
// can see those, so they are left in place while the search is elsewhere.
import { Version } from '../kernel/store.js';
import { forgetShortcuts, type Term } from '../kernel/terms.js';

// So many changes that are redone in a row become a new stretch, or join the one before.
const SHORTEST_STRETCH = 128;
const SHORTEST_ADDITION = 8;

/** Its `mark` is its stretch, or null once it has been cut from one. */
type Change = Version & { mark: Stretch | null | undefined; readonly parent: Change };

/**
 * A chain of changes, from `first` down to `last`, which the current version follows either wholly or not at all.
 * Those to variables younger than `first` are always in effect, so a move undoes or redoes only the `shared` ones.
 */
class Stretch {
  last = this.first;
  /** Oldest first. */
  readonly shared = [this.first];

  constructor(readonly first: Change) {
    first.mark = this;
  }

  add(change: Change): void {
    change.mark = this;
    this.last = change;
    if (change.variable.id < this.first.time) this.shared.push(change);
  }

  /** Ends it at `end`, where another branch leaves it. */
  cut(end: Change, isFollowed: boolean): void {
    for (; this.last !== end; this.last = this.last.parent) {
      const isShared = this.last === this.shared.at(-1);
      if (isShared) this.shared.pop();
      if (isFollowed || !isShared) this.last.undo();
      this.last.mark = null;
    }
  }
}

// V8 throws away all the code that makes versions if a `mark` is first changed late in a run.
new Version(null as never, null, 0, null as never, 0).mark = null;

/** It is too long for V8 to inline, on purpose: the first long move would throw away the code of all its callers. */
export function reroot(current: Version, target: Version): void {
  forgetShortcuts();
  let from = current as Change;
  let to = target as Change;
  let attachments = 0;
  // Nearly every move is short and meets no stretch. The later of the two is below the version that both come from.
  for (let distance = 0; from !== to; ) {
    if (from.time > to.time) {
      if (from.mark) break;
      if (from.before === undefined) from.variable.value = undefined;
      else from.variable.attached = from.before;
      from = from.parent;
    } else {
      if (to.mark || ++distance === SHORTEST_STRETCH) break;
      if (to.before !== undefined) attachments++;
      to = to.parent;
    }
  }
  if (from === to) {
    if (attachments > 0) redoInOrder(target as Change, to);
    else for (let change = target; change !== to; change = change.parent) change.variable.value = change.after as Term;
    return;
  }
  // Newest first. One change stands for all of its stretch.
  const ahead: Change[] = [];
  for (to = target as Change; from !== to; ) {
    const left = from.mark;
    const entered = to.mark;
    if (left && left === entered) {
      left.cut(to, true);
      break;
    }
    if ((left ? left.first : from).time < (entered ? entered.first : to).time) {
      entered?.cut(to, false);
      ahead.push(to);
      to = (entered ? entered.first : to).parent;
    } else if (left) {
      for (let at = left.shared.length - 1; at >= 0; at--) left.shared[at].undo();
      from = left.first.parent;
    } else {
      from.undo();
      from = from.parent;
    }
  }
  for (const change of ahead.reverse()) {
    if (change.mark) for (const shared of change.mark.shared) shared.redo();
    else change.redo();
  }
  gather(ahead);
}

function redoInOrder(change: Change, after: Change): void {
  if (change.parent !== after) redoInOrder(change.parent, after);
  change.redo();
}

/** Makes stretches of the long rows of changes that belong to none. They come oldest first. */
function gather(changes: readonly Change[]): void {
  for (let start = 0, end = 0; start < changes.length; start = ++end) {
    while (end < changes.length && !changes[end].mark) end++;
    if (end - start < SHORTEST_ADDITION) continue;
    const first = changes[start];
    // Changes that were once cut off join no stretch, or two branches would cut each other off for ever.
    const before = first.mark === undefined ? first.parent.mark : null;
    if (!before && end - start < SHORTEST_STRETCH) continue;
    const stretch = before ?? new Stretch(first);
    for (let at = before ? start : start + 1; at < end; at++) stretch.add(changes[at]);
  }
}
