import { UNDEFINED } from '../../kernel/terms.js';
import { Raised, SchemeError } from '../../scheme/errors.js';
import { OWN_KANREN } from '../../scheme/loading.js';
import { write } from '../../scheme/printer.js';
import type { Value } from '../../scheme/procedures.js';
import { Session, type TestResult } from '../../scheme/session.js';
import type { Options } from '../../search/options.js';
import { readSource } from '../files.js';
import { memoryGuard } from '../memory.js';
import { complain, endLine, flush, printLine, printSoon } from '../output.js';
import { CommandHost, describeError } from '../report.js';

const MISUSED_GOAL = /#<(state|stream)>|#<goal> is not a procedure/;

/** A program's own tests may expect the order or the printing of its own engine. */
function suggestOwnKanren({ hasPassedOver }: Session): void {
  if (hasPassedOver) complain(`note: the built-in miniKanren stood in for files that were passed over; ${OWN_KANREN}`);
}

/** What a run tells of as it goes. */
export interface Commentator {
  afterTest(result: TestResult): void;
  afterValue(value: Value): void;
  afterError(error: unknown): void;
}

/** Runs the files up to the first error. True if there was none and no test failed. */
export function runFiles(
  paths: string[],
  defaults: Options,
  ownKanren: boolean,
  commentatorFor?: (session: Session, settings: Options) => Commentator,
): boolean {
  const host = new CommandHost(printSoon, (result) => commentator?.afterTest(result));
  const session = new Session(host, { ownKanren });
  const settings = { ...defaults, signal: memoryGuard(flush) };
  const commentator: Commentator | undefined = commentatorFor?.(session, settings);
  try {
    for (const path of paths) {
      for (const form of session.read(readSource(path), settings)) {
        const { value } = session.execute(form, settings);
        flush();
        if (value !== UNDEFINED) printLine(session.limited(form, settings, () => write(value)));
        commentator?.afterValue(value);
      }
    }
  } catch (error) {
    endLine();
    complain(describeError(error));
    commentator?.afterError(error);
    const mayNeedEngine =
      error instanceof SchemeError && (error.cause instanceof Raised || MISUSED_GOAL.test(error.reason));
    if (!host.reportTests() || mayNeedEngine) suggestOwnKanren(session);
    return false;
  }
  const hasPassed = host.reportTests();
  if (!hasPassed) suggestOwnKanren(session);
  return hasPassed;
}
