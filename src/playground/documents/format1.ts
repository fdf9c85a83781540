// Format 1 had a text at `relato.1.<kind>`, and a JSON array of earlier ones, the latest last, at
// `relato.1.shelf.<kind>`. Each text becomes a document whose id is its hash, so importing it again, or in two tabs at
// once, writes the same key. A mark, set after the document, keeps a text that was since edited or deleted from returning.
import { type Doc, KINDS, type Kind, parseJson } from './document.js';

const ID_PREFIX = 'v1-';
const markOf = (id: string): string => `relato.2.imported.${id}`;
const slotOf = (kind: Kind): string => `relato.1.${kind}`;
const shelfOf = (kind: Kind): string => `relato.1.shelf.${kind}`;

/** Two 32-bit hashes and the length. Stored marks depend on it, so it must never change. */
function idOf(kind: Kind, text: string): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return ID_PREFIX + [kind, ...[first, second, text.length].map((part) => (part >>> 0).toString(36))].join('-');
}

/** The latest first. What cannot be read as a shelf of texts is offered as it stands. */
function textsAt(storage: Storage, kind: Kind, key: string): string[] {
  const value = storage.getItem(key) ?? '';
  const shelf = key === shelfOf(kind) && parseJson(value);
  const entries: unknown[] = Array.isArray(shelf) ? shelf.toReversed() : [value];
  return entries
    .map((entry) => (typeof entry === 'string' ? entry : JSON.stringify(entry)))
    .filter((text) => text.trim() !== '');
}

function awaitingAt(storage: Storage, kind: Kind, key: string): Omit<Doc, 'modified'>[] {
  return textsAt(storage, kind, key)
    .map((text) => ({ kind, id: idOf(kind, text), text }))
    .filter(({ id }) => storage.getItem(markOf(id)) === null);
}

/** The texts still to import, dated so that the one last on show is the newest. */
export function awaitingImport(storage: Storage): Doc[] {
  const kinds = storage.getItem('relato.1.tab') === 'puzzles' ? KINDS.toReversed() : KINDS;
  const now = Date.now();
  return kinds
    .flatMap((kind) => [slotOf(kind), shelfOf(kind)].flatMap((key) => awaitingAt(storage, kind, key)))
    .map((doc, age) => ({ ...doc, modified: now - age }));
}

export function markImported(storage: Storage, id: string): void {
  if (id.startsWith(ID_PREFIX)) storage.setItem(markOf(id), '');
}

/** Makes room by removing the keys whose every text has been imported. */
export function releaseImported(storage: Storage): void {
  for (const kind of KINDS) {
    for (const key of [slotOf(kind), shelfOf(kind)]) {
      if (awaitingAt(storage, kind, key).length === 0) storage.removeItem(key);
    }
  }
}
