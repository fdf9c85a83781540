import { Workspace } from '../../src/playground/documents/workspace.js';

/** As in a browser, the items are its own enumerable properties. */
export class FakeStorage {
  #beforeWrite = () => {};
  #quota = Infinity;

  constructor(items = {}) {
    Object.assign(this, items);
  }

  /** The hook can throw, or act as another tab would between two steps of this one. */
  beforeWrite(hook) {
    this.#beforeWrite = hook;
  }

  leaveRoomFor(characters) {
    this.#quota = sizeOf(this) + characters;
  }

  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this.#beforeWrite();
    if (sizeOf({ ...this, [key]: value }) > this.#quota) throw new DOMException('full', 'QuotaExceededError');
    this[key] = value;
  }

  removeItem(key) {
    this.#beforeWrite();
    delete this[key];
  }
}

const sizeOf = (items) => Object.entries(items).flat().join('').length;

/** A browser tab. Passing the same `own` storage again is a reload. */
export function openTab(shared, own = new FakeStorage()) {
  return new Workspace({
    sharedStorage: () => shared,
    tabStorage: () => own,
    starters: { program: 'first program', puzzle: 'first puzzle' },
    onOpen() {},
    onChange() {},
  });
}

export const listed = (workspace, kind = 'program') =>
  workspace
    .list(kind)
    .filter(({ deleted }) => !deleted)
    .map(({ text }) => text)
    .sort();

/** Runs `action` once, just before the write with this number, from 0. */
export function atWrite(storage, number, action) {
  let writes = 0;
  storage.beforeWrite(() => writes++ === number && action());
}
