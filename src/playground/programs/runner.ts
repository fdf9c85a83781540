import { UNDEFINED } from '../../kernel/terms.js';
import { plural } from '../../language/plural.js';
import { type Place, positionOf, SchemeError } from '../../scheme/errors.js';
import type { LastQuery } from '../../scheme/expressions.js';
import { brief, pretty } from '../../scheme/printer.js';
import type { Value } from '../../scheme/procedures.js';
import { Session, type Settings, type TestResult } from '../../scheme/session.js';
import type { Syntax } from '../../scheme/syntax.js';
import { signalWhen } from '../../search/limits.js';
import { ANSWERS_AT_ONCE, afterLabel, fitsOneLine, Pager } from '../../session/pager.js';
import { helpFor, isHelp } from './help.js';
import { PAGE_HELP } from './page-help.js';
import { openRun } from './queries.js';
import { type Line, type Topic, Transcript } from './transcript.js';

export type ProgramRequest = { kind: 'run'; text: string; search?: Settings['search'] } | { kind: 'more' };

export interface Fault {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface ProgramReply {
  readonly ms: number;
  readonly steps: number;
  readonly hasMore: boolean;
  /** The first fault, to mark in the editor. */
  readonly fault?: Fault;
}

const MOST_ANSWERS_AT_ONCE = 200;
const WIDTH = 64;
const MAX_HEADING = 300;
/** A worker cannot see how full its heap is, and takes the tab with it when it runs out. So time is rationed instead. */
export const TIME_LIMIT_MS = 5000;

/** `x = (1), y = _.0`: on one line if it fits, or else a part to a line. */
function describeAnswer(names: string[], values: Value[], constraints: Value[]): string {
  const labelled = (label: string, value: Value): string => label + afterLabel(label, value, WIDTH);
  const parts = [
    ...values.map((value, at) => labelled(`${names[at]} = `, value)),
    ...constraints.map((constraint) => labelled('where ', constraint)),
  ];
  const line = parts.join(', ');
  return fitsOneLine(line, WIDTH) ? line : parts.join('\n');
}

/** The start of a form as it was written, on one line and without lines of comment. */
function heading(written: string): string {
  const lines = written.slice(0, MAX_HEADING).split('\n');
  return lines
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith(';'))
    .join(' ');
}

/** A query, where it is written, and the size of its pages. */
interface Paged {
  readonly pager: Pager;
  readonly form: Syntax;
  readonly size: number;
  readonly at: number;
}

/** Runs programs, each in a new session, and keeps the query that ends one open for more answers. */
export class Runner {
  private transcript: Transcript;
  private last?: Paged;
  private steps = 0;
  private fault?: Fault;
  private deadline = 0;
  /** The number of the form at work, and how many of its tests have failed. */
  private at = 0;
  private failures = 0;
  /** The last query that a line has offered to explain. */
  private spokenOf?: LastQuery;
  private settings: Settings = { signal: signalWhen(() => this.isLate(), 'the time limit') };

  constructor(
    private readonly emit: (line: Line) => void,
    private readonly timeLimitMs = TIME_LIMIT_MS,
  ) {
    this.transcript = new Transcript(emit);
  }

  answer(request: ProgramRequest): ProgramReply {
    const startedAt = performance.now();
    this.deadline = startedAt + this.timeLimitMs;
    this.transcript = new Transcript(this.emit);
    this.steps = 0;
    this.fault = undefined;
    try {
      if (request.kind === 'run') this.run(request.text, request.search);
      else if (this.last?.pager.hasMore) this.showPage(this.last);
    } catch (error) {
      if (!(error instanceof SchemeError)) throw error;
      this.complain(
        error,
        this.isLate() ? this.topic('stop', this.last?.at === this.at ? this.last.pager.shown : 0) : undefined,
      );
    }
    this.transcript.flush();
    const { steps, fault, last } = this;
    return { ms: performance.now() - startedAt, steps, fault, hasMore: last?.pager.hasMore === true };
  }

