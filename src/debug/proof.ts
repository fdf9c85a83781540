// Why a query has an answer: the marks that its branch has left, read with the answer's bindings.
import { conjunction, equation } from '../kernel/goals.js';
import { list } from '../kernel/terms.js';
import { show, toAnswer } from '../language/answers.js';
import type { Reified } from '../language/reified.js';
import { toTerm } from '../language/values.js';
import { type Position, placeOf } from '../plan/places.js';
import type { Rule } from '../plan/rule.js';
import type { FactsDefinition } from '../search/reorder/traits.js';
import { answerOf } from '../search/solve.js';
import type { RunState } from '../search/state.js';
import { abridged } from './abridged.js';
import { type Attempt, latestMark, type Subject } from './attempts.js';
import { Derivations, type Path, pathTo } from './derivations.js';
import { type Outcome, outcomeOf, type Reruns } from './reruns.js';
import { Names, type ShownGoal } from './values.js';

/** A goal that held, with its final values. A fact's arguments are its whole row. */
export interface ProofStep extends ShownGoal {
  /** For each choice in the relation's body, the number of the clause that was taken, from 1. */
  readonly clauses: number[];
  /** Where the last of those clauses starts, or else the body. */
  readonly clausePlace?: Position;
  /** The goals of the body that held. Tabled calls with the same values share one array. */
  readonly steps: ProofStep[];
}

export interface Proof {
  readonly outcome: Outcome;
  /** As `runAll` gives it. */
  readonly answer?: unknown;
  /** The clauses that were taken in the query itself. */
  readonly clauses: number[];
  readonly steps: ProofStep[];
  /** A limit has left out some steps, or all. */
  readonly isPartial: boolean;
}

const MOST_STEPS = 10_000;
/** A proof of this many steps is read whole even when the time is up. */
const FEWEST_STEPS = 30;
/** Each step has its own copy of a list that it is given. */
const MOST_ITEMS = 2_000_000;
const CELLS_COMPARED = 2000;

/** A step whose values are yet to be read. */
interface Node {
  readonly subject: Subject;
  /** The serial of the derivation that it is part of. */
  readonly before: number;
  readonly isBuiltIn: boolean;
  readonly clauses: Subject[];
  readonly parts: Node[];
}

function treeOf(path: Path, before: number): Node {
  const nodeAround = new Map<Attempt | null, Node>();
  const chosen = new Set<Attempt | null>();
  for (const [attempt, subject] of path) {
    const node = { subject, before, isBuiltIn: attempt.isBuiltIn, clauses: [], parts: [] };
    const around = nodeAround.get(attempt.parent) ?? node;
    // A call that a constraint wakes belongs beside the constraint.
    nodeAround.set(attempt, subject.kind === 'call' ? node : around);
    if (subject.kind === 'clause' && !chosen.has(attempt.parent)) around.clauses.push(subject);
    if (subject.kind === 'clause') chosen.add(attempt.parent);
    else if (around !== node && subject.kind !== 'choice') around.parts.push(node);
  }
  return nodeAround.get(path[0][0]) as Node;
}

const numbersOf = ({ clauses }: Node): number[] => clauses.map(({ number }) => number as number);

/** Reads breadth first, so that a proof which is cut short still has its top. */
class Reader {
  isPartial = false;
  readonly names = new Names();
  readonly #pending: [Node, into: ProofStep[]][] = [];
  readonly #shared = new Map<number, Pick<ProofStep, 'clauses' | 'clausePlace' | 'steps'>>();

  constructor(
    private readonly state: RunState,
    private readonly derivations: Derivations,
  ) {}

  read(root: Node, reruns: Reruns): ProofStep[] {
    const { steps } = this.#bodyOf(root);
    let items = 0;
    for (const [at, [node, into]] of this.#pending.entries()) {
      if (at === MOST_STEPS || (at >= FEWEST_STEPS && (reruns.isLate || items > MOST_ITEMS))) {
        this.isPartial = true;
        break;
      }
      const body = node.subject.kind === 'tabled' ? this.#derivationOf(node) : this.#bodyOf(node);
      const goal = this.names.goal(this.#withRow(node.subject));
      for (const arg of goal.args) if (Array.isArray(arg)) items += arg.length;
      into.push({ ...goal, ...body });
    }
    return steps;
  }

  #withRow(subject: Subject): Subject {
    if (subject.kind !== 'fact') return subject;
    const record = (subject.definition as FactsDefinition).recordFor(this.state, [...subject.args]);
    return record === undefined ? subject : { ...subject, args: [record] };
  }

