// The Puzzles tab: its controls, and the requests that they make of the worker.
import type { GenerateOptions } from '../../puzzle/generate/index.js';
import { STAIRCASE_CSS } from '../../puzzle/page/staircase-style.js';
import { Background } from '../background.js';
import { button, element, field } from '../elements.js';
import type { Job, Replies } from '../jobs.js';
import type { PanelHost, TextPanel } from '../page.js';
import { EXAMPLE_PUZZLES } from './examples.js';
import { verdictView } from './findings.js';
import { generatorForm } from './generator.js';
import { History } from './history.js';
import { type Play, playOf } from './play.js';
import { mountPrinting } from './printing.js';

interface PuzzleHost extends PanelHost {
  onGenerated(text: string, seed: GenerateOptions['seed']): void;
  onMarked(marks: unknown): void;
}

interface PuzzlePanel extends TextPanel {
  /** Follows the open document's marks, which another browser tab may have changed. */
  showMarks(marks: unknown): void;
}

/** The text is read once typing has paused for this long. */
const READ_DELAY_MS = 500;
const WELCOME =
  'Paste a logic-grid puzzle, pick an example or generate one. List each category on a line, as in “Pet: cat, dog, fish”, then give the clues in plain English.';
const PLACEHOLDER = 'Name: Ada, Ben\nPet: cat, dog\n\n1. Ada does not have the dog.';

function examplePicker(pick: (text: string) => void): HTMLSelectElement {
  const options = EXAMPLE_PUZZLES.map((text) => element('option', {}, text.split('\n')[0]));
  const prompt = element('option', { disabled: true, selected: true }, 'Examples…');
  const picker = element('select', { ariaLabel: 'Examples' }, prompt, ...options);
  picker.onchange = () => pick(EXAMPLE_PUZZLES[picker.selectedIndex - 1]);
  return picker;
}

export function mountPuzzles(root: HTMLElement, host: PuzzleHost): PuzzlePanel {
  const background = new Background();
  let box = element('textarea');
  const playButton = button('Play', start, { className: 'primary', title: 'Ctrl+Enter or ⌘+Enter' });
  const stopButton = button('Stop', () => stop(isCurrent() ? 'Stopped.' : 'Stopped. Press Play to read the puzzle.'));
  const picker = examplePicker(host.onExample);
  const toolbar = element('div', { className: 'toolbar' }, playButton, stopButton, picker);
  const status = element('p', { className: 'progress', role: 'status' });
  const findings = element('div', { className: 'findings', ariaLive: 'polite' });
  const source = element('div', {}, toolbar, field('Puzzle', box));
  const stage = element('div', { className: 'stage' });
  const view = element(
    'div',
    { className: 'puzzles' },
    source,
    element('div', {}, generatorForm(generate), status, findings),
    stage,
  );
  const printing = mountPrinting(
    root,
    () => (isCurrent() ? shown?.solved : undefined),
    () => box.value,
  );
  const history = new History((marks) => host.onMarked(marks));
  /** What is on the stage, and the text that it was read from. */
  let shown: { text: string; solved: Replies['solve']; play: Play } | undefined;
  let readTimer: ReturnType<typeof setTimeout> | undefined;
  /** The latest reading of the text, which may still be under way. */
  let reading = Promise.resolve();

  const isCurrent = (): boolean => shown?.text === box.value;

  /** There is no other sure way to empty a textarea's undo history. */
  function replaceBox(value: string): void {
    const old = box;
    const hadFocus = document.activeElement === old;
    box = element('textarea', { id: old.id, value, spellcheck: false, placeholder: PLACEHOLDER });
    box.style.height = old.style.height;
    box.setSelectionRange(0, 0);
    box.oninput = () => {
      host.onChange(box.value);
      stop('');
      readTimer = setTimeout(read, READ_DELAY_MS);
    };
    box.onkeydown = (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) start();
    };
    old.replaceWith(box);
    if (hadFocus) box.focus();
  }

  function open(text: string): void {
    replaceBox(text);
    history.restart();
    clearStage();
    read();
  }

  function clearStage(): void {
    shown = undefined;
    findings.replaceChildren();
    stage.replaceChildren();
  }

  function refresh(): void {
    picker.selectedIndex = EXAMPLE_PUZZLES.indexOf(box.value) + 1;
    view.classList.toggle('busy', background.isBusy);
    stage.inert = !isCurrent();
    view.classList.toggle('stale', shown !== undefined && !isCurrent());
    if (!background.isBusy && document.activeElement === stopButton) playButton.focus();
    stopButton.disabled = !background.isBusy;
  }

  function report(message: string, isFault = false): void {
    status.textContent = message;
    status.classList.toggle('fault', isFault);
    refresh();
  }

  function stop(message: string): void {
    clearTimeout(readTimer);
    background.stop();
    report(message);
  }

  /** Gives nothing if the job failed, was stopped, or another took its place. */
  async function ask<Asked extends Job>(job: Asked, activity: string): Promise<Replies[Asked['kind']] | undefined> {
    clearTimeout(readTimer);
    const asked = background.ask(job);
    report(activity);
    const reply = await asked.catch((error: Error) => void report(error.message, true));
    if (reply) report('');
    return reply;
  }

  function read(): void {
    stop('');
    if (box.value.trim() === '') {
      clearStage();
      findings.append(element('p', { className: 'welcome' }, WELCOME));
    } else if (!isCurrent()) reading = show(box.value);
  }

  async function show(text: string): Promise<void> {
    const solved = await ask({ kind: 'solve', text }, 'Reading…');
    if (solved === undefined) return;
    const play = playOf(text, solved, { history, ask, printControls: printing.controls });
    shown = { text, solved, play };
    printing.leaveOutSolution();
    findings.replaceChildren(verdictView(solved.verdict, solved.analysis));
    stage.replaceChildren(play.view);
    refresh();
  }

  /** Goes to the grid, unless the reader has something to say first. */
  async function start(): Promise<void> {
    read();
    await reading;
    if (!shown || !isCurrent()) return;
    const { status, warnings } = shown.solved.analysis;
    shown.play.focus();
    (status === 'unique' && warnings.length === 0 ? stage : findings).scrollIntoView({ block: 'start' });
  }

  async function generate(options: GenerateOptions): Promise<void> {
    const reply = await ask({ kind: 'generate', options }, 'Generating…');
    if (reply === undefined) return;
    host.onGenerated(reply.text, options.seed);
    await reading;
    if (shown?.text === reply.text && status.textContent === '') report(`Made from seed ${options.seed}.`);
  }

  function showMarks(marks: unknown): void {
    if (history.follow(marks)) shown?.play.showMarks();
  }

  root.replaceChildren(element('style', {}, STAIRCASE_CSS), view);
  return { open, showMarks, focus: () => box.focus() };
}
