// Decides which relations to compile and when, and keeps their code.
import { interpretCall } from '../../kernel/goals.js';
import type { Definition, Frame, State, Stream } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import { emit, type Link } from './emit.js';
import { type Block, planRelation, type Survey } from './plan.js';
import { argumentsOf, type Code, frameFor } from './runtime.js';

/** Not public: the tests change it to compile later or never. */
export const compilation = { afterCalls: 0 };

// A relation that is defined during a run is often used once, and compiling costs about as much as this many calls.
const CALLS_OF_PASSING_RELATION = 200;

class Entry implements Link {
  code: Code = (state, frame) => this.call(state, argumentsOf(frame, this.definition.arity), frame.next, 0);
  #isTried = false;
  #isCompiled = false;
  #calls = 0;
  #surveyed: Survey | undefined;

  constructor(private readonly definition: Definition) {}

  /** The relation on its own, with no call inlined. */
  get survey(): Survey {
    this.#surveyed ??= planRelation(this.definition, () => false);
    return this.#surveyed;
  }

  call(state: State, args: Term[], next: Frame, chain: number): Stream {
    const isPassing = this.definition.era >= state.owner;
    if (!this.#isTried && this.#calls++ >= compilation.afterCalls + (isPassing ? CALLS_OF_PASSING_RELATION : 0)) {
      this.#compile();
      this.#isTried = true;
    }
    return this.#isCompiled
      ? frameFor(this.code, next, args).resume(state)
      : interpretCall(state, this.definition, args, next, chain);
  }

  #compile(): void {
    if (!canGenerateCode || this.survey.plan === null || reachesInspection(this.definition)) return;
    const plan = planRelation(this.definition, isWorthInlining).plan ?? this.survey.plan;
    // The interpreter counts calls that never suspend, so that an endless chain of them starves no one.
    if (plan.body.call !== undefined && plan.body.steps.length === 0) return;
    try {
      this.code = emit(plan, entryOf);
      this.#isCompiled = true;
    } catch (error) {
      if ((error as Error).name !== 'EvalError') throw error;
      canGenerateCode = false;
    }
  }
}

let canGenerateCode = true;
let entries = new WeakMap<Definition, Entry>();

function entryOf(definition: Definition): Entry {
  let entry = entries.get(definition);
  if (entry === undefined) {
    entry = new Entry(definition);
    entries.set(definition, entry);
  }
  return entry;
}

/** Compiled code passes values where there were variables, which only a body that looks at its arguments could tell. */
function reachesInspection(definition: Definition): boolean {
  const reached = new Set([definition]);
  for (const caller of reached) {
    const { callees, mayInspect } = entryOf(caller).survey;
    if (mayInspect) return true;
    for (const callee of callees) reached.add(callee);
  }
  return false;
}

function hasChoice({ clauses, rest }: Block): boolean {
  return clauses !== undefined || rest.some(hasChoice);
}

/** Inlining a relation that makes no choice lets a clause see at once that it fails. */
function isWorthInlining(callee: Definition): boolean {
  const { plan, callees } = entryOf(callee).survey;
  return plan !== null && !hasChoice(plan.body) && !callees.has(callee);
}

export function compilingCall(state: State, definition: Definition, args: Term[], next: Frame, chain: number): Stream {
  return entryOf(definition).call(state, args, next, chain);
}

/** For when something that a compiled body has read is redefined. */
export function forgetCompiledCode(): void {
  entries = new WeakMap();
}
