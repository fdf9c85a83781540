// All that generated code can use.

import { propagate } from '../../kernel/constraint.js';
import { type State, Task } from '../../kernel/streams.js';
import { Pair, pair, Struct, type Term, Variable, walk } from '../../kernel/terms.js';
import { occurs, unify } from '../../kernel/unify.js';
import { afterFailure, Choice, merge } from './choice.js';
import { CodeFrame } from './frames.js';

/**
 * Lets a name stand for `term` without a variable of its own. If that is a younger variable, the name's variable is
 * made after all, as which of two is older shows in how a disequality prints.
 */
function alias(state: State, term: Term, id: number): Term {
  const value = walk(term);
  if (!(value instanceof Variable) || value.id < id) return value;
  const older = new Variable(id, state.owner);
  state.bind(value, older);
  return older;
}

export const runtime = {
  afterFailure,
  alias,
  Choice,
  CodeFrame,
  merge,
  occurs,
  Pair,
  pair,
  propagate,
  Struct,
  Task,
  unify,
  Variable,
  walk,
};
