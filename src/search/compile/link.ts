// Decides which relations to compile and when. A relation's code is kept on the relation, and goes when its plan does.
import { interpretCall } from '../../kernel/goals.js';
import type { Definition, Frame, State, Stream } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import type { Plan } from '../../plan/plan.js';
import { Rule } from '../../plan/rule.js';
import { ownerOfCode, sampleCall, sampling } from '../samples.js';
import type { RunState } from '../state.js';
import { canLink, flatten } from './blocks.js';
import { emit } from './emit.js';
import { argumentsIn, type Code, frameFor, type Link } from './frames.js';

// A relation that is defined during a run is often used once, and compiling costs about as much as this many calls.
const CALLS_OF_OCCASIONAL_RULE = 200;

/** A fact about the page or process, found out at the first try. */
let canGenerateCode = true;

export const generatesCode = (): boolean => canGenerateCode;

function interpreting(definition: Definition, count = definition.arity): Code {
  return (state, next, ...slots) => state.call(state, definition, argumentsIn(slots, count), next, 0);
}

export class RuleCode implements Link {
  code: Code;
  isCompiled = false;
  #isTried = false;
  #calls = 0;

  constructor(
    readonly rule: Rule,
    { parameters }: Plan,
  ) {
    this.code = interpreting(rule, parameters.variables.length);
  }

  isDue(calls: number, state: State): boolean {
    const { era } = this.rule.source;
    // A race counts steps, which must not depend on how often earlier runs have used a Scheme form.
    if (era === Infinity && (state as RunState).lane === 'written') return calls >= 0;
    return calls >= (era >= state.owner ? CALLS_OF_OCCASIONAL_RULE : 0);
  }

  call(state: State, args: Term[], next: Frame, chain: number): Stream {
    if (!this.#isTried && this.isDue(this.#calls++, state)) {
      this.#compile(state);
      this.#isTried = true;
    }
    return this.isCompiled
      ? frameFor(this.code, next, args).resume(state)
      : interpretCall(state, this.rule, args, next, chain);
  }

  #compile(state: State): void {
    const blocks = canGenerateCode ? flatten(this.rule, state) : null;
    if (!blocks) return;
    // The interpreter counts calls that never suspend, so that an endless chain of them starves no one.
    if (blocks.body.call && blocks.body.steps.every((step) => step !== 'suspend' && 'local' in step)) return;
    const linkTo = (callee: Definition): Link =>
      callee instanceof Rule && canLink(this.rule, callee)
        ? codeOf(callee, state)
        : { code: (callee as Partial<Link>).code ?? interpreting(callee) };
    try {
      const codes = emit(blocks, linkTo);
      for (const code of codes) ownerOfCode.set(code, this.rule);
      this.code = codes[0];
      this.isCompiled = true;
    } catch (error) {
      if ((error as Error).name !== 'EvalError') throw error;
      canGenerateCode = false;
    }
  }
}

function codeOf(rule: Rule, state: State): RuleCode {
  const plan = rule.planFor(state);
  rule.derived ??= new RuleCode(rule, plan);
  return rule.derived as RuleCode;
}

export function compilingCall(state: State, definition: Definition, args: Term[], next: Frame, chain: number): Stream {
  if (sampling.due !== null) sampleCall(definition);
  return definition instanceof Rule
    ? codeOf(definition, state).call(state, args, next, chain)
    : interpretCall(state, definition, args, next, chain);
}
