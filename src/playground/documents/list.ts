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

/** Gives the function that draws the list as the workspace now is. */
export function mountList(workspace: Workspace, focusEditor: () => void): () => void {
  const root = byId('documents');
  const toggle = byId('documents-toggle');
  const bin = byId<HTMLDetailsElement>('deleted');
  /** A stored revision never changes, so its row need not be made again at each keystroke. */
  let earlierRows = new Map<string, HTMLElement>();

  function render(): void {
    const all = workspace.list(workspace.shown);
    const kept = all.filter(({ deleted }) => !deleted);
    const deleted = all.filter((doc) => doc.deleted);
    const drafts = workspace.standing() === 'draft' ? [workspace.current()] : [];
    const focused = root.contains(document.activeElement) ? document.activeElement?.id : undefined;

    byId('documents-heading').textContent = `My ${workspace.shown}s`;
    toggle.textContent = `My ${workspace.shown}s (${kept.length}): ${titleOf(workspace.current())}`;
    byId('new').ariaLabel = `New ${workspace.shown}`;
    const rows = new Map<string, HTMLElement>();
    const rowOf = (doc: Doc): HTMLElement => {
      const isLive = isSameRevision(doc, workspace.current()) || workspace.isUnsaved(doc);
      const key = `${doc.id}.${doc.revision}`;
      const reused = isLive ? undefined : earlierRows.get(key);
      const row = reused ?? (doc.deleted ? deletedRow(doc) : keptRow(doc, drafts.includes(doc)));
      if (!isLive) rows.set(key, row);
      return row;
    };
    arrange(byId('kept'), [...drafts, ...kept].map(rowOf));
    arrange(byId('deleted-rows'), deleted.map(rowOf));
    earlierRows = rows;
    bin.hidden = deleted.length === 0;
    byId('deleted-heading').textContent = `Deleted (${deleted.length})`;
    byId('erase').onclick = () => erase(deleted);
    // The row that had the keyboard may have been replaced.
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  function keptRow(doc: Doc, isDraft: boolean): HTMLElement {
    const isCurrent = isSameRevision(doc, workspace.current());
    const ariaCurrent = String(isCurrent);
    const opener = button('', () => open(doc), { className: 'open', id: `open-${doc.id}`, ariaCurrent });
    opener.append(titleView(doc), element('small', {}, detail(doc, isDraft)));
    return element(
      'li',
      { className: isCurrent ? 'current' : '' },
      opener,
      isCurrent && !isDraft && action('Rename', '✎', doc, () => rename(doc)),
      !isDraft && action('Delete', '×', doc, () => remove(doc)),
    );
  }

  function deletedRow(doc: Doc): HTMLElement {
    const restore = action('Restore', 'Restore', doc, () => {
      workspace.restore(doc);
      focusRow(doc);
    });
    return element('li', {}, titleView(doc), restore);
  }

  function detail(doc: Doc, isDraft: boolean): Child {
    if (doc.damaged) return 'Opens as it was stored';
    if (workspace.isUnsaved(doc)) return element('strong', {}, 'Not saved');
    if (isDraft) return `${doc.source} · saved once edited`;
    return [doc.source, DATE.format(doc.modified)].filter(Boolean).join(' · ');
  }

  function action(verb: string, face: string, doc: Doc, act: () => void): HTMLElement {
    const ariaLabel = `${verb} ${titleOf(doc)}`;
    return button(face, act, { className: 'action', id: `${verb}-${doc.id}`, title: verb, ariaLabel });
  }

  function open(doc: Doc): void {
    workspace.open(doc);
    leave();
  }

  function rename(doc: Doc): void {
    const name = prompt(`Name this ${doc.kind}:`, doc.name ?? titleOf(doc));
    if (name !== null) workspace.rename(doc, name);
  }

  function remove(doc: Doc): void {
    workspace.delete(doc);
    bin.open = true;
    focusRow(workspace.current());
  }

  function erase(docs: readonly Doc[]): void {
    const subject = docs.length === 1 ? `“${titleOf(docs[0])}”` : `these ${docs.length} ${docs[0].kind}s`;
    if (!confirm(`Erase ${subject} for good? This cannot be undone.`)) return;
    workspace.erase(docs);
    focusRow(workspace.current());
  }

  function focusRow({ id }: Doc): void {
    (document.getElementById(`open-${id}`) ?? byId('new')).focus();
  }

  function unfold(isUnfolded: boolean): void {
    toggle.ariaExpanded = String(isUnfolded);
  }

  /** On a narrow screen the editor is not given the focus, which would raise a phone's keyboard over the text. */
  function leave(): void {
    unfold(false);
    if (toggle.offsetParent === null) focusEditor();
    else toggle.focus();
  }

  toggle.onclick = () => unfold(toggle.ariaExpanded !== 'true');
  root.addEventListener('keydown', ({ key }) => key === 'Escape' && leave());
  byId('new').onclick = () => {
    workspace.openBlank(workspace.shown);
    unfold(false);
    focusEditor();
  };
  return render;
}
