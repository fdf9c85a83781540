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
  last: Change;
  /** Oldest first. */
  readonly shared: Change[] = [];

  constructor(readonly first: Change) {
    this.last = first.parent;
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

/** Nearly every move is short, and meets no stretch. */
export function reroot(current: Version, target: Version): void {
  forgetShortcuts();
  let from = current as Change;
  let to = target as Change;
  let distance = 0;
  let attachments = 0;
  // The later of the two is below the version that both come from.
  while (from !== to) {
    if (from.time > to.time) {
      if (from.mark) break;
      from.undo();
      from = from.parent;
    } else {
      if (to.mark || ++distance === SHORTEST_STRETCH) break;
      if (to.before !== undefined) attachments++;
      to = to.parent;
    }
  }
  if (from !== to) moveFar(from, target as Change);
  else if (attachments > 0) redoInOrder(target as Change, to);
  else for (let change = target; change !== to; change = change.parent) change.variable.value = change.after as Term;
}

function redoInOrder(change: Change, after: Change): void {
  if (change.parent !== after) redoInOrder(change.parent, after);
  change.redo();
}

function moveFar(current: Change, target: Change): void {
  // Newest first. One change stands for all of its stretch.
  const ahead: Change[] = [];
  // Whichever side's change or stretch began later is below the version that both come from.
  for (let from = current, to = target; from !== to; ) {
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
  // The changes from here back to the last stretch belong to none.
  let looseFrom = ahead.length;
  for (let at = ahead.length - 1; at >= 0; at--) {
    const change = ahead[at];
    if (change.mark) {
      for (const shared of change.mark.shared) shared.redo();
      looseFrom = at;
      continue;
    }
    change.redo();
    if (looseFrom - at >= SHORTEST_ADDITION && (at === 0 || ahead[at - 1].mark)) gather(ahead, looseFrom - 1, at);
  }
}

/** Changes that were once cut off start a stretch of their own, or two branches would cut each other off for ever. */
function gather(ahead: readonly Change[], from: number, to: number): void {
  const first = ahead[from];
  const before = first.mark === undefined ? first.parent.mark : null;
  if (!before && from - to + 1 < SHORTEST_STRETCH) return;
  const stretch = before ?? new Stretch(first);
  for (let at = from; at >= to; at--) stretch.add(ahead[at]);
}
