// The Puzzles tab: its controls, and the requests that they make of the worker.
import type { GenerateOptions } from '../../puzzle/generate/index.js';
import { STAIRCASE_CSS } from '../../puzzle/page/staircase-style.js';
import { Background } from '../background.js';
import { button, element, field } from '../elements.js';
import type { Job, Replies } from '../jobs.js';
import type { PanelHost, TextPanel } from '../page.js';
import { EXAMPLE_PUZZLES } from './examples.js';
import { findingsView } from './findings.js';
import { generatorForm } from './generator.js';
import { clueList, walkthroughView } from './walkthrough.js';

interface PuzzleHost extends PanelHost {
  onGenerated(text: string, seed: GenerateOptions['seed']): void;
}

const WELCOME =
  'Paste a logic-grid puzzle, pick an example or generate one. List each category on a line, as in “Pet: cat, dog, fish”, then give the clues in plain English and press Solve.';
const PLACEHOLDER = 'Name: Ada, Ben\nPet: cat, dog\n\n1. Ada does not have the dog.';
const STALE = 'The text has changed. Solve it again to update these results.';

function examplePicker(pick: (text: string) => void): HTMLSelectElement {
  const options = EXAMPLE_PUZZLES.map((text) => element('option', {}, text.split('\n')[0]));
  const prompt = element('option', { disabled: true, selected: true }, 'Examples…');
  const picker = element('select', { ariaLabel: 'Examples' }, prompt, ...options);
  picker.onchange = () => pick(EXAMPLE_PUZZLES[picker.selectedIndex - 1]);
  return picker;
}

export function mountPuzzles(root: HTMLElement, host: PuzzleHost): TextPanel {
  const background = new Background();
  let box = element('textarea');
  const solveButton = button('Solve', solve, { className: 'primary', title: 'Ctrl+Enter or ⌘+Enter' });
  const stopButton = button('Stop', () => stop('Stopped.'));
  const picker = examplePicker((text) => {
    host.onExample(text);
    solve();
  });
  const toolbar = element('div', { className: 'toolbar' }, solveButton, stopButton, picker);
  const status = element('p', { className: 'progress', role: 'status' });
  const source = element('div', {}, toolbar, field('Puzzle', box), generatorForm(generate), status);
  const findings = element('div', { className: 'findings', ariaLive: 'polite' });
  const outcome = element('div', {}, element('p', { className: 'stale-note' }, STALE), findings);
  const reasoning = element('div', { className: 'reasoning' });
  const view = element('div', { className: 'puzzles' }, source, outcome, reasoning);
  /** The text that the results on show are about. */
  let solvedText: string | undefined;

  /** There is no other sure way to empty a textarea's undo history. */
  function replaceBox(value: string): void {
    const old = box;
    const hadFocus = document.activeElement === old;
    box = element('textarea', { id: old.id, value, spellcheck: false, placeholder: PLACEHOLDER });
    box.style.height = old.style.height;
    box.setSelectionRange(0, 0);
    box.oninput = () => {
      host.onChange(box.value);
      refresh();
    };
    box.onkeydown = (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) solve();
    };
    old.replaceWith(box);
    if (hadFocus) box.focus();
  }

  function open(text: string): void {
    replaceBox(text);
    clearResults();
    findings.append(element('p', { className: 'welcome' }, WELCOME));
    stop('');
  }

  function clearResults(): void {
    solvedText = undefined;
    findings.replaceChildren();
    reasoning.replaceChildren();
  }

  function refresh(): void {
    picker.selectedIndex = EXAMPLE_PUZZLES.indexOf(box.value) + 1;
    view.classList.toggle('stale', solvedText !== undefined && solvedText !== box.value);
    if (!background.isBusy && document.activeElement === stopButton) solveButton.focus();
    stopButton.disabled = !background.isBusy;
  }

  function report(message: string, isFault = false): void {
    status.textContent = message;
    status.classList.toggle('fault', isFault);
    refresh();
  }

  function stop(message: string): void {
    background.stop();
    report(message);
  }

  /** Gives nothing if the job failed, was stopped, or another took its place. */
  async function ask<Asked extends Job>(job: Asked, activity: string): Promise<Replies[Asked['kind']] | undefined> {
    const asked = background.ask(job);
    report(activity);
    const reply = await asked.catch((error: Error) => void report(error.message, true));
    if (reply) report('');
    return reply;
  }

  /** The verdict comes first, as explaining a large puzzle can take seconds. */
  async function solve(): Promise<void> {
    const text = box.value;
    clearResults();
    const solved = await ask({ kind: 'solve', text }, 'Solving…');
    if (solved === undefined) return;
    const clues = clueList(solved.analysis);
    solvedText = text;
    findings.append(findingsView(solved.verdict, solved.analysis));
    reasoning.append(clues.view);
    refresh();
    if (solved.puzzle === null) return;
    const explained = await ask({ kind: 'explain', text }, 'Working out the explanation…');
    if (explained) reasoning.append(walkthroughView(solved.puzzle, explained.steps, clues));
  }

  async function generate(options: GenerateOptions): Promise<void> {
    const reply = await ask({ kind: 'generate', options }, 'Generating…');
    if (reply === undefined) return;
    host.onGenerated(reply.text, options.seed);
    await solve();
    if (solvedText === reply.text && status.textContent === '') report(`Made from seed ${options.seed}.`);
  }

  root.replaceChildren(element('style', {}, STAIRCASE_CSS), view);
  return { open, focus: () => box.focus() };
}
