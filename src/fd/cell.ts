import { type Attachment, isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { Domain } from './domain.js';
import { isSafeInteger } from './errors.js';
import type { Propagator } from './propagator.js';

const SMALL_VALUES = /* @__PURE__ */ Array.from({ length: 128 }, (_item, value) => Domain.between(value, value));

export type Watchers = { readonly propagator: Propagator; readonly next: Watchers } | null;

/** What an integer variable carries. It has one, which is replaced at each change, and is its own attachment's data. */
export class Cell implements Attachment {
  constructor(
    readonly constraint: object,
    readonly domain: Domain,
    /** To run when the domain shrinks. */
    readonly onChange: Watchers,
    /** To run only when the variable is bound. */
    readonly onValue: Watchers,
    readonly next: Attachment | null,
  ) {}

  get data(): Cell {
    return this;
  }

  propagators(): Propagator[] {
    const found: Propagator[] = [];
    for (const watchers of [this.onChange, this.onValue]) {
      for (let rest = watchers; rest !== null; rest = rest.next) found.push(rest.propagator);
    }
    return found;
  }
}

export function cellOf(variable: Variable): Cell | null {
  let attachment = variable.attached;
  while (attachment !== null && attachment.constructor !== Cell) attachment = attachment.next;
  return attachment as Cell | null;
}

/** A variable's attachments without its cell. */
export function otherAttachments(variable: Variable, cell: Cell | null): Attachment | null {
  if (cell === null) return variable.attached;
  if (cell === variable.attached) return cell.next;
  const newer: Attachment[] = [];
  for (let at = variable.attached as Attachment; at !== cell; at = at.next as Attachment) newer.push(at);
  return newer.reduceRight((next, { constraint, data }) => ({ constraint, data, next }), cell.next);
}

/**
 * The values that a term can have in the current branch. One unification may bind many variables, so a propagator can
 * meet one that is bound to no integer and not yet woken. That counts as unknown here, and fails when it wakes.
 */
export function domainOf(term: Term): Domain {
  const value = walk(term);
  if (isVariable(value)) return cellOf(value)?.domain ?? Domain.ALL;
  if (!isSafeInteger(value)) return Domain.ALL;
  return value >= 0 && value < SMALL_VALUES.length ? SMALL_VALUES[value] : Domain.between(value, value);
}

/** Whether just one term is open, if any, and has a finite domain. A long list is seldom read to its end. */
export function isDownToOneDomain(terms: readonly Term[]): boolean {
  let open = 0;
  return terms.every((term) => !isVariable(walk(term)) || (++open === 1 && domainOf(term).isFinite));
}
