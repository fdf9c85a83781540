import { checkCount, parameterCount, toGoal } from '../language/checks.js';
import type { Untyped } from '../language/types.js';
import { isRecord } from '../language/values.js';
import type { Options } from '../search/options.js';
import { type Body, questionOf } from '../search/run.js';
import { explainFailure, type Failure } from './failure.js';
import { type Profile, takeProfile } from './profile.js';
import { type Proof, prove } from './proof.js';
import { reportFailure } from './report/failure.js';
import { printReport, type ReportLine } from './report/lines.js';
import { reportProfile } from './report/profile.js';
import { reportProof } from './report/proof.js';
import { TYPESCRIPT, Writer } from './report/writer.js';
import { Reruns } from './reruns.js';

export type { Cause } from './causes.js';
export type { Failure } from './failure.js';
export type { Profile } from './profile.js';
export type { Proof, ProofStep } from './proof.js';
export type { ShownGoal } from './values.js';

/** Plain data that prints as an account: one screen of it, or at most so many `lines`. */
type Printable<Data> = Data & { toString(lines?: number): string };

function printable<Data extends object>(
  data: Data,
  report: (data: Data, write: Writer) => ReportLine[],
): Printable<Data> {
  const print = (lines?: number): string => printReport(report(data, new Writer(TYPESCRIPT, lines)));
  return Object.defineProperties(data, {
    toString: { value: print },
    [Symbol.for('nodejs.util.inspect.custom')]: { value: () => print() },
  });
}

function rerunsOf(name: string, body: Body<Untyped[]>, options: Options, extra: unknown[]): Reruns {
  // A goal with no variable is worth asking about, though a run would refuse it.
  const count = parameterCount(name, body);
  questionOf(name, (_any) => [], options, extra);
  const question = {
    count,
    body: (variables: Untyped[]) => toGoal(body(...variables), `the result of ${name}'s callback`),
  };
  return new Reruns({ question, most: Infinity }, options);
}

/** `why((q) => goal)`: the proof of the query's first answer, or with `{ answer: 2 }` of its third. */
export function why<Types extends unknown[] = Untyped[]>(
  body: Body<Types>,
  options?: Options & { readonly answer?: number },
): Printable<Proof>;
export function why(
  body: Body<Untyped[]>,
  given: Options & { readonly answer?: number } = {},
  ...extra: unknown[]
): Printable<Proof> {
  const { answer = 0, ...options } = given ?? {};
  checkCount("why's answer", answer);
  const proof = prove(rerunsOf('why', body, isRecord(given) ? options : given, extra), answer);
  return printable(proof, (data, write) => reportProof(data, write, body.length === 0));
}

/** `whyNot((q) => goal)`: why the query has no answer, the most likely cause first. */
export function whyNot<Types extends unknown[] = Untyped[]>(body: Body<Types>, options?: Options): Printable<Failure>;
export function whyNot(body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): Printable<Failure> {
  const failure = explainFailure(rerunsOf('whyNot', body, options, extra));
  return printable(failure, reportFailure);
}

/** `profile((q) => goal)`: where the steps of `runAll` go, and if it does not end, the call that keeps growing. */
export function profile<Types extends unknown[] = Untyped[]>(body: Body<Types>, options?: Options): Printable<Profile>;
export function profile(body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): Printable<Profile> {
  const found = takeProfile(rerunsOf('profile', body, options, extra));
  return printable(found, reportProfile);
}
