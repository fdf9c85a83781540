import { printReport } from '../../debug/report/lines.js';
import { type TraceSettings, tracing } from '../../debug/trace.js';
import { UNDEFINED } from '../../kernel/terms.js';
import { counted } from '../../language/plural.js';
import { describeCost } from '../../scheme/cost.js';
import { pretty, write } from '../../scheme/printer.js';
import type { Value } from '../../scheme/procedures.js';
import { Session, type Settings } from '../../scheme/session.js';
import type { Syntax } from '../../scheme/syntax.js';
import type { Options } from '../../search/options.js';
import { Explainer, schemeNotation } from '../../session/explainer.js';
import { afterLabel, fitsOneLine, Pager } from '../../session/pager.js';
import { paint } from '../colour.js';
import { loadSource } from '../files.js';
import { memoryGuard } from '../memory.js';
import { complain, endLine, printable, printableLines, printLine } from '../output.js';
import { CommandHost } from '../report.js';

const NOTATION = schemeNotation({ all: ':why all', profile: ':why with no number', reorder: '--search reorder' });

const width = (): number => process.stdout.columns || 80;

/** A word about the results. It stays out of piped output, which then holds results only. */
export function remark(text: string): void {
  endLine();
  (process.stdout.isTTY ? printLine : complain)(paint('dim', `; ${text}`));
}

/** `x = (1), y = _.0 where (num _.0)`: on one line if it fits, or else a part to a line. */
function describeAnswer(names: string[], values: Value[], constraints: Value[]): string {
  const labels = names.map((name) => `${printable(name)} = `);
  const where = constraints.length === 0 ? '' : ` where ${constraints.map((each) => write(each)).join(' ')}`;
  const texts = values.map((value, at) => afterLabel(labels[at], value, width()));
  const bindings = texts.map((text, at) => paint('cyan', labels[at]) + text);
  const plain = texts.map((text, at) => labels[at] + text).join(', ') + where;
  if (fitsOneLine(plain, width())) return bindings.join(', ') + where;
  return `${[...bindings, ...constraints.map((each) => `where ${afterLabel('where ', each, width())}`)].join('\n')}\n`;
}

function showPage(pager: Pager, size?: number): void {
  const startedAt = performance.now();
  const stepsBefore = pager.query.steps;
  pager.showPage(size);
  const spent = describeCost(pager.query.steps - stepsBefore, startedAt);
  const answers = counted(pager.shown, 'answer');
  if (pager.shown === 0 && !pager.isYesOrNo) printLine('no');
  if (pager.shown === 0) remark(spent);
  else if (pager.hasMore) remark(`${answers} so far; ${spent}; Enter or :more for more`);
  else remark(`${answers}, no more; ${spent}`);
}

/** Evaluates what is typed at the prompt, and prints the results. */
export class Evaluator {
  readonly host = new CommandHost();
  readonly session = new Session(this.host);
  tracing?: Pick<TraceSettings, 'only' | 'mostLines'>;
  /** The last form's, if it was a query. */
  private pager?: Pager;

  constructor(private readonly defaults: Options) {}

  get hasMore(): boolean {
    return this.pager?.hasMore === true;
  }

  evaluate(form: Syntax): void {
    this.pager = undefined;
    const startedAt = performance.now();
    const result = this.session.ask(form, this.settings());
    if ('query' in result) {
      this.pager = new Pager(result.query, { describe: describeAnswer, show: printLine });
      showPage(this.pager);
    } else if (result.value !== UNDEFINED) {
      const spent = describeCost(result.steps, startedAt);
      this.show(form, result.value);
      remark(spent);
    }
  }

  more(count?: number): void {
    if (!this.pager?.hasMore) throw new Error('there is no query to take more answers from');
    showPage(this.pager, count);
  }

  /** `answer` counts from 0. */
  why(answer: number | undefined, isFull: boolean): void {
    const { session, defaults } = this;
    const query = session.lastQuery;
    if (query === undefined) throw new Error('there is no query to explain yet');
    const explainer = new Explainer(session, query, { ...defaults, signal: memoryGuard() }, NOTATION, isFull);
    printLine(printableLines(printReport(explainer.explain(answer))));
  }

  load(path: string): void {
    this.pager = undefined;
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
    const wanted = this.tracing;
    const show = (line: string): void => {
      // A query that goes on with :more was started under an earlier setting.
      if (this.tracing) printLine(paint('dim', printable(`| ${line}`)));
    };
    const onFull = (): void =>
      show(`… the trace stops at ${wanted?.mostLines} lines, and the search goes on; :trace N allows more`);
    const watch: Settings['watch'] =
      wanted && ((plain) => tracing(plain, { ...wanted, notation: NOTATION, show, onFull }));
    return { ...this.defaults, signal: memoryGuard(), watch };
  }
}
