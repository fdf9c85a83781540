import { printReport } from '../../src/debug/report/lines.js';
import { SchemeError } from '../../src/scheme/errors.js';
import { Session } from '../../src/scheme/session.js';
import { Explainer, schemeNotation } from '../../src/session/explainer.js';

const NOTATION = schemeNotation({ all: ':why all', profile: ':why', reorder: '--search reorder' });

/** Runs a program, whose last query may be stopped, and gives what `:why` would say. */
export function accountOf(text, { search = undefined, answer = undefined, isFull = false } = {}) {
  const session = new Session({ write() {} });
  const settings = { search, maxSteps: 20_000 };
  try {
    for (const form of session.read({ file: 'p.scm', text }, settings)) session.execute(form, settings);
  } catch (error) {
    if (!(error instanceof SchemeError && error.reason.includes('stopped'))) throw error;
  }
  const lines = new Explainer(session, session.lastQuery, { search }, NOTATION, isFull).explain(answer);
  return { lines, text: printReport(lines) };
}
