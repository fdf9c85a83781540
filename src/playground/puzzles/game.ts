// The grid with its tools, and the card beside it that holds a check, a hint or a step of the explanation.
import type { Fact } from '../../puzzle/explain/index.js';
import type { PrintedClue } from '../../puzzle/explain/prose.js';
import type { GridPuzzle, Item } from '../../puzzle/grid/model.js';
import { stairsOf } from '../../puzzle/page/staircase.js';
import { button, element } from '../elements.js';
import type { Job, Replies } from '../jobs.js';
import type { Advice } from './advice.js';
import { Board } from './board.js';
import { closeUp } from './close-up.js';
import { adviceView } from './clues.js';
import type { History } from './history.js';
import { keyOf, restoreMarks, type Sign, saveMarks, signsOf, withMarks } from './marks.js';
import { stepper } from './walkthrough.js';

export interface GameHost {
  readonly history: History;
  /** Gives nothing if the job failed or was stopped. */
  ask<Asked extends Job>(job: Asked, activity: string): Promise<Replies[Asked['kind']] | undefined>;
}

interface Subject {
  readonly text: string;
  readonly puzzle: GridPuzzle;
  readonly clues: readonly PrintedClue[];
}

/** A larger grid takes seconds to draw, which must not happen at every visit or edit. */
const MOST_CELLS_DRAWN_UNASKED = 10_000;
const KEYS =
  'Click or tap a cell for ×, again for ✓, and again to empty it. Keys: arrows move, Space changes the cell, X crosses, O ticks, Delete empties.';

export class Game {
  readonly explainButton = button('Explain', () => this.explain(), { title: 'Go through the solution step by step' });
  private readonly undoButton = button('Undo', () => this.travel('undo'), { title: 'Ctrl+Z or ⌘+Z' });
  private readonly redoButton = button('Redo', () => this.travel('redo'), { title: 'Ctrl+Shift+Z or ⌘+Shift+Z' });
  private readonly clearButton = button('Clear', () => this.marks.length > 0 && this.record([]));
  private readonly playing = element(
    'div',
    { className: 'toolbar' },
    button('Check', () => this.advise('check')),
    button('Hint', () => this.advise('hint')),
    this.undoButton,
    this.redoButton,
    this.clearButton,
  );
  private readonly tools = element('div', { className: 'tools' }, this.playing);
  private readonly card = element('div', { ariaLive: 'polite' });
  /** Not sticky as the tools are, so it tells where they belong. */
  private readonly anchor = element('div', { className: 'anchor' });
  private readonly grid = element('div', { className: 'board' }, element('p', { className: 'keys' }, KEYS));
  private board?: Board;
  private marks: readonly Fact[] = [];
  /** What the explanation has settled, while it has the grid in place of the player. */
  private explained?: readonly Fact[];
  private advice?: Advice;

  constructor(
    private readonly subject: Subject,
    private readonly host: GameHost,
    private readonly highlightClues: (places: readonly number[]) => void,
  ) {
    const blocks = stairsOf(subject.puzzle).flatMap(({ across }) => across);
    const cells = blocks.length * blocks[0].values.length ** 2;
    const drawButton = button(`Draw the grid of ${cells.toLocaleString('en-US')} cells`, () => {
      drawButton.remove();
      this.draw();
      this.paint();
      this.focus();
    });
    if (cells > MOST_CELLS_DRAWN_UNASKED) this.grid.prepend(drawButton);
    else this.draw();
    this.showMarks();
  }

