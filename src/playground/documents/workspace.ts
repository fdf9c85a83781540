// The documents as one browser tab sees them. An open text changes only by this tab's doing, never by another's.
import { type Desk, readDesk, writeDesk } from './desk.js';
import { type Doc, isSameRevision, KINDS, type Kind, newDoc } from './document.js';
import { Store } from './store.js';

/**
 * A `draft`, such as an example, is not stored until it is edited. `unsaved` was refused by the store.
 * `changed` and `deleted` tell what another tab has done to it.
 */
export type Standing = 'saved' | 'draft' | 'unsaved' | 'changed' | 'deleted';

export interface Surroundings {
  readonly sharedStorage: () => Storage;
  readonly tabStorage: () => Storage;
  /** The examples shown to a user who has no documents. */
  readonly starters: Record<Kind, string>;
  /** Another document has taken the place of the open one of its kind. */
  onOpen(doc: Doc): void;
  onChange(): void;
}

const EXAMPLE = 'Example';
const newestFirst = (one: Doc, other: Doc): number => other.modified - one.modified;
const isUsable = ({ deleted, damaged }: Doc): boolean => !deleted && !damaged;

export class Workspace {
  /** Whether a reload will come back to the open documents. */
  isRemembered: boolean;
  private readonly store: Store;
  private readonly desk: Desk;

  constructor(private readonly surroundings: Surroundings) {
    this.store = new Store(surroundings.sharedStorage);
    const unimported = this.store.importFormat1();
    const earlier = readDesk(surroundings.tabStorage);
    const unsaved = earlier?.unsaved ?? [];
    unsaved.push(...unimported.filter(({ id }) => !unsaved.some((doc) => doc.id === id)));
    this.desk = earlier ?? this.newDesk(unsaved);
    this.catchUp();
    for (const kind of KINDS) {
      if (!this.desk.typed[kind]) this.desk.open[kind] = this.successor(kind) ?? this.current(kind);
    }
    this.isRemembered = writeDesk(surroundings.tabStorage, this.desk);
  }

  get shown(): Kind {
    return this.desk.shown;
  }

  get hasUnsaved(): boolean {
    return this.desk.unsaved.some(({ deleted }) => !deleted);
  }

  get isBlocked(): boolean {
    return this.store.isBlocked;
  }

  current(kind = this.shown): Doc {
    return this.desk.open[kind];
  }

  /** The newest first, the deleted ones included. */
  list(kind: Kind): Doc[] {
    return this.withUnsaved(this.store.all()).filter((doc) => doc.kind === kind);
  }

  isUnsaved(doc: Doc): boolean {
    return this.desk.unsaved.some((other) => isSameRevision(other, doc));
  }

  standing(kind = this.shown): Standing {
    const doc = this.current(kind);
    if (this.isUnsaved(doc)) return 'unsaved';
    if (doc.revision === undefined) return 'draft';
    const revisions = this.revisionsOf(doc).filter(isUsable);
    if (revisions.length === 0) return 'deleted';
    return revisions.some((stored) => isSameRevision(stored, doc)) ? 'saved' : 'changed';
  }

  /** What another tab has made of the open document. */
  successor(kind = this.shown): Doc | undefined {
    return this.standing(kind) === 'changed' ? this.revisionsOf(this.current(kind)).find(isUsable) : undefined;
  }

  show(kind: Kind): void {
    this.desk.shown = kind;
    this.announce();
  }

  /** A damaged value opens as a draft, so that mending it leaves the original. */
  open(doc: Doc): void {
    const opened = doc.damaged ? newDoc(doc.kind, doc.text, 'Copy of damaged data') : doc;
    if (!isSameRevision(opened, this.current(doc.kind))) this.place(opened);
    this.announce();
  }

  openBlank(kind: Kind): void {
    this.open(newDoc(kind, '', 'New'));
  }

  openExample(kind: Kind, text: string): void {
    this.open(newDoc(kind, text, EXAMPLE));
  }

