import { UNDEFINED } from '../../kernel/terms.js';
import { write } from '../../scheme/printer.js';
import { Session } from '../../scheme/session.js';
import type { Options } from '../../search/options.js';
import { readSource } from '../files.js';
import { memoryGuard } from '../memory.js';
import { complain, endLine, printLine } from '../output.js';
import { CommandHost, describeError } from '../report.js';

/** Runs the files up to the first error. True if there was none and no test failed. */
export function runFiles(paths: string[], defaults: Options): boolean {
  const host = new CommandHost();
  const session = new Session(host);
  const settings = { ...defaults, signal: memoryGuard() };
  try {
    for (const path of paths) {
      for (const form of session.read(readSource(path), settings)) {
        const { value } = session.execute(form, settings);
        if (value !== UNDEFINED) printLine(session.limited(form, settings, () => write(value)));
      }
    }
  } catch (error) {
    endLine();
    complain(describeError(error));
    host.reportTests();
    return false;
  }
  return host.reportTests();
}
