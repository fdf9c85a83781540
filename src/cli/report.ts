import { list } from '../kernel/terms.js';
import { isImproving } from '../scheme/answers.js';
import { type Place, SchemeError } from '../scheme/errors.js';
import { brief, write } from '../scheme/printer.js';
import type { Value } from '../scheme/procedures.js';
import type { Host, TestResult } from '../scheme/session.js';
import { SearchStopped } from '../search/limits.js';
import { loadSource, sourceExists } from './files.js';
import { complain, print, printable, printLine } from './output.js';

/** How many characters of a line are shown on each side of a fault. */
const EXCERPT_REACH = 60;
const MOST_ANSWERS_SHOWN = 20;

function excerptLines({ excerpt, column }: SchemeError): string[] {
  const characters = [...excerpt.slice(0, 2 * (column + EXCERPT_REACH))];
  const part = (from: number, to: number): string =>
    printable(characters.slice(Math.max(from, 0), to).join('').replaceAll('\t', ' '));
  const at = column - 1;
  const before = (at > EXCERPT_REACH ? '…' : '') + part(at - EXCERPT_REACH, at);
  const after = part(at, at + EXCERPT_REACH) + (characters.length > at + EXCERPT_REACH ? '…' : '');
  return [`  ${before}${after}`, `  ${' '.repeat([...before].length)}^`];
}

/** An error as its user should see it: the place, the cause and the line at fault, and never a stack. */
export function describeError(error: unknown): string {
  if (!(error instanceof SchemeError)) {
    return `relato: ${printable(error instanceof Error ? error.message : String(error))}`;
  }
  const { file, line, column, cause } = error;
  const stop = cause instanceof SearchStopped ? (cause as SearchStopped<Value>) : undefined;
  const reason = stop?.cause instanceof Error ? stop.cause.message : error.reason;
  const lines = [printable(`${file}:${line}:${column}: ${reason}`), ...excerptLines(error)];
  return [...lines, ...describeAnswersSoFar(stop?.answers ?? [])].join('\n');
}

/** One line, or none if there are no answers. */
export function describeAnswersSoFar(answers: readonly Value[]): string[] {
  if (answers.length === 0) return [];
  if (isImproving(answers)) return [`  best answer so far: ${write(answers[answers.length - 1])}`];
  const more = answers.length > MOST_ANSWERS_SHOWN ? [Symbol.for('…')] : [];
  return [`  answers so far: ${brief(list([...answers.slice(0, MOST_ANSWERS_SHOWN), ...more]))}`];
}

function describeFailure({ name, place, expected, got, error }: TestResult): string {
  const lines = [printable(new SchemeError(`FAILED ${name}`, place).message)];
  if (expected !== undefined) lines.push(`  expected: ${write(expected)}`);
  if (got !== undefined) lines.push(`  got:      ${write(got)}`);
  if (error) lines.push(`  error:    ${printable(error.message)}`);
  return lines.join('\n');
}

/** Connects a session to files and standard output, and keeps the score of its tests. */
export class CommandHost implements Host {
  readonly load = loadSource;
  readonly exists = sourceExists;
  private passed = 0;
  private failed = 0;

  constructor(
    readonly write = print,
    private readonly afterTest?: (result: TestResult) => void,
  ) {}

  remark(kind: string, place: Place, text: string): void {
    complain(printable(new SchemeError(`${kind}: ${text}`, place).message));
  }

  test(result: TestResult): void {
    if (result.passed) {
      this.passed++;
    } else {
      this.failed++;
      printLine(describeFailure(result));
    }
    this.afterTest?.(result);
  }

  /** Prints the score of the tests since the last call, if there were any. True unless one failed. */
  reportTests(): boolean {
    const { passed, failed } = this;
    if (passed + failed > 0) printLine(`${passed} passed, ${failed} failed`);
    this.passed = this.failed = 0;
    return failed === 0;
  }
}