  private run(text: string, search: Settings['search']): void {
    this.settings = { ...this.settings, search };
    this.last = undefined;
    const session: Session = new Session({
      write: (written) => this.transcript.write(written),
      test: (result) => this.reportTest(result, session),
      remark: (kind, place, text) => this.remark(kind, place, text),
    });
    const forms = session.read({ file: 'program', text }, this.settings);
    for (const [at, form] of forms.entries()) {
      const end = forms[at + 1]?.offset > form.offset ? forms[at + 1].offset : undefined;
      this.at = at;
      this.failures = 0;
      this.guard(form, () => this.evaluate(form, text.slice(form.offset, end), session));
    }
    if (this.transcript.isEmpty) {
      this.transcript.add('remark', "Nothing to show. End with a query, such as (membero x '(1 2 3)).");
    }
  }

  private evaluate(form: Syntax, written: string, session: Session): void {
    if (isHelp(form, session)) {
      this.transcript.add('help', helpFor(form, session) ?? PAGE_HELP);
      return;
    }
    this.spokenOf = session.lastQuery;
    const result = openRun(form, session, this.settings) ?? session.ask(form, this.settings);
    if ('steps' in result) this.steps += result.steps;
    if ('value' in result && result.value === UNDEFINED) return;
    if (this.last?.pager.hasMore && this.last.size === MOST_ANSWERS_AT_ONCE)
      this.transcript.add('remark', 'Put this query last to see more.');
    this.last = undefined;
    this.transcript.add('form', heading(written), 'query' in result ? this.topic('query') : undefined);
    if ('value' in result) {
      this.transcript.add(
        'value',
        pretty(result.value, WIDTH),
        this.hasNewQuery(session) ? this.topic('value') : undefined,
      );
    } else {
      const size = Math.min('count' in result ? result.count : ANSWERS_AT_ONCE, MOST_ANSWERS_AT_ONCE);
      const pager: Pager = new Pager(result.query, {
        describe: describeAnswer,
        show: (text) => this.transcript.add('answer', text, this.topic(text === 'no' ? 'none' : 'answer', pager.shown)),
        isFull: () => this.transcript.isFull,
      });
      this.last = { pager, form, size, at: this.at };
      this.showPage(this.last);
    }
  }

  private showPage({ pager, form, size, at }: Paged): void {
    this.at = at;
    const stepsBefore = pager.query.steps;
    try {
      this.guard(form, () => pager.showPage(size));
    } finally {
      this.steps += pager.query.steps - stepsBefore;
    }
    const { shown, hasMore, isYesOrNo } = pager;
    const ending = hasMore ? ' so far' : shown === 0 ? '' : ', and no more';
    const topic = shown === 0 ? this.topic('none') : undefined;
    if (!isYesOrNo) this.transcript.add('remark', `${shown || 'No'} ${plural(shown, 'answer')}${ending}.`, topic);
  }

  private topic(kind: Topic['kind'], number = 0): Topic {
    return { kind, form: this.at, number };
  }

  private hasNewQuery({ lastQuery }: Session): boolean {
    const isNew = lastQuery !== this.spokenOf;
    this.spokenOf = lastQuery;
    return isNew;
  }

  private isLate(): boolean {
    return performance.now() > this.deadline;
  }

  /** Gives every failure a place, and the time limit an explanation. */
  private guard(form: Place, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (this.isLate()) {
        const limit = `${this.timeLimitMs / 1000} s`;
        const advice = this.settings.search === 'reorder' ? '' : '. If the order of goals is to blame, choose Reorder';
        throw new SchemeError(
          `stopped at the playground's limit of ${limit}; the relato command has none${advice}`,
          form,
        );
      }
      throw error instanceof SchemeError ? error : new SchemeError((error as Error).message, form);
    }
  }

  private reportTest({ name, passed, place, expected, got, error }: TestResult, session: Session): void {
    const ranQuery = this.hasNewQuery(session);
    if (passed) {
      this.transcript.add('remark', `Test passed: ${name}`);
    } else {
      const why =
        error?.reason ??
        `${expected === undefined ? '' : `expected ${brief(expected)}, but `}got ${brief(got ?? UNDEFINED)}`;
      const topic = this.topic('test', this.failures++);
      this.complain(new SchemeError(`the test ${name} failed: ${why}`, place), ranQuery && !error ? topic : undefined);
    }
  }

  private remark(kind: string, place: Place, text: string): void {
    const { line, column } = positionOf(place);
    this.transcript.add('remark', `Line ${line}, column ${column}: ${kind}: ${text}`);
  }

  private complain({ line, column, reason }: SchemeError, topic?: Topic): void {
    this.fault ??= { line, column, message: reason };
    this.transcript.add('error', `Line ${line}, column ${column}: ${reason}`, topic);
  }
}
