import { NIL, Pair } from '../kernel/terms.js';
import type { Budget } from '../search/limits.js';
import type { Place } from './errors.js';
import { MAX_CODE_DEPTH } from './expander.js';
import type { Value } from './procedures.js';
import { atomAt, listAt, type Syntax } from './syntax.js';

/** A value as code, with every part of it at one place. */
export function syntaxOf(datum: Value, place: Place, budget: Budget, depth = 0): Syntax {
  budget.charge();
  if (depth > MAX_CODE_DEPTH) throw new Error(`code is nested deeper than the limit of ${MAX_CODE_DEPTH}`);
  if (datum !== NIL && !(datum instanceof Pair)) return atomAt(place, datum);
  const items: Syntax[] = [];
  let rest: Value = datum;
  for (; rest instanceof Pair; rest = rest.tail) items.push(syntaxOf(rest.head, place, budget, depth + 1));
  return listAt(place, items, rest === NIL ? null : atomAt(place, rest));
}
