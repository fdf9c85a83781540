import { conjunction, Fresh, SUCCEED } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { GROUND, itemsOf, list, ownerOf, type Term, type Variable, walk } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { describe, parameterCount, toArgument, toGoal } from '../language/checks.js';
import type { Term as Argument, Untyped } from '../language/types.js';
import { isRecord } from '../language/values.js';
import { Control, Host } from '../plan/plan.js';
import { here } from '../plan/trace.js';
import { whenReached } from '../search/custom-goal.js';
import { clustersFor } from '../search/reach.js';
import type { Body, Row } from '../search/run.js';
import type { RunState } from '../search/state.js';
import { type Copy, Variants } from '../search/variants.js';
import { openWaits, type WaitingGoal } from '../search/waits.js';
import { inquire, inquiryAt } from './inquiring.js';
import type { Inquiry, Listener } from './inquiry.js';
import { SUMMARIES, type Summary } from './summaries.js';
import { undecidedError } from './undecided.js';
import { heldBy, holding, someGoalOn, waitFor } from './waiting.js';

export interface Method {
  summary(): Summary;
  readonly isDistinct: boolean;
}

const NO_VALUES: Copy = { terms: [], constraints: [], variableCount: 0 };

class Collector implements Listener {
  readonly #summary: Summary;
  readonly #seen: Set<number> | null;
  #variants: Variants | undefined;
  #parameters: Term[] | undefined;

  constructor(
    method: Method,
    private readonly result: Term,
  ) {
    this.#summary = method.summary();
    this.#seen = method.isDistinct ? new Set() : null;
  }

  isEnough(state: RunState, inquiry: Inquiry): false {
    // An answer that holds only if a negation does can be neither counted nor left out.
    const [undecided] = inquiry.hasLastGoals ? openWaits(state) : [];
    if (undecided !== undefined) throw undecidedError(undecided, state);
    const values = this.#valuesOf(state, inquiry);
    if (this.#seen === null || isNewTo(this.#seen, this.#keys.keyOfCopy(values))) this.#summary.add(values, state);
    return false;
  }

  verdict(): Goal {
    return whenReached((state) => this.#summary.give(this.result, state));
  }

  get #keys(): Variants {
    this.#variants ??= new Variants();
    return this.#variants;
  }

  #valuesOf(state: State, inquiry: Inquiry): Copy {
    const reads = this.#seen === null ? this.#summary.reads : Infinity;
    if (reads === 0) return NO_VALUES;
    this.#parameters ??= itemsOf(inquiry.answer).slice(0, reads);
    const terms = this.#parameters.map(walk);
    if (terms.every((term) => ownerOf(term) === GROUND)) return { ...NO_VALUES, terms };
    inquiry.requireAllOf(list(terms));
    return this.#keys.copyAnswer(terms, (open) => clustersFor(state, open, state.nextId));
  }
}

class Aggregation implements WaitingGoal {
  readonly kind = 'aggregate';
  readonly shown = someGoalOn;

  constructor(
    private readonly method: Method,
    private readonly goal: Goal,
    private readonly result: Term,
    readonly id: number,
  ) {}

  retry(isLastTry: boolean): Goal {
    return inquire({
      goal: this.goal,
      isLastTry,
      listen: () => new Collector(this.method, this.result),
      waitFor: (variables) => waitFor(variables, this, isLastTry),
    });
  }
}

function nameAnswer(variables: Term[], state: State): Goal {
  (inquiryAt(state) as Inquiry).answer = list(variables);
  return SUCCEED;
}

/** The first goal in an aggregate, which says what its answers are the values of. */
export function answering(variables: readonly Term[]): Goal {
  return new Host(variables, nameAnswer);
}

/** `result` is a goal that is `holding` it. */
export function aggregation(method: Method, goal: Goal, result: Goal): Goal {
  const combine = ([part, held]: readonly Goal[]): Goal =>
    whenReached((state) => new Aggregation(method, part, heldBy(held, state), state.nextId++).retry(false));
  return new Control([goal, result], combine, 'waits');
}

interface AggregateOptions {
  /** Drop the answers that repeat an earlier one. */
  readonly distinct?: boolean;
}

function isDistinct(options: unknown): boolean {
  if (!isRecord(options)) throw new TypeError(`aggregate's options must be an object, but are ${describe(options)}`);
  const { distinct = false, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new TypeError(`aggregate has no option ${describe(unknown)}, only distinct`);
  if (typeof distinct === 'boolean') return distinct;
  throw new TypeError(`distinct must be true or false, but is ${describe(distinct)}`);
}

type Outcome<Kind, Types extends unknown[]> = Kind extends 'count'
  ? number
  : Kind extends 'list'
    ? readonly Row<Types>[]
    : Kind extends 'sum'
      ? Types[0] extends number
        ? number
        : Types[0] & (number | bigint)
      : Types[0];

/**
 * `aggregate('sum', (price, item) => costs(item, price), total)`: sums up the answers that `runAll` would give for the
 * callback. `'sum'`, `'min'` and `'max'` read its first parameter. It waits for the variables from outside that it reads.
 */
export function aggregate<Kind extends keyof typeof SUMMARIES, Types extends unknown[] = Untyped[]>(
  kind: Kind,
  body: Body<Types>,
  result: NoInfer<Argument<Outcome<Kind, Types>>>,
  options?: AggregateOptions,
): Goal;
export function aggregate(...args: Untyped[]): Goal {
  const [kind, body, result, options = {}] = args;
  if (args.length < 3 || args.length > 4) {
    throw new TypeError("aggregate takes a kind, a callback and a result, as in aggregate('count', (x) => goal, n)");
  }
  if (typeof kind !== 'string' || !Object.hasOwn(SUMMARIES, kind)) {
    throw new TypeError(
      `aggregate's kind must be one of ${Object.keys(SUMMARIES).join(', ')}, but is ${describe(kind)}`,
    );
  }
  const count = parameterCount('aggregate', body);
  if (count === 0 && kind !== 'count')
    throw new TypeError(`aggregate's callback needs a parameter for '${kind}' to read`);
  const goalFor = (variables: Variable[]): Goal =>
    conjunction([answering(variables), toGoal(body(...variables), "the result of aggregate's callback")]);
  const method = { summary: SUMMARIES[kind as keyof typeof SUMMARIES], isDistinct: isDistinct(options) };
  return here(
    aggregation(method, new Fresh(count, goalFor), holding(toArgument('aggregate', result, 2))),
    'aggregate',
    [kind, result],
  );
}
