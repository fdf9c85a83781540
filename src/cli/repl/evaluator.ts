import { list, UNDEFINED } from '../../kernel/terms.js';
import { counted } from '../../language/plural.js';
import { describeCost } from '../../scheme/cost.js';
import { pretty, write } from '../../scheme/printer.js';
import type { Value } from '../../scheme/procedures.js';
import { type OpenQuery, Session, type Settings } from '../../scheme/session.js';
import type { Syntax } from '../../scheme/syntax.js';
import type { Options } from '../../search/options.js';
import { loadSource } from '../files.js';
import { memoryGuard } from '../memory.js';
import { complain, endLine, printable, printLine } from '../output.js';
import { CommandHost } from '../report.js';
import { paint } from './colour.js';

const ANSWERS_AT_ONCE = 5;

const width = (): number => process.stdout.columns || 80;

/** A word about the results. It stays out of piped output, which then holds results only. */
export function remark(text: string): void {
  endLine();
  (process.stdout.isTTY ? printLine : complain)(paint('dim', `; ${text}`));
}

/** `x = (1), y = _.0 where (num _.0)`: on one line if it fits, or else a part to a line. */
function describeAnswer(names: string[], values: Value[], constraints: Value[]): string {
  const laidOut = (label: string, value: Value): string =>
    pretty(value, width() - label.length).replaceAll('\n', `\n${' '.repeat(label.length)}`);
  const labels = names.map((name) => `${printable(name)} = `);
  const where = constraints.length === 0 ? '' : ` where ${constraints.map((each) => write(each)).join(' ')}`;
  const texts = values.map((value, at) => laidOut(labels[at], value));
  const bindings = texts.map((text, at) => paint('cyan', labels[at]) + text);
  const plain = texts.map((text, at) => labels[at] + text).join(', ') + where;
  if (plain.length <= width() && !plain.includes('\n')) return bindings.join(', ') + where;
  return `${[...bindings, ...constraints.map((each) => `where ${laidOut('where ', each)}`)].join('\n')}\n`;
}

/** Evaluates what is typed at the prompt, and prints the results. */
export class Evaluator {
  readonly host = new CommandHost();
  readonly session = new Session(this.host);
  tracing = false;
  /** The last query, while it may have more answers. */
  private open?: { query: OpenQuery; shown: number };

  constructor(private readonly defaults: Options) {}

  get hasMore(): boolean {
    return this.open !== undefined;
  }

  evaluate(form: Syntax): void {
    this.open = undefined;
    const startedAt = performance.now();
    const result = this.session.ask(form, this.settings());
    if ('query' in result) {
      this.open = { query: result.query, shown: 0 };
      // With no variables, a second answer would say nothing new.
      this.more(result.query.variables.length === 0 ? 1 : undefined);
    } else if (result.value !== UNDEFINED) {
      const spent = describeCost(result.steps, startedAt);
      this.show(form, result.value);
      remark(spent);
    }
  }

  more(count = ANSWERS_AT_ONCE): void {
    if (this.open === undefined) throw new Error('there is no query to take more answers from');
    const { query, shown: before } = this.open;
    // A search that throws or is interrupted cannot go on.
    this.open = undefined;
    const startedAt = performance.now();
    const stepsBefore = query.steps;
    const isYesOrNo = query.variables.length === 0;
    let shown = before;
    for (; shown < before + count; shown++) {
      const answer = query.next();
      if (answer === null) break;
      printLine(isYesOrNo ? 'yes' : describeAnswer(query.variables, answer.values, answer.constraints));
    }
    const spent = describeCost(query.steps - stepsBefore, startedAt);
    if (shown === 0) printLine('no');
    if (isYesOrNo || shown === 0) {
      remark(spent);
    } else if (shown < before + count) {
      remark(`${counted(shown, 'answer')}, no more; ${spent}`);
    } else {
      remark(`${counted(shown, 'answer')} so far; ${spent}; Enter or :more for more`);
      this.open = { query, shown };
    }
  }

  load(path: string): void {
    this.open = undefined;
    for (const form of this.session.read(loadSource(path, '.'), this.settings())) {
      const { value } = this.session.execute(form, this.settings());
      if (value !== UNDEFINED) this.show(form, value);
    }
    remark(`loaded ${printable(path)}`);
  }

  private show(form: Syntax, value: Value): void {
    printLine(this.session.limited(form, this.settings(), () => pretty(value, width())));
  }

  private settings(): Settings {
    const trace: Settings['trace'] = ({ name, args }) => {
      if (this.tracing) printLine(paint('dim', `| ${write(list([Symbol.for(name), ...args]))}`));
    };
    return { ...this.defaults, signal: memoryGuard(), trace: this.tracing ? trace : undefined };
  }
}
