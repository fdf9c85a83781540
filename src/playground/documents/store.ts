// The documents that all tabs share, each as JSON at `relato.2.<kind>.<id>.<revision>`.
// Storage has no lock, so no key is ever given a second text: a save writes a new revision, then removes the one it was
// made from. Tabs that save at the same instant therefore leave a revision each, and both are listed.
import { type Doc, isDoc, isSameRevision, type Kind, parseJson, randomId } from './document.js';
import { awaitingImport, markImported, releaseImported } from './format1.js';
import { attempt, succeeds } from './refusal.js';

const KEY = /^relato\.2\.(program|puzzle)\.([^.]+)\.([^.]+)$/;
const keyOf = ({ kind, id, revision }: Doc): string => `relato.2.${kind}.${id}.${revision}`;
const IMPORTED_REVISION = '0';

function docAt(storage: Storage, key: string): Doc[] {
  const [, kind, id, revision] = KEY.exec(key) ?? [];
  const json = kind === undefined ? null : storage.getItem(key);
  if (json === null) return [];
  const value = parseJson(json);
  if (isDoc(value) && keyOf(value) === key) return [value];
  return [{ kind: kind as Kind, id, revision, text: json, modified: 0, damaged: true }];
}

function supersedes(doc: Doc, stored: Doc): boolean {
  // A value that was damaged behind this page's back is left as it is.
  if (stored.damaged && !doc.damaged) return false;
  // A text that had no room to be imported may have found some since.
  return doc.revision === undefined ? doc.text === stored.text : isSameRevision(doc, stored);
}

export class Store {
  /** @param storage A function, as merely naming blocked storage throws. */
  constructor(private readonly storage: () => Storage) {}

  get isBlocked(): boolean {
    return !succeeds(() => this.storage().length);
  }

  all(prefix = 'relato.2.'): Doc[] {
    const keys = (): string[] => Object.keys(this.storage()).filter((key) => key.startsWith(prefix));
    return attempt(() => keys().flatMap((key) => docAt(this.storage(), key))) ?? [];
  }

  revisionsOf(doc: Doc): Doc[] {
    return this.all(keyOf({ ...doc, revision: '' }));
  }

  /** Gives the document as stored, or nothing if it could not be. It gets a new id if its own has moved on without it. */
  save(doc: Doc): Doc | undefined {
    const revisions = this.revisionsOf(doc);
    const base = revisions.find((stored) => supersedes(doc, stored));
    const split = revisions.some((stored) => stored !== base) && { id: randomId(), copy: true };
    const saved = { ...doc, ...split, revision: randomId(), damaged: undefined };
    if (!this.write(saved)) return undefined;
    if (base) this.storage().removeItem(keyOf(base));
    this.markImported(doc);
    return saved;
  }

  erase(doc: Doc): void {
    attempt(() => this.storage().removeItem(keyOf(doc)));
    this.markImported(doc);
  }

  /** Gives the texts for which there was no room. They stay in format 1, to be tried again. */
  importFormat1(): Doc[] {
    const left = new Map<string, Doc>();
    for (const doc of attempt(() => awaitingImport(this.storage())) ?? []) {
      const isThere = this.revisionsOf(doc).length > 0;
      if (isThere || this.write({ ...doc, revision: IMPORTED_REVISION })) this.markImported(doc);
      else if (!left.has(doc.id)) left.set(doc.id, doc);
    }
    return [...left.values()];
  }

  private write(doc: Doc): boolean {
    const put = (): void => this.storage().setItem(keyOf(doc), JSON.stringify(doc));
    if (succeeds(put)) return true;
    attempt(() => releaseImported(this.storage()));
    return succeeds(put);
  }

  /** Without its mark a text may be imported once more, which loses nothing. */
  private markImported({ id }: Doc): void {
    attempt(() => markImported(this.storage(), id));
  }
}
