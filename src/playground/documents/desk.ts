// What one browser tab has in hand. It is kept in that tab's own storage, so that a reload comes back to it.
import { type Doc, isDoc, KINDS, type Kind, parseJson } from './document.js';
import { attempt, succeeds } from './refusal.js';

export interface Desk {
  shown: Kind;
  readonly open: Record<Kind, Doc>;
  /** Whether the open text was typed here, and not merely looked at. */
  readonly typed: Partial<Record<Kind, boolean>>;
  /** Documents that the store has refused. */
  unsaved: Doc[];
}

const KEY = 'relato.2.desk';

export function readDesk(storage: () => Storage): Desk | undefined {
  const desk = Object(attempt(() => parseJson(storage().getItem(KEY) ?? '')));
  const isSound =
    KINDS.includes(desk.shown) &&
    KINDS.every((kind) => isDoc(desk.open?.[kind]) && desk.open[kind].kind === kind) &&
    Array.isArray(desk.unsaved) &&
    desk.unsaved.every(isDoc);
  return isSound ? { ...desk, typed: Object(desk.typed) } : undefined;
}

/** False if the browser refuses. */
export function writeDesk(storage: () => Storage, desk: Desk): boolean {
  return succeeds(() => {
    // If the new desk does not fit, an outdated one must not be found in its place.
    storage().removeItem(KEY);
    storage().setItem(KEY, JSON.stringify(desk));
  });
}
