import { type RemainingConstraint, show, showConstraint } from '../../language/answers.js';
import { counted } from '../../language/plural.js';
import { abridged } from '../abridged.js';
import type { ShownGoal } from '../values.js';
import { line, type ReportLine } from './lines.js';

/** How one language writes what an explanation mentions. */
export interface Notation {
  /** An answer comes with its constraints. */
  value(value: unknown): string;
  /** An argument of a constraint, which may be an expression. */
  operand(value: unknown): string;
  call(name: string, args: string[]): string;
  constraint(constraint: RemainingConstraint): string;
  /** How to ask for all of an explanation, for a profile, for reordering, and for a table. */
  readonly phrases: Record<'all' | 'profile' | 'reorder' | 'tabled', string>;
}

const OPERATOR = /^(range|plus|minus|times|expression)$/;

/** `show` writes a symbol as it is, so one can stand for any text. */
function withOperators(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const items = value.map(withOperators);
  const [head, ...operands] = items;
  const isCall = typeof head === 'symbol' && OPERATOR.test(head.description ?? '');
  return isCall ? Symbol.for(`${head.description}(${operands.map(show).join(', ')})`) : items;
}

export const TYPESCRIPT: Notation = {
  value: show,
  operand: (value) => show(withOperators(value)),
  call: (name, args) => `${name}(${args.join(', ')})`,
  constraint: showConstraint,
  phrases: {
    all: 'toString(Infinity)',
    profile: 'profile',
    reorder: "search: 'reorder'",
    tabled: 'tabled in place of defrel',
  },
};

const LINES_ON_A_SCREEN = 22;
const CELLS_ON_A_LINE = 30;
const FEWEST_CELLS = 4;
const LONGEST_GOAL = 80;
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

  value(value: unknown): string {
    return this.#cutToFit((cells) => this.notation.value(abridged(value, cells)));
  }

  goal({ kind, name, args, denied, place }: ShownGoal): string {
    const { notation } = this;
    if (denied !== undefined) return notation.call(name, [this.goal(denied)]);
    if (kind === 'constraint' && args.length === 0)
      return place?.text ? this.#onOneLine(place.text) : name === 'fail' ? name : notation.call(name, ['…']);
    const write = kind === 'constraint' ? notation.operand : notation.value;
    return this.#cutToFit((cells) =>
      notation.call(
        name,
        args.map((arg) => write(abridged(arg, cells))),
      ),
    );
  }

  stopped(): ReportLine {
    return line(
      `The query was stopped at its limit before that was known. To see why, use ${this.notation.phrases.profile}.`,
    );
  }

  #cutToFit(textWith: (cells: number) => string): string {
    if (this.isFull) return textWith(CELLS_IN_FULL);
    let cells = CELLS_ON_A_LINE;
    while (cells > FEWEST_CELLS && textWith(cells).length > LONGEST_GOAL) cells = Math.floor(0.75 * cells);
    return textWith(cells);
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
