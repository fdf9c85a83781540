// The Puzzles tab: its controls, and the requests that they make of the worker.
import type { GenerateOptions } from '../../puzzle/generate/index.js';
import { STAIRCASE_CSS } from '../../puzzle/page/staircase-style.js';
import { button, element, field } from '../elements.js';
import type { TextPanel } from '../page.js';
import { clueList } from './clues.js';
import { PuzzleEditor } from './editor.js';
import { EXAMPLE_PUZZLES } from './examples.js';
import { findingsView } from './findings.js';
import { generatorForm } from './generator.js';
import { walkthroughView } from './walkthrough.js';
import type { PuzzleReply, PuzzleRequest } from './work.js';

export interface PuzzleHost {
  onChange(text: string): void;
  onExample(text: string): void;
  onGenerated(text: string, seed: GenerateOptions['seed']): void;
  /** Rejects when stopped. */
  ask(request: PuzzleRequest): Promise<PuzzleReply>;
  stop(): void;
}

const WELCOME =
  'Paste a logic-grid puzzle, pick an example or generate one. List each category on a line, as in “Pet: cat, dog, fish”, then give the clues in plain English and press Solve.';

function examplePicker(pick: (text: string) => void): HTMLSelectElement {
  const options = EXAMPLE_PUZZLES.map((text) => element('option', {}, text.split('\n')[0]));
  const prompt = element('option', { disabled: true, selected: true }, 'Examples…');
  const picker = element('select', { ariaLabel: 'Examples' }, prompt, ...options);
  picker.onchange = () => pick(EXAMPLE_PUZZLES[picker.selectedIndex - 1]);
  return picker;
}

class Panel implements TextPanel {
  readonly view: HTMLElement;
  private readonly editor: PuzzleEditor;
  private readonly solveButton = button('Solve', () => this.solve(), 'primary');
  private readonly stopButton = button('Stop', () => this.stop());
  private readonly picker = examplePicker((text) => {
    this.host.onExample(text);
    this.solve();
  });
  private readonly status = element('p', { className: 'progress', role: 'status' });
  private readonly findings = element('div', { className: 'findings', ariaLive: 'polite' });
  private readonly reasoning = element('div', { className: 'reasoning' });
  /** The request whose reply is still wanted. */
  private pending: PuzzleRequest | undefined;
  /** The text that the results on show are about. */
  private solvedText: string | undefined;

  constructor(private readonly host: PuzzleHost) {
    const onChange = (text: string): void => {
      host.onChange(text);
      this.refresh();
    };
    this.editor = new PuzzleEditor(onChange, () => this.solve());
    this.solveButton.title = 'Ctrl+Enter or ⌘+Enter';
    const source = element(
      'div',
      { className: 'source' },
      element('div', { className: 'toolbar' }, this.solveButton, this.stopButton, this.picker),
      field('Puzzle', this.editor.box),
      generatorForm((options) => this.generate(options)),
      this.status,
    );
    const stale = element(
      'p',
      { className: 'stale-note' },
      'The text has changed. Solve it again to update these results.',
    );
    const outcome = element('div', { className: 'outcome' }, stale, this.findings);
    this.view = element('div', { className: 'puzzles' }, source, outcome, this.reasoning);
  }

  focus(): void {
    this.editor.box.focus();
  }

  open(text: string): void {
    this.editor.open(text);
    this.cancel();
    this.clearResults();
    this.findings.append(element('p', { className: 'welcome' }, WELCOME));
    this.report('');
  }

  private clearResults(): void {
    this.solvedText = undefined;
    this.findings.replaceChildren();
    this.reasoning.replaceChildren();
  }

  private refresh(): void {
    const { text } = this.editor;
    this.picker.selectedIndex = EXAMPLE_PUZZLES.indexOf(text) + 1;
    this.view.classList.toggle('stale', this.solvedText !== undefined && this.solvedText !== text);
    if (!this.pending && document.activeElement === this.stopButton) this.solveButton.focus();
    this.stopButton.disabled = !this.pending;
  }

  private report(message: string, isFault = false): void {
    this.status.textContent = message;
    this.status.classList.toggle('fault', isFault);
    this.refresh();
  }

  private cancel(): void {
    if (this.pending) this.host.stop();
    this.pending = undefined;
  }

  private stop(): void {
    this.cancel();
    this.report('Stopped.');
  }

  /** Gives nothing if the request was stopped, or another took its place. */
  private async ask(request: PuzzleRequest, activity: string): Promise<PuzzleReply | undefined> {
    this.cancel();
    this.pending = request;
    this.report(activity);
    const reply = await this.host
      .ask(request)
      .catch((error): PuzzleReply => ({ kind: 'error', message: error instanceof Error ? error.message : 'Stopped.' }));
    if (this.pending !== request) return undefined;
    this.pending = undefined;
    this.report(reply.kind === 'error' ? reply.message : '', reply.kind === 'error');
    return reply;
  }

  /** The verdict comes first, as explaining a large puzzle can take seconds. */
  private async solve(): Promise<void> {
    const { text } = this.editor;
    this.clearResults();
    const solved = await this.ask({ kind: 'solve', text }, 'Solving…');
    if (solved?.kind !== 'solve') return;
    const clues = clueList(solved.analysis);
    this.solvedText = text;
    this.findings.append(findingsView(solved.verdict, solved.analysis));
    this.reasoning.append(clues.view);
    this.refresh();
    if (solved.puzzle === null) return;
    const explained = await this.ask({ kind: 'explain', text }, 'Working out the explanation…');
    if (explained?.kind === 'explain') this.reasoning.append(walkthroughView(solved.puzzle, explained.steps, clues));
  }

  private async generate(options: GenerateOptions): Promise<void> {
    const reply = await this.ask({ kind: 'generate', options }, 'Generating…');
    if (reply?.kind !== 'generate') return;
    this.host.onGenerated(reply.text, options.seed);
    await this.solve();
    if (this.solvedText === reply.text && this.status.textContent === '')
      this.report(`Made from seed ${options.seed}.`);
  }
}

export function mountPuzzles(root: HTMLElement, host: PuzzleHost): TextPanel {
  const panel = new Panel(host);
  root.replaceChildren(element('style', {}, STAIRCASE_CSS), panel.view);
  return panel;
}