  around(clues: HTMLElement): HTMLElement {
    const onkeydown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      this.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    };
    return element('div', { className: 'game', onkeydown }, clues, this.anchor, this.tools, this.card, this.grid);
  }

  focus(): void {
    this.board?.focus();
  }

  /** What is still true of the advice stays, so that several cells can be filled in or put right from one card. */
  showMarks(): void {
    const { puzzle, clues } = this.subject;
    const earlier = this.marks;
    this.marks = restoreMarks(this.host.history.present, puzzle, clues);
    if (this.explained) return;
    const now = new Map(this.marks.map((mark) => [keyOf(mark), mark.same]));
    const isMarked = (fact: Fact): boolean => now.get(keyOf(fact)) === fact.same;
    const { advice } = this;
    const awaited = advice?.cells.filter((fact) => isMarked(fact) === (advice.tone === 'wrong')) ?? [];
    const isUndermined =
      advice?.tone === 'step' &&
      !earlier.every((mark) => isMarked(mark) || advice.cells.some((fact) => keyOf(fact) === keyOf(mark)));
    if (advice && awaited.length > 0 && !isUndermined) this.advice = { ...advice, cells: awaited };
    else this.dismiss();
    this.paint();
  }

  private draw(): void {
    this.board = new Board(this.subject.puzzle, (a, b, same) => this.enter(a, b, same));
    this.grid.prepend(this.board.view);
  }

  private enter(a: Item, b: Item, same?: boolean): void {
    const isThere = (mark: Fact): boolean => keyOf(mark) === keyOf({ a, b });
    if (this.explained || this.marks.find(isThere)?.same === same) return;
    this.record(
      same === undefined ? this.marks.filter((mark) => !isThere(mark)) : withMarks(this.marks, [{ a, b, same }]),
    );
  }

  private record(marks: readonly Fact[]): void {
    this.host.history.record(saveMarks(marks, this.subject.puzzle, this.subject.clues));
    this.showMarks();
  }

  private travel(way: 'undo' | 'redo'): void {
    if (this.explained) return;
    this.host.history[way]();
    this.showMarks();
  }

  private async advise(kind: 'check' | 'hint'): Promise<void> {
    const {
      marks,
      subject: { puzzle, clues },
    } = this;
    const advice = await this.host.ask(
      { kind, puzzle, clues, marks },
      kind === 'hint' ? 'Looking for a hint…' : 'Checking…',
    );
    if (advice && marks === this.marks) this.tell(advice);
  }

  private async explain(): Promise<void> {
    const reply = await this.host.ask({ kind: 'explain', text: this.subject.text }, 'Working out the explanation…');
    if (reply === undefined) return;
    const { view, start } = stepper(reply.steps, (advice, settled) => {
      this.explained = settled;
      this.tell(advice);
    });
    const close = button('Close', () => {
      this.explained = undefined;
      this.tools.replaceChildren(this.playing);
      this.dismiss();
      this.showMarks();
      this.focus();
    });
    view.append(close);
    this.tools.replaceChildren(view);
    start();
  }

  private dismiss(): void {
    this.advice = undefined;
    this.card.className = '';
    this.card.replaceChildren();
    this.highlightClues([]);
  }

  /** Brings the advice, its clues and its cells into view together. */
  private tell(advice: Advice): void {
    const { puzzle, clues } = this.subject;
    const isStep = advice.tone === 'step' && advice.cells.length > 0;
    const accept = (): void => {
      this.focus();
      this.record(withMarks(this.marks, advice.cells));
    };
    const ending = element('div', { className: 'ending' }, isStep && !this.explained && button('Mark it', accept));
    this.advice = advice;
    this.card.className = `card ${advice.tone}-card`;
    this.card.replaceChildren(adviceView(advice, clues), ending);
    this.highlightClues(advice.clues);
    this.paint();
    this.anchor.scrollIntoView({ block: 'start' });
    if (this.board?.revealNoted() || !isStep) return;
    ending.prepend(closeUp(puzzle, advice.cells, this.signs(advice.cells)));
  }

  private signs(added: readonly Fact[] = []): Map<number, Sign> {
    return signsOf(withMarks(this.explained ?? this.marks, added), this.subject.puzzle);
  }

  private paint(): void {
    const { canUndo, canRedo } = this.host.history;
    // Not `disabled`, which would drop the keyboard's focus.
    this.undoButton.ariaDisabled = String(!canUndo);
    this.redoButton.ariaDisabled = String(!canRedo);
    this.clearButton.ariaDisabled = String(this.marks.length === 0);
    this.board?.paint(this.signs(), this.advice, this.explained !== undefined);
  }
}
