import { type Attachment, isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { Domain } from './domain.js';
import { isSafeInteger, isUnsafeInteger } from './errors.js';
import type { Job } from './queue.js';
import { isWord, type Sort } from './words.js';

const SMALL_VALUES = /* @__PURE__ */ Array.from({ length: 256 }, (_item, value) => Domain.between(value, value));

/** The variable is operand `at` of the job's propagator, which runs on these `events`. */
export interface Watcher {
  readonly job: Job;
  readonly at: number;
  readonly events: number;
  readonly next: Watcher | null;
}

/** All about a variable that stays the same when its domain shrinks. */
export interface Ties {
  readonly sort: Sort;
  /** It was given a finite domain, and did not just get one from its constraints. */
  readonly isDeclared: boolean;
  /** The codes of its words in the order to try them, unless that is rising. */
  readonly listing: readonly number[] | null;
  readonly onChange: Watcher | null;
  /** Those that run only when it is bound. */
  readonly onValue: Watcher | null;
}

export const UNTIED: Ties = { sort: 'unknown', isDeclared: false, listing: null, onChange: null, onValue: null };

/** What a finite-domain variable carries. It has one, which is replaced at each change, and is its own attachment's data. */
export class Cell implements Attachment {
  constructor(
    readonly constraint: object,
    readonly domain: Domain,
    readonly ties: Ties,
    readonly next: Attachment | null,
  ) {}

  get data(): Cell {
    return this;
  }

  watchers(): Watcher[] {
    const found: Watcher[] = [];
    for (const first of [this.ties.onChange, this.ties.onValue]) {
      for (let watcher = first; watcher !== null; watcher = watcher.next) found.push(watcher);
    }
    return found;
  }

  /** Its values, in the order to try them. */
  listed(): number[] {
    return this.ties.listing?.filter((code) => this.domain.has(code)) ?? this.domain.values();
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

/** Null for what is neither an integer nor a word. The term must be walked. */
export function sortOf(value: Term): Sort | null {
  if (isVariable(value)) return cellOf(value)?.ties.sort ?? 'unknown';
  return isSafeInteger(value) || isUnsafeInteger(value) ? 'integer' : isWord(value) ? 'word' : null;
}

export function only(value: number): Domain {
  return value >= 0 && value < SMALL_VALUES.length ? SMALL_VALUES[value] : Domain.between(value, value);
}

/**
 * The values that a term can have in the current branch. One unification may bind many variables, so a propagator can
 * meet one that is bound to no integer and not yet woken. That counts as unknown here, and fails when it wakes.
 */
export function domainOf(term: Term): Domain {
  const value = walk(term);
  if (isVariable(value)) return cellOf(value)?.domain ?? Domain.ALL;
  return isSafeInteger(value) ? only(value) : Domain.ALL;
}

/** Whether just one term is open, if any, and has a finite domain. A long list is seldom read to its end. */
export function isDownToOneDomain(terms: readonly Term[]): boolean {
  let open = 0;
  return terms.every((term) => !isVariable(walk(term)) || (++open === 1 && domainOf(term).isFinite));
}
