// The banners that stay for as long as the work on show is not safe in the list.
import { byId } from '../page.js';
import type { Workspace } from './workspace.js';

const BLOCKED = 'Your work is not being saved: this browser blocks storage. Use Share to keep it in a link.';
const FULL =
  'Your work is not being saved: this browser’s storage is full or refuses it. Delete and erase some documents, or use Share to keep it in a link.';

/** An alert is read out whenever it is written, so it is written only when it changes. */
function warn(id: string, message = ''): void {
  byId(id).hidden = message === '';
  const text = byId(`${id}-text`);
  if (text.textContent !== message) text.textContent = message;
}

export function renderWarnings(workspace: Workspace): void {
  const { shown } = workspace;
  const standing = workspace.standing();
  const elsewhere: Partial<Record<typeof standing, string>> = {
    changed: `This ${shown} has been changed in another tab. If you edit it here, both versions are kept.`,
    deleted: `This ${shown} has been deleted, perhaps in another tab. If you edit it here, it is kept.`,
  };
  warn('unsaved', workspace.isBlocked ? BLOCKED : workspace.hasUnsaved ? FULL : '');
  warn('elsewhere', elsewhere[standing]);
  byId('latest').hidden = standing !== 'changed';
  byId('keep').textContent = standing === 'changed' ? 'Keep both' : 'Keep it';
}

export function mountWarnings(workspace: Workspace, focusEditor: () => void): void {
  byId('latest').onclick = () => {
    workspace.open(workspace.successor() ?? workspace.current());
    focusEditor();
  };
  byId('keep').onclick = () => {
    workspace.keep();
    focusEditor();
  };
  addEventListener('beforeunload', (event) => workspace.hasUnsaved && event.preventDefault());
}
