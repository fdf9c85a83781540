import type { Engine } from '../search/state.js';
import type { Place } from './errors.js';
import type { Global } from './globals.js';
import type { Context, Value } from './procedures.js';

/** The values of one scope's names. One that is not defined yet is `undefined`. */
export interface Environment {
  readonly values: (Value | undefined)[];
  readonly parent: Environment | null;
}

/** What an evaluation runs under. A `run` inside it uses the same budget and engine. */
export interface Runtime extends Context {
  readonly engine: Engine;
}

/** A program with its syntax checked and its names resolved. */
export type Expression = { readonly place: Place } & (
  | { readonly kind: 'constant'; readonly value: Value }
  | Reference
  | Lambda
  | Native
  | Compound
);

export type Reference = { readonly place: Place } & (
  | {
      readonly kind: 'local';
      readonly name: string;
      readonly depth: number;
      readonly index: number;
      readonly varying: Set<string>;
    }
  | { readonly kind: 'global'; readonly global: Global; explainMissing(): string }
);

export interface Native {
  readonly kind: 'native';
  readonly isGoal: boolean;
  /** The goals inside a goal form. With `opensScope` they are in a scope of its own, as those of `fresh` are. */
  readonly inside?: readonly Expression[];
  readonly opensScope?: boolean;
  evaluate(env: Environment, runtime: Runtime): Value;
}

export interface Lambda {
  readonly kind: 'lambda';
  readonly place: Place;
  readonly name: string;
  readonly required: number;
  readonly variadic: boolean;
  /** Calling it gives a goal at once, and the body runs when the search reaches that goal. */
  readonly isRelation: boolean;
  readonly isTabled?: boolean;
  /** Some `set!` changes one of its parameters. */
  readonly hasState: boolean;
  readonly body: Expression;
}

/** An expression that needs the values of its `parts`, from the left; all but `call` may stop early. */
export type Compound = { readonly place: Place; readonly parts: readonly Expression[] } & (
  | { readonly kind: 'if' | 'and' | 'or' | 'sequence' | 'call' }
  | { readonly kind: 'define' | 'set'; readonly target: Reference }
);
