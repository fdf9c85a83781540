import { KINDS, type Kind } from './documents/document.js';
import { mountList } from './documents/list.js';
import { mountWarnings, renderWarnings } from './documents/warnings.js';
import { Workspace } from './documents/workspace.js';
import { fragmentFor, readFragment } from './link.js';
import { byId, confineUndo, dismissLink, dismissNotice, notify, type PanelHost, type TextPanel } from './page.js';
import { EXAMPLES } from './programs/examples.js';
import { mountPrograms } from './programs/panel.js';
import { EXAMPLE_PUZZLES } from './puzzles/examples.js';
import { mountPuzzles } from './puzzles/panel.js';
import { mountTabs, showTab } from './tabs.js';

/** Another tab's save arrives in two steps, and the list would flicker between them. */
const REFRESH_DELAY_MS = 50;

const workspace = new Workspace({
  sharedStorage: () => localStorage,
  tabStorage: () => sessionStorage,
  starters: { program: EXAMPLES[0].text, puzzle: EXAMPLE_PUZZLES[0] },
  onOpen({ kind, text }) {
    // A notice is about the document that was open.
    dismissNotice();
    panels[kind].open(text);
  },
  onChange: render,
});
const hostFor = (kind: Kind): PanelHost => ({
  onChange(text) {
    dismissLink();
    workspace.edit(kind, text);
  },
  onExample: (text) => workspace.openExample(kind, text),
});
const puzzles = mountPuzzles(byId('puzzles'), {
  ...hostFor('puzzle'),
  onGenerated: (text, seed) => workspace.receive('puzzle', text, `Seed ${seed}`),
  onMarked: (marks) => workspace.mark(marks),
});
const panels: Record<Kind, TextPanel> = { program: mountPrograms(hostFor('program')), puzzle: puzzles };
const focusEditor = (): void => panels[workspace.shown].focus();
const renderList = mountList(workspace, focusEditor);
let refreshTimer: ReturnType<typeof setTimeout> | undefined;

function render(): void {
  showTab(workspace.shown);
  puzzles.showMarks(workspace.current('puzzle').marks);
  renderList();
  renderWarnings(workspace);
}

async function openLink(): Promise<void> {
  const { hash } = location;
  if (hash === '') return;
  try {
    const linked = await readFragment(hash);
    const kinds = KINDS.filter((kind) => linked[kind] !== undefined);
    for (const kind of kinds) workspace.receive(kind, linked[kind] as string, 'Link');
    workspace.show(kinds.find((kind) => `${kind}s` === linked.tab) ?? kinds[0]);
    notify(`The link’s ${workspace.shown} is open as a document of its own. Your other work is in the list.`);
    // A reload must come back to the edits, not to the link, unless the link is the only copy.
    if (location.hash === hash && (workspace.isRemembered || !workspace.hasUnsaved)) {
      history.replaceState(null, '', location.pathname + location.search);
    }
  } catch (error) {
    notify(`${(error as Error).message} Your own work is shown instead.`);
  }
}

async function share(): Promise<void> {
  const { kind, text } = workspace.current();
  const link = new URL(await fragmentFor({ tab: `${kind}s`, [kind]: text }), location.href).href;
  notify(`Copy this link to share your ${kind}.`, link);
  try {
    await navigator.clipboard.writeText(link);
    notify(`A link to your ${kind} is on the clipboard.`, link);
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}

for (const kind of KINDS) panels[kind].open(workspace.current(kind).text);
mountTabs((kind) => workspace.show(kind));
mountWarnings(workspace, focusEditor);
confineUndo();
render();
byId('share').addEventListener('click', () => share().catch((error: Error) => notify(error.message)));
byId('dismiss').addEventListener('click', () => {
  dismissNotice();
  byId('share').focus();
});
addEventListener('storage', () => {
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(() => workspace.refresh(), REFRESH_DELAY_MS);
});
// A page that Back returns to has heard nothing while it was away.
addEventListener('pageshow', ({ persisted }) => persisted && workspace.refresh());
addEventListener('hashchange', openLink);
openLink();
