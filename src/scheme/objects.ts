// The values of Scheme that the kernel knows only as atoms, and so unifies by identity.
import type { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { markAsOwn } from '../language/copies.js';

export class Vector {
  constructor(readonly items: Term[]) {}

  static {
    markAsOwn(Vector);
  }
}

export interface RecordType {
  readonly name: string;
  /** Whether `equal?` compares the fields. */
  readonly isTransparent: boolean;
}

/** A value of `define-record-type` or `struct`. */
export class Instance {
  constructor(
    readonly type: RecordType,
    readonly items: Term[],
  ) {}

  static {
    markAsOwn(Instance);
  }
}

/** What `values` gives for any number of values but one. */
export class Several {
  constructor(readonly items: readonly Term[]) {}
}

export const valuesOf = (items: Term[]): Term => (items.length === 1 ? items[0] : new Several(items));

/** A value that has only a name to show. */
export class Opaque {
  constructor(readonly name: string) {}
}

export const END_OF_FILE = new Opaque('eof');

/** What a goal that is a procedure is given: see state-passing.ts. */
export const STATE = new Opaque('state');

/** The stream of a goal from `STATE`. */
export class Applied extends Opaque {
  constructor(readonly goal: Goal) {
    super('stream');
  }
}
