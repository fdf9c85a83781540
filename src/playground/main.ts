import { Background } from './background.js';
import { fragmentFor, readFragment } from './link.js';
import { byId, dismissNotice, notify } from './page.js';
import { EXAMPLES } from './programs/examples.js';
import { mountPrograms } from './programs/panel.js';
import { DEFAULT_PUZZLE } from './puzzles/examples.js';
import { mountPuzzles } from './puzzles/panel.js';
import { save, savedWork } from './storage.js';
import { mountTabs, showTab } from './tabs.js';
import type { Work } from './work.js';

/** Browsers ration changes to the address, so they wait for a pause in typing. */
const ADDRESS_DELAY_MS = 300;

let work: Work = { tab: 'programs', program: EXAMPLES[0].text, puzzle: DEFAULT_PUZZLE, ...savedWork() };
/** While a link is open: the parts of the user's own work that it hides. Edits to these go into the address. */
let setAside: Partial<Work> = {};
let canSave = true;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

const programs = mountPrograms({ text: work.program, onChange: (program) => edit('program', program) });
const solver = new Background();
const puzzles = mountPuzzles(byId('puzzles'), {
  text: work.puzzle,
  onChange: (puzzle) => edit('puzzle', puzzle),
  ask: (request) => solver.ask({ kind: 'puzzle', request }),
  stop: () => solver.stop(),
});

function edit<Part extends keyof Work>(part: Part, value: Work[Part]): void {
  if (work[part] === value) return;
  work = { ...work, [part]: value };
  if (!(part in setAside)) store({ [part]: value });
  else if (part !== 'tab') keepInAddress();
}

function keepInAddress(): void {
  clearTimeout(addressTimer);
  const edited = work;
  addressTimer = setTimeout(() => {
    fragmentFor(edited).then(
      (fragment) => 'tab' in setAside && history.replaceState(null, '', fragment),
      (error: Error) => notify(error.message),
    );
  }, ADDRESS_DELAY_MS);
}

function store(changes: Partial<Work>): void {
  const couldSave = canSave;
  canSave = save(changes);
  if (couldSave && !canSave) notify('This browser cannot save your work. Use Share to keep it in a link.');
}

function show(changes: Partial<Work>): void {
  const before = work;
  work = { ...work, ...changes };
  showTab(work.tab);
  if (work.program !== before.program) programs.setText(work.program);
  if (work.puzzle !== before.puzzle) puzzles.setText(work.puzzle);
}

function endVisit(): void {
  setAside = {};
  clearTimeout(addressTimer);
  byId('visiting').hidden = true;
}

function forgetLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
  byId(`${work.tab}-tab`).focus();
}

function returnToOwnWork(): void {
  show(setAside);
  endVisit();
}

async function openLink(): Promise<void> {
  if ('tab' in setAside) returnToOwnWork();
  if (location.hash === '') return;
  try {
    const linked = { tab: work.tab, ...(await readFragment(location.hash)) };
    setAside = Object.fromEntries(Object.entries(work).filter(([part]) => part in linked));
    show(linked);
    dismissNotice();
    byId('visiting').hidden = false;
  } catch (error) {
    notify(`${(error as Error).message} Your own work is shown instead.`);
  }
}

async function share(): Promise<void> {
  const link = new URL(await fragmentFor(work), location.href).href;
  const subject = work.tab === 'programs' ? 'program' : 'puzzle';
  notify(`Copy this link to share your ${subject}.`, link);
  try {
    await navigator.clipboard.writeText(link);
    notify(`A link to your ${subject} is on the clipboard.`, link);
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}

mountTabs((tab) => edit('tab', tab));
showTab(work.tab);
byId('share').addEventListener('click', () => share().catch((error: Error) => notify(error.message)));
byId('dismiss').addEventListener('click', () => {
  dismissNotice();
  byId('share').focus();
});
byId('keep').addEventListener('click', () => {
  store(Object.fromEntries(Object.entries(work).filter(([part]) => part in setAside)));
  endVisit();
  forgetLink();
});
byId('leave').addEventListener('click', () => {
  returnToOwnWork();
  forgetLink();
});
addEventListener('hashchange', openLink);
openLink();
