import { markAsOwn } from './copies.js';

/** A part of an answer that may be anything, within the answer's constraints. It prints as `_.0`, `_.1`, … */
export class Unbound {
  declare private readonly nominal: never;

  constructor(readonly index: number) {}

  static {
    markAsOwn(Unbound);
  }

  toString(): string {
    return `_.${this.index}`;
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}