  /** Opens a text that could not easily be had again, and so is stored unless the list has it already. */
  receive(kind: Kind, text: string, source: string): void {
    const twins = this.list(kind).filter((doc) => isUsable(doc) && doc.text === text);
    const fresh = newDoc(kind, text, source);
    // A twin that the user wrote is not opened, or edits meant for the newcomer would land in it.
    const unedited = twins.find((doc) => doc.source !== undefined);
    this.place(unedited ?? (twins.length > 0 ? fresh : this.save(fresh)));
    this.announce();
  }

  edit(kind: Kind, text: string): void {
    if (text !== this.current(kind).text) this.keep(kind, { text, source: undefined });
  }

  mark(marks: unknown): void {
    this.keep('puzzle', { marks });
  }

  /** Stores the open document, whatever has become of it elsewhere. */
  keep(kind = this.shown, changes: Partial<Doc> = { source: undefined }): void {
    this.catchUp();
    this.save({ ...this.current(kind), ...changes, modified: Date.now(), deleted: undefined });
    this.desk.typed[kind] = true;
    this.announce();
  }

  /** An empty name gives the title back to the text. */
  rename(doc: Doc, name: string): void {
    this.save({ ...doc, name: name.trim() || undefined, source: undefined, copy: undefined });
    this.announce();
  }

  delete(doc: Doc): void {
    const deleted = this.save({ ...doc, deleted: true });
    if (isSameRevision(deleted, this.current(doc.kind))) this.place(this.newest(doc.kind, this.list(doc.kind)));
    this.announce();
  }

  restore(doc: Doc): void {
    this.save({ ...doc, deleted: undefined });
    this.announce();
  }

  erase(docs: readonly Doc[]): void {
    for (const doc of docs) {
      this.forgetUnsaved(doc);
      this.store.erase(doc);
    }
    this.refresh();
  }

  /** To be called when another tab may have changed the store. */
  refresh(): void {
    this.catchUp();
    this.announce();
  }

  private newDesk(unsaved: Doc[]): Desk {
    const docs = [...unsaved, ...this.store.all()].sort(newestFirst);
    const open = { program: this.newest('program', docs), puzzle: this.newest('puzzle', docs) };
    return { shown: docs.find(isUsable)?.kind ?? 'program', open, typed: {}, unsaved };
  }

  private newest(kind: Kind, docs: readonly Doc[]): Doc {
    const starter = this.surroundings.starters[kind];
    return docs.find((doc) => doc.kind === kind && isUsable(doc)) ?? newDoc(kind, starter, EXAMPLE);
  }

  private withUnsaved(stored: Doc[]): Doc[] {
    return [...this.desk.unsaved, ...stored.filter((doc) => !this.isUnsaved(doc))].sort(newestFirst);
  }

  private revisionsOf(doc: Doc): Doc[] {
    return this.withUnsaved(this.store.revisionsOf(doc)).filter(({ id }) => id === doc.id);
  }

  /** Tries the unsaved documents again, and follows an open one whose name, place or marks have changed, but not its text. */
  private catchUp(): void {
    for (const doc of this.desk.unsaved) this.save(doc);
    for (const kind of KINDS) {
      const open = this.current(kind);
      const alike = this.revisionsOf(open).filter(({ text }) => text === open.text);
      this.desk.open[kind] = alike.find((doc) => isSameRevision(doc, open)) ?? alike[0] ?? open;
    }
  }

  private save(doc: Doc): Doc {
    const saved = this.store.save(doc);
    this.forgetUnsaved(doc);
    if (saved === undefined) this.desk.unsaved.push(doc);
    if (isSameRevision(doc, this.current(doc.kind))) this.desk.open[doc.kind] = saved ?? doc;
    return saved ?? doc;
  }

  private forgetUnsaved(doc: Doc): void {
    this.desk.unsaved = this.desk.unsaved.filter((other) => !isSameRevision(other, doc));
  }

  private place(doc: Doc): void {
    this.desk.open[doc.kind] = doc;
    this.desk.typed[doc.kind] = false;
    this.surroundings.onOpen(doc);
  }

  private announce(): void {
    this.isRemembered = writeDesk(this.surroundings.tabStorage, this.desk);
    this.surroundings.onChange();
  }
}
