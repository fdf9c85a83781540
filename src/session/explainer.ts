// Asks the debugger about a Scheme query, and words what it says in Scheme.
import { explainFailure } from '../debug/failure.js';
import { takeProfile } from '../debug/profile.js';
import { prove } from '../debug/proof.js';
import { reportFailure } from '../debug/report/failure.js';
import { line, type ReportLine } from '../debug/report/lines.js';
import { reportProfile } from '../debug/report/profile.js';
import { reportProof } from '../debug/report/proof.js';
import { type Notation, Writer } from '../debug/report/writer.js';
import { type Asked, Reruns, TIME_TO_EXPLAIN_MS } from '../debug/reruns.js';
import { growTree, type SearchTree } from '../debug/search-tree.js';
import { conjunction, equation } from '../kernel/goals.js';
import type { Goal } from '../kernel/streams.js';
import { list, pair, type Term, type Variable } from '../kernel/terms.js';
import { answerToTerm } from '../language/values.js';
import { type Position, places } from '../plan/places.js';
import type { LastQuery } from '../scheme/expressions.js';
import { print } from '../scheme/index.js';
import { brief, write } from '../scheme/printer.js';
import type { Session } from '../scheme/session.js';
import type { Options } from '../search/options.js';
import { answerOf } from '../search/solve.js';

const SCHEME_NAMES = new Map(Object.entries({ eq: '==', neq: '=/=', not: 'noto' }));

export function schemeNotation(phrases: Omit<Notation['phrases'], 'tabled'>): Notation {
  return {
    value: print,
    operand: print,
    call: (name, args) => `(${[SCHEME_NAMES.get(name) ?? name, ...args].join(' ')})`,
    constraint: ({ kind, term }) =>
      write(
        kind === 'within' ? pair(Symbol.for('infd'), answerToTerm(term)) : list([Symbol.for(kind), answerToTerm(term)]),
      ),
    phrases: { ...phrases, tabled: 'tabled' },
  };
}

export class Explainer {
  private readonly write: Writer;

  constructor(
    private readonly session: Session,
    readonly query: LastQuery,
    private readonly options: Options,
    notation: Notation,
    isFull = false,
  ) {
    this.write = new Writer(notation, isFull ? Infinity : undefined);
  }

  /** The proof of an answer, counted from 0. With none named, what fits the way that the query came out. */
  explain(answer?: number): ReportLine[] {
    const isOutdated = this.query.edition !== this.session.edition;
    const note = line('Definitions have changed since the query ran. This is about the present ones.');
    return [...(isOutdated ? [note] : []), ...this.fitting(answer)];
  }

  private fitting(answer: number | undefined): ReportLine[] {
    const { answers, isUnderWay, most } = this.query;
    if (answer === undefined && isUnderWay) return this.profile();
    return answers === 0 && !isUnderWay && most > 0 ? this.failure() : this.proof(answer ?? 0);
  }

  proof(answer: number): ReportLine[] {
    return this.rerun((reruns) => reportProof(prove(reruns, answer), this.write, this.query.variables.length === 0));
  }

  failure(): ReportLine[] {
    return this.rerun((reruns) => reportFailure(explainFailure(reruns), this.write));
  }

  profile(): ReportLine[] {
    return this.rerun((reruns) => reportProfile(takeProfile(reruns), this.write));
  }

  searchTree(): SearchTree {
    return this.rerun((reruns) => growTree(reruns, this.write));
  }

  /** Why a value that is expected at a place is not among the answers. */
  explainMissing(answer: Term, place: Position): ReportLine[] {
    const { question } = this.query;
    const body = (variables: Variable[]): Goal => {
      const isExpected = equation(answerOf(question, variables), answer);
      places.set(isExpected, () => ({ ...place, text: `that the answer is ${brief(answer)}` }));
      return conjunction([isExpected, question.body(variables)]);
    };
    const failure = this.rerun(explainFailure, { question: { ...question, body }, most: 1 });
    return failure.outcome === 'answer'
      ? [line('The goals do hold of it, but the run did not give it.')]
      : reportFailure(failure, this.write);
  }

  /** The limits that stopped a query would leave its explanation no room. */
  private rerun<Result>(work: (reruns: Reruns) => Result, asked: Asked = this.query): Result {
    const { search, signal, timeoutMs = 0 } = this.options;
    const reruns = new Reruns(asked, { search, signal, timeoutMs: Math.max(timeoutMs, TIME_TO_EXPLAIN_MS) });
    return this.session.quietly(() => work(reruns));
  }
}
