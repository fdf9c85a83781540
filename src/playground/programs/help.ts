import { nameOf } from '../../scheme/identifiers.js';
import type { Session } from '../../scheme/session.js';
import type { Syntax } from '../../scheme/syntax.js';

/** `(help)` or `(help name)`, unless the program has a `help` of its own. */
export function isHelp({ items }: Syntax, session: Session): boolean {
  return nameOf(items?.[0]) === 'help' && session.globals.get('help').value === undefined;
}

/** Undefined if it asks for the help of the page. */
export function helpFor({ items }: Syntax, session: Session): string | undefined {
  const operand = items?.[1];
  const name = nameOf(operand?.items?.[1] ?? operand);
  return name === undefined ? undefined : (session.help(name) ?? session.globals.explainMissing(name));
}
