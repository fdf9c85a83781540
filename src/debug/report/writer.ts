import { type RemainingConstraint, show, showConstraint } from '../../language/answers.js';
import { counted } from '../../language/plural.js';
import { abridged } from '../abridged.js';
import type { ShownGoal } from '../values.js';
import { line, type ReportLine } from './lines.js';

/** How one language writes what an explanation mentions. */
export interface Notation {
  /** An answer comes with its constraints. */
  value(value: unknown): string;
  call(name: string, args: string[]): string;
  constraint(constraint: RemainingConstraint): string;
  /** How to ask for all of an explanation, for reordering, and for a table. */
  readonly phrases: Record<'all' | 'reorder' | 'tabled', string>;
}

export const TYPESCRIPT: Notation = {
  value: show,
  call: (name, args) => `${name}(${args.join(', ')})`,
  constraint: showConstraint,
  phrases: { all: 'toString(Infinity)', reorder: "search: 'reorder'", tabled: 'tabled in place of defrel' },
};

const LINES_ON_A_SCREEN = 22;
const CELLS_ON_A_LINE = 30;
const CELLS_OF_SHORT_VALUE = 12;
const CONSTRAINTS_ON_A_LINE = 4;
const LONGEST_TEXT = 70;
const CELLS_IN_FULL = 2000;

/** Writes values and goals, cut to fit a line unless there is no end of room. */
export class Writer {
  constructor(
    readonly notation: Notation,
    /** How many lines an explanation may have. */
    readonly room = LINES_ON_A_SCREEN,
  ) {}

  get isFull(): boolean {
    return this.room === Infinity;
  }

  value(value: unknown, cells = CELLS_ON_A_LINE): string {
    return this.notation.value(abridged(value, this.isFull ? CELLS_IN_FULL : cells));
  }

  goal({ kind, name, args, denied, place }: ShownGoal): string {
    if (denied !== undefined) return this.notation.call(name, [this.goal(denied)]);
    if (kind === 'constraint' && args.length === 0)
      return place?.text ? this.#onOneLine(place.text) : name === 'fail' ? name : this.notation.call(name, ['…']);
    const cells = Math.max(CELLS_OF_SHORT_VALUE, CELLS_ON_A_LINE / args.length);
    return this.notation.call(
      name,
      args.map((arg) => this.value(arg, cells)),
    );
  }

  /** The source text, where that is known. */
  written(goal: ShownGoal): string {
    return goal.place?.text === undefined ? this.goal(goal) : this.#onOneLine(goal.place.text);
  }

  /** Whole items, and at least one. */
  fitting(items: ReportLine[][], room: number, noun: string): ReportLine[] {
    const lines: ReportLine[] = [];
    for (const [at, item] of items.entries()) {
      if (at > 0 && lines.length + item.length > room) return [...lines, this.more(items.length - at, noun)];
      lines.push(...item);
    }
    return lines;
  }

  more(count: number, noun: string): ReportLine {
    return line(`… and ${counted(count, `more ${noun}`)}, which ${this.notation.phrases.all} shows`, 1);
  }

  #onOneLine(text: string): string {
    const [start] = text.split(/[\r\n]/, 1);
    const shown = this.isFull ? start : start.slice(0, LONGEST_TEXT);
    return shown === text ? text : `${shown.trimEnd()} …`;
  }

  constraints(constraints: readonly RemainingConstraint[]): string {
    const shown = this.isFull ? constraints : constraints.slice(0, CONSTRAINTS_ON_A_LINE);
    const texts = shown.map(({ kind, term }) =>
      this.notation.constraint({ kind, term: abridged(term, CELLS_ON_A_LINE) }),
    );
    return [...texts, ...(shown.length < constraints.length ? ['…'] : [])].join(', ');
  }
}
