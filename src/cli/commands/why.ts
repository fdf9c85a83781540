// `relato run --why`.
import { printReport, type ReportLine } from '../../debug/report/lines.js';
import { NIL } from '../../kernel/terms.js';
import { SchemeError } from '../../scheme/errors.js';
import type { LastQuery } from '../../scheme/expressions.js';
import type { Value } from '../../scheme/procedures.js';
import type { Session, TestResult } from '../../scheme/session.js';
import { SearchStopped } from '../../search/limits.js';
import { outsideRuns } from '../../search/nesting.js';
import type { Options } from '../../search/options.js';
import { Explainer, schemeNotation } from '../../session/explainer.js';
import { explainTest } from '../../session/failed-test.js';
import { complain, printableLines, printLine } from '../output.js';
import { describeError } from '../report.js';
import { type Commentator, runFiles } from './run.js';

const NOTATION = schemeNotation({
  all: ':why all in the REPL',
  profile: ':why in the REPL',
  reorder: '--search reorder',
});

const isStop = (error: unknown): boolean => error instanceof SchemeError && error.cause instanceof SearchStopped;

class Why implements Commentator {
  /** A query is spoken of only by the test or the form that ran it. */
  private past: LastQuery | undefined;

  constructor(
    private readonly session: Session,
    private readonly settings: Options,
  ) {}

  afterTest(result: TestResult): void {
    const { passed, error } = result;
    this.tell(!passed && (error === undefined || isStop(error)), printLine, (explainer) =>
      explainTest(result, explainer),
    );
  }

  afterValue(value: Value): void {
    this.tell(value === NIL && this.session.lastQuery?.answers === 0, printLine);
  }

  afterError(error: unknown): void {
    this.tell(isStop(error) && this.session.lastQuery?.isUnderWay === true, complain);
  }

  private tell(
    isWanted: boolean,
    print: (text: string) => void,
    about = (explainer: Explainer): ReportLine[] => explainer.explain(),
  ): void {
    const { session, settings, past } = this;
    const query = session.lastQuery;
    this.past = query;
    if (!isWanted || query === undefined || query === past || query.most === 0) return;
    try {
      // A test is still inside its form, whose limits may be what stopped it.
      const lines = outsideRuns(() => about(new Explainer(session, query, settings, NOTATION)));
      print(printableLines(printReport(lines)).replace(/^/gm, '  '));
    } catch (error) {
      complain(`  no explanation: ${describeError(error)}`);
    }
  }
}

export function runExplaining(paths: string[], defaults: Options, ownKanren: boolean): boolean {
  return runFiles(paths, defaults, ownKanren, (session, settings) => new Why(session, settings));
}
