import { line, type ReportLine } from '../debug/report/lines.js';
import { isPair, itemsOf, NIL } from '../kernel/terms.js';
import { counted } from '../language/plural.js';
import { positionOf } from '../scheme/errors.js';
import { isEqual } from '../scheme/library/equality.js';
import { brief } from '../scheme/printer.js';
import type { Value } from '../scheme/procedures.js';
import type { TestResult } from '../scheme/session.js';
import type { Explainer } from './explainer.js';

/** Where the first of the values is that has no equal among the others, each of which counts once. */
function firstUnmatched(values: Value[], others: Value[]): number {
  const left = [...others];
  for (const [position, value] of values.entries()) {
    const at = left.findIndex((other) => isEqual(value, other));
    if (at < 0) return position;
    left.splice(at, 1);
  }
  return -1;
}

/** Why an answer that the test expected is missing, and the proof of one that it did not. */
export function explainTest({ place, expected = NIL, got = NIL }: TestResult, explainer: Explainer): ReportLine[] {
  const { query } = explainer;
  const answers = itemsOf(got);
  if (query.isUnderWay || (query.answers === 0 && got === NIL)) return explainer.explain();
  if (answers.length !== query.answers || !isPair(got) || !(isPair(expected) || expected === NIL))
    return [line(`The last query that the test ran had ${counted(query.answers, 'answer')}.`), ...explainer.explain()];
  const wanted = itemsOf(expected);
  const [surplus, missing] = [firstUnmatched(answers, wanted), firstUnmatched(wanted, answers)];
  if (surplus < 0 && missing < 0)
    return [line('The answers are those expected, in another order: see test-unordered.')];
  // An answer with an unbound part is no value to ask about.
  const asksForMissing = missing >= 0 && !/(^|[ (])_\.?\d/.test(brief(wanted[missing]));
  return [
    ...(missing < 0 ? [] : [line(`${brief(wanted[missing])} is missing.`)]),
    ...(asksForMissing ? explainer.explainMissing(wanted[missing], positionOf(place)) : []),
    ...(surplus < 0 ? [] : [line(`Answer ${surplus + 1} was not expected.`), ...explainer.explain(surplus)]),
  ];
}
