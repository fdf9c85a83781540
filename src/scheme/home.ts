import { withTable } from '../data/tabling/index.js';
import { Call } from '../kernel/goals.js';
import { currentEra } from '../kernel/store.js';
import type { Definition, Goal, State } from '../kernel/streams.js';
import { isNewTo } from '../kernel/unify.js';
import { calleesOf } from '../plan/plan.js';
import { Rule, type RuleSource, type Session } from '../plan/rule.js';
import { newPlaceholder } from '../plan/templates.js';
import type { Place, Source } from './errors.js';
import {
  arityOf,
  type Environment,
  freeLocals,
  type GoalForm,
  type Home,
  type Lambda,
  type LastQuery,
  type Local,
} from './expressions.js';
import { lower } from './lower.js';
import { scopeOf, within } from './machine.js';
import { Outside } from './planned-names.js';
import type { Value } from './procedures.js';
import { goalOfProcedure } from './state-passing.js';

/**
 * One session's plans, and so its compiled code. A form inside a procedure has one plan for all the times that it is
 * evaluated, with further parameters: each name from outside that never changes, and then the environment itself.
 */
export class SessionHome implements Home, Session {
  /** It changes whenever a name that a plan relies on does. */
  edition = 0;
  readonly openRuns: Value[][] = [];
  lastQuery: LastQuery | undefined;
  symbolsGenerated = 0;
  readonly #shared = new WeakMap<GoalForm | Lambda, { readonly rule: Rule; readonly lifted: readonly Local[] }>();

  readonly #warned = new WeakMap<Source, Set<number>>();

  constructor(
    readonly write: (text: string) => void,
    private readonly warn: (place: Place, text: string) => void,
  ) {}

  warnOnce(form: Place, text: string, place = form): void {
    const offsets = this.#warned.get(form.source) ?? new Set();
    this.#warned.set(form.source, offsets);
    if (isNewTo(offsets, form.offset)) this.warn(place, text);
  }

  looksAtArguments(relation: Definition, state: State): boolean {
    const reached = new Set([relation]);
    for (const rule of reached) {
      if (!(rule instanceof Rule) || rule.source.session === undefined) continue;
      if (rule.planFor(state).looksAtArguments) return true;
      for (const callee of calleesOf(rule.planFor(state))) reached.add(callee);
    }
    return false;
  }

  goalFor(source: GoalForm | Lambda, env: Environment, args: Value[]): Goal {
    let shared = this.#shared.get(source);
    if (shared === undefined) {
      const fixed = freeLocals(source).filter(({ name, varying }) => !varying.has(name));
      const lifted = [...new Map(fixed.map((local) => [`${local.depth} ${local.index}`, local])).values()];
      shared = { rule: this.#rule(source, new Outside(newPlaceholder(), lifted), Infinity), lifted };
      this.#shared.set(source, shared);
    }
    const values = shared.lifted.map(({ depth, index }) => scopeOf(env, depth).values[index]);
    // A name of a `letrec` may get its value only after the goal is made.
    if (values.includes(undefined)) return new Call(this.#rule(source, new Outside(env), Infinity), args);
    return new Call(shared.rule, [...args, ...(values as Value[]), env]);
  }

  goalOfProcedure(procedure: Value, place: Place): Goal {
    return goalOfProcedure(procedure, place, this);
  }

  definitionOf(relation: Lambda, env: Environment, known: Value[]): Definition {
    const rule = this.#rule(relation, new Outside(env), env.parent === null ? 0 : currentEra(), known);
    return relation.isTabled ? withTable(rule, relation.best) : rule;
  }

  ruleOf(source: GoalForm | Lambda, plan: RuleSource['plan'], era = Infinity): Rule {
    const { name, isRelation, isDeclared } = source as Partial<Lambda>;
    const arity = source.kind === 'lambda' ? arityOf(source) : 0;
    return new Rule({
      name: (isRelation && name) || '',
      arity,
      isPlainFunction: !isDeclared,
      session: this,
      era,
      plan,
    });
  }

  #rule(source: GoalForm | Lambda, outside: Outside, era: number, known: Value[] = []): Rule {
    return this.ruleOf(source, (state) => lower(source, outside, known, within(state, this)), era);
  }
}