  #bodyOf(node: Node): Pick<ProofStep, 'clauses' | 'clausePlace' | 'steps'> {
    const steps: ProofStep[] = [];
    for (const part of node.parts) this.#pending.push([part, steps]);
    const { clauses, subject, isBuiltIn } = node;
    const clausePlace = isBuiltIn
      ? undefined
      : (placeOf(clauses.at(-1)?.site) ?? (subject.definition as Partial<Rule> | undefined)?.place);
    return { clauses: numbersOf(node), ...(clausePlace && { clausePlace }), steps };
  }

  #derivationOf(node: Node): Pick<ProofStep, 'clauses' | 'clausePlace' | 'steps'> {
    const { derivations, state } = this;
    const derivation = derivations.find(node.subject, node.before, state);
    if (derivation === undefined) {
      this.isPartial = true;
      return this.#bodyOf(node);
    }
    const { serial, isGround } = derivation;
    const body =
      this.#shared.get(serial) ??
      this.#bodyOf(treeOf(derivations.pathOf(derivation, node.subject.args, state) as Path, serial));
    if (isGround) this.#shared.set(serial, body);
    return body;
  }
}

const textOf = (answer: unknown): string => show(abridged(answer, CELLS_COMPARED));

/** The answer that the query's own search gives at `index`, and how many of those before it look the same. */
function answerAt(index: number, reruns: Reruns): { outcome: Outcome; answer?: unknown; twins: number } {
  const counts = new Map<string, number>();
  const isBest = reruns.asked.best !== undefined;
  let latest = { answer: undefined as unknown, twins: 0 };
  let given = 0;
  const result = reruns.run({
    share: 0.5,
    isEnough(reified) {
      const answer = toAnswer(reified);
      const text = textOf(answer);
      latest = { answer, twins: counts.get(text) ?? 0 };
      counts.set(text, latest.twins + 1);
      return given++ === index && !isBest;
    },
  });
  return result.answers > index && !(isBest && result.isStopped)
    ? { outcome: 'answer', ...latest }
    : { outcome: outcomeOf({ ...result, answers: 0 }), twins: 0 };
}

/** `index` counts from 0. */
export function prove(reruns: Reruns, index: number): Proof {
  const { outcome, answer, twins } = answerAt(index, reruns);
  const none = { outcome, clauses: [], steps: [], isPartial: outcome !== 'none' };
  if (outcome !== 'answer') return none;
  const wanted = textOf(answer);
  let proof: Proof | undefined;
  const search = (share: number, skipped: number, goalFor?: Parameters<Reruns['watch']>[1]['goalFor']): void => {
    const derivations = new Derivations();
    let left = skipped;
    const isEnough = (reified: Reified): boolean => {
      if (textOf(toAnswer(reified)) !== wanted || left-- > 0) return false;
      const state = reified.state as RunState;
      state.budget = reruns.readingBudget();
      const root = treeOf(pathTo(latestMark(state)), Infinity);
      const reader = new Reader(state, derivations);
      // The answer's own variables get the names that they have in it.
      reader.names.value(list(root.subject.args));
      const steps = reader.read(root, reruns);
      proof = { outcome, answer, clauses: numbersOf(root), steps, isPartial: reader.isPartial };
      return true;
    };
    reruns.watch({ exit: (mark) => derivations.note(mark) }, { share, goalFor, isEnough });
  };
  search(0.2, twins);
  // A watched search is slow, but most are short once the answer is filled in.
  if (proof === undefined)
    search(0.6, 0, (query, watcher, variables) =>
      conjunction([equation(answerOf(reruns.asked.question, variables), toTerm(answer)), watcher.watching(query)]),
    );
  return proof ?? { ...none, answer };
}
