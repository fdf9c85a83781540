import type { OpenQuery } from '../scheme/open-query.js';
import { pretty } from '../scheme/printer.js';
import type { Value } from '../scheme/procedures.js';

export const ANSWERS_AT_ONCE = 5;

/** Where answers are shown. */
export interface Screen {
  describe(names: string[], values: Value[], constraints: Value[]): string;
  show(text: string): void;
  /** Ends a page early. The answers that were not shown are kept for the next. */
  isFull?(): boolean;
}

/** Shows a query's answers a page at a time. */
export class Pager {
  shown = 0;
  /** False while a page is under way, since a search that throws or is interrupted cannot go on. */
  hasMore = false;

  constructor(
    readonly query: OpenQuery,
    private readonly screen: Screen,
  ) {}

  /** With no variables, a second answer would say nothing new. */
  get isYesOrNo(): boolean {
    return this.query.variables.length === 0;
  }

  showPage(size = ANSWERS_AT_ONCE): void {
    const { query, screen } = this;
    this.hasMore = false;
    if (this.isYesOrNo) {
      screen.show(query.next() ? 'yes' : 'no');
      return;
    }
    for (const end = this.shown + size; this.shown < end && !screen.isFull?.(); this.shown++) {
      const answer = query.next();
      if (answer === null) return;
      screen.show(screen.describe(query.variables, answer.values, answer.constraints));
    }
    this.hasMore = true;
  }
}

/** A value as it stands after a label such as `x = `: its later lines are indented to match. */
export function afterLabel(label: string, value: Value, width: number): string {
  return pretty(value, width - label.length).replaceAll('\n', `\n${' '.repeat(label.length)}`);
}

export function fitsOneLine(text: string, width: number): boolean {
  return text.length <= width && !text.includes('\n');
}
