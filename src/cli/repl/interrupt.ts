import { createContext, Script } from 'node:vm';

const context = createContext({});
const callWork = new Script('work()');

/**
 * Does synchronous work, and returns false if Ctrl-C cut it short. V8 then drops the work wherever it is, running no
 * `catch` or `finally`, so this also stops what never polls a signal, such as printing a huge answer.
 */
export function interruptibly(work: () => void): boolean {
  const { stdin } = process;
  const wasRaw = stdin.isRaw;
  context.work = () => {
    // In raw mode Ctrl-C is a key, which nobody would read until the work was done.
    if (wasRaw) stdin.setRawMode(false);
    work();
  };
  try {
    callWork.runInContext(context, { breakOnSigint: true, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return false;
    throw error;
  } finally {
    if (wasRaw) stdin.setRawMode(true);
  }
}
