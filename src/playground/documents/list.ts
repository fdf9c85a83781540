// The list of the shown tab's documents: beside the editor, or folded above it on a narrow screen.
import { button, type Child, element } from '../elements.js';
import { byId } from '../page.js';
import { type Doc, isSameRevision } from './document.js';
import { titleOf } from './title.js';
import type { Workspace } from './workspace.js';

const DATE = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

const titleView = (doc: Doc): HTMLElement => element('span', { className: 'title' }, titleOf(doc));

/** As `replaceChildren`, but those already in place are left there, and so are not laid out again. */
function arrange(parent: HTMLElement, children: HTMLElement[]): void {
  const wanted = new Set<Element>(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class DocumentList {
  private readonly root = byId('documents');
  private readonly toggle = byId('documents-toggle');
  private readonly deleted = byId<HTMLDetailsElement>('deleted');
  /** A stored revision never changes, so its row need not be made again at each keystroke. */
  private rows = new Map<string, HTMLElement>();

  constructor(
    private readonly workspace: Workspace,
    private readonly focusEditor: () => void,
  ) {
    this.toggle.onclick = () => this.unfold(this.toggle.ariaExpanded !== 'true');
    this.root.addEventListener('keydown', ({ key }) => key === 'Escape' && this.leave());
    byId('new').onclick = () => {
      workspace.openBlank(workspace.shown);
      this.unfold(false);
      focusEditor();
    };
  }

  render(): void {
    const { workspace } = this;
    const all = workspace.list(workspace.shown);
    const kept = all.filter(({ deleted }) => !deleted);
    const deleted = all.filter((doc) => doc.deleted);
    const drafts = workspace.standing() === 'draft' ? [workspace.current()] : [];
    const focused = this.root.contains(document.activeElement) ? document.activeElement?.id : undefined;

    byId('documents-heading').textContent = `My ${workspace.shown}s`;
    this.toggle.textContent = `My ${workspace.shown}s (${kept.length}): ${titleOf(workspace.current())}`;
    byId('new').ariaLabel = `New ${workspace.shown}`;
    const rows = new Map<string, HTMLElement>();
    const rowOf = (doc: Doc): HTMLElement => {
      const isLive = isSameRevision(doc, workspace.current()) || workspace.isUnsaved(doc);
      const key = `${doc.id}.${doc.revision}`;
      const reused = isLive ? undefined : this.rows.get(key);
      const row = reused ?? (doc.deleted ? this.deletedRow(doc) : this.row(doc, drafts.includes(doc)));
      if (!isLive) rows.set(key, row);
      return row;
    };
    arrange(byId('kept'), [...drafts, ...kept].map(rowOf));
    arrange(byId('deleted-rows'), deleted.map(rowOf));
    this.rows = rows;
    this.deleted.hidden = deleted.length === 0;
    byId('deleted-heading').textContent = `Deleted (${deleted.length})`;
    byId('erase').onclick = () => this.erase(deleted);
    // The row that had the keyboard may have been replaced.
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private row(doc: Doc, isDraft: boolean): HTMLElement {
    const isCurrent = isSameRevision(doc, this.workspace.current());
    const ariaCurrent = String(isCurrent);
    const open = button('', () => this.open(doc), { className: 'open', id: `open-${doc.id}`, ariaCurrent });
    open.append(titleView(doc), element('small', {}, this.detail(doc, isDraft)));
    return element(
      'li',
      { className: isCurrent ? 'current' : '' },
      open,
      isCurrent && !isDraft && this.action('Rename', '✎', doc, () => this.rename(doc)),
      !isDraft && this.action('Delete', '×', doc, () => this.delete(doc)),
    );
  }

  private deletedRow(doc: Doc): HTMLElement {
    const restore = this.action('Restore', 'Restore', doc, () => {
      this.workspace.restore(doc);
      this.focusRow(doc);
    });
    return element('li', {}, titleView(doc), restore);
  }

  private detail(doc: Doc, isDraft: boolean): Child {
    if (doc.damaged) return 'Opens as it was stored';
    if (this.workspace.isUnsaved(doc)) return element('strong', {}, 'Not saved');
    if (isDraft) return `${doc.source} · saved once edited`;
    return [doc.source, DATE.format(doc.modified)].filter(Boolean).join(' · ');
  }

  private action(verb: string, face: string, doc: Doc, act: () => void): HTMLElement {
    const ariaLabel = `${verb} ${titleOf(doc)}`;
    return button(face, act, { className: 'action', id: `${verb}-${doc.id}`, title: verb, ariaLabel });
  }

  private open(doc: Doc): void {
    this.workspace.open(doc);
    this.leave();
  }

  private rename(doc: Doc): void {
    const name = prompt(`Name this ${doc.kind}:`, doc.name ?? titleOf(doc));
    if (name !== null) this.workspace.rename(doc, name);
  }

  private delete(doc: Doc): void {
    this.workspace.delete(doc);
    this.deleted.open = true;
    this.focusRow(this.workspace.current());
  }

  private erase(docs: readonly Doc[]): void {
    const subject = docs.length === 1 ? `“${titleOf(docs[0])}”` : `these ${docs.length} ${docs[0].kind}s`;
    if (!confirm(`Erase ${subject} for good? This cannot be undone.`)) return;
    this.workspace.erase(docs);
    this.focusRow(this.workspace.current());
  }

  private focusRow({ id }: Doc): void {
    (document.getElementById(`open-${id}`) ?? byId('new')).focus();
  }

  private unfold(isUnfolded: boolean): void {
    this.toggle.ariaExpanded = String(isUnfolded);
  }

  /** On a narrow screen the editor is not given the focus, which would raise a phone's keyboard over the text. */
  private leave(): void {
    this.unfold(false);
    if (this.toggle.offsetParent === null) this.focusEditor();
    else this.toggle.focus();
  }
}
