// Turns the plans of relational goals into predicates.
import { disunify, hypothetically } from '../../kernel/disequality.js';
import { Call, Conjunction, Disjunction, Primitive, Suspension } from '../../kernel/goals.js';
import { type Definition, type Goal, State } from '../../kernel/streams.js';
import { GROUND, type Term, type Variable } from '../../kernel/terms.js';
import { isNewTo, unify } from '../../kernel/unify.js';
import { Control, Let, nodesOf, type Plan, subgoalsOf, Unread } from '../../plan/plan.js';
import { substitute } from '../../plan/rebuild.js';
import { Rule } from '../../plan/rule.js';
import { Scope } from '../../plan/scope.js';
import { newPlaceholder, replaceVariables, WILDCARD } from '../../plan/templates.js';
import { canLink } from '../compile/blocks.js';
import type { RunState } from '../state.js';
import { CALLBACKS_OF_PASSING_GOAL, opening, partOf, ruleOf, type Surround } from './parts.js';
import { type Pattern, PatternMaker } from './patterns.js';
import { isShapeTest, Predicate, type Step } from './predicate.js';
import { findDrivers } from './shrinking.js';
import { lateStep, lookUpStep, waitingStep } from './steps.js';

/** Rewrites the parts of a negation or another waiting goal, so that they are reordered too. */
export type Inside = (rule: Rule, control: Goal, around: Surround) => Goal;

const MOST_GOALS_INLINED = 200;
/** The tests before a choice are copied into each of its clauses, unless there are more. */
const MOST_TESTS_COPIED = 40;

const translated = /* @__PURE__ */ new WeakMap<Rule, { readonly plan: Plan; readonly predicate: Predicate }>();

export function predicateOf(rule: Rule, state: RunState, inside: Inside): Predicate {
  const known = translated.get(rule);
  if (known?.plan === rule.planFor(state)) return known.predicate;
  const made = new Map<Rule, Predicate>();
  const link = (callee: Rule): Predicate => {
    const earlier = translated.get(callee);
    if (earlier?.plan === callee.planFor(state)) return earlier.predicate;
    if (!made.has(callee)) made.set(callee, new Predicate(callee));
    return made.get(callee) as Predicate;
  };
  const root = link(rule);
  const shared: Linking = { link, inside, lifted: new Map() };
  for (const [each, predicate] of made) new Translator(each, state, shared).fill(predicate);
  findDrivers([...made.values()], state.budget);
  // Only now, as a limit may have stopped the work halfway.
  for (const [each, predicate] of made) translated.set(each, { plan: each.planFor(state), predicate });
  return root;
}

/** What the translators of one call of `predicateOf` have in common. */
interface Linking {
  link(callee: Rule): Predicate;
  readonly inside: Inside;
  /** The nodes that have become relations of their own. */
  readonly lifted: Map<Goal, [Rule, Variable[]]>;
}

type Invocation = readonly [callee: Predicate | Step, args: readonly Term[]];
type Placed = readonly [node: Goal, scope: Scope];

/** A conjunction, over the translator's variables. */
interface Body {
  readonly tests: Primitive[];
  readonly others: Placed[];
  isAsWritten: boolean;
}

/** The nodes with parts that occur twice. Writing them out could make a small plan exponentially large. */
function sharedNodes(plan: Plan): Set<Goal> {
  const seen = new Set<Goal>();
  const parts = nodesOf(plan).flatMap(subgoalsOf);
  return new Set(parts.filter((part) => !isNewTo(seen, part) && subgoalsOf(part).length > 0));
}

class Translator {
  readonly #store: State;
  readonly #shared: ReadonlySet<Goal>;
  readonly #imports = new Map<Variable, Variable>();

  constructor(
    private readonly rule: Rule,
    private readonly state: RunState,
    private readonly linking: Linking,
  ) {
    this.#store = new State(state.call);
    this.#shared = sharedNodes(rule.planFor(state));
  }

  fill(predicate: Predicate): void {
    const { parameters, body } = this.rule.planFor(this.state);
    const head = this.#store.newVariables(parameters.variables.length);
    const pending = [this.#flatten([body, new Scope(parameters, head, null)], null)];
    const clauses: [Body, Invocation[]][] = [];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      this.state.budget.check();
      const { tests, others } = next;
      const [only, scope] = others.length === 1 && tests.length <= MOST_TESTS_COPIED ? others[0] : [];
      if (only instanceof Disjunction && !this.#shared.has(only)) {
        for (const clause of only.clauses.toReversed()) pending.push(this.#flatten([clause, scope as Scope], next));
      } else {
        clauses.push([next, others.map((other) => this.#invocation(other))]);
      }
    }
    const { outer } = this.rule;
    for (const [outside, variable] of this.#imports) {
      predicate.imports.push(outer === null ? outside : outer.lookUp(outside));
      head.push(variable);
    }
    for (const [each, calls] of clauses) this.#solve(predicate, head, each, calls);
  }

  #flatten(start: Placed, before: Body | null): Body {
    const body: Body = { tests: before?.tests.slice() ?? [], others: [], isAsWritten: before?.isAsWritten ?? true };
    const pending = [start];
    let inlined = 0;
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [node, scope] = next;
      if (node instanceof Primitive) {
        body.isAsWritten &&= body.others.length === 0;
        body.tests.push(new Primitive(node.operation, this.#term(node.left, scope), this.#term(node.right, scope)));
      } else if (this.#shared.has(node)) {
        body.others.push(next);
      } else if (node instanceof Suspension) {
        pending.push([node.goal, scope]);
      } else if (node instanceof Conjunction) {
        for (const part of node.goals.toReversed()) pending.push([part, scope]);
      } else if (node instanceof Let) {
        const values = this.#store.newVariables(node.binder.variables.length);
        pending.push([node.body, new Scope(node.binder, values, scope)]);
      } else if (node instanceof Call && inlined < MOST_GOALS_INLINED && this.#isPlain(node.definition)) {
        const plan = (node.definition as Rule).planFor(this.state);
        const args = node.args.map((arg) => this.#term(arg, scope));
        inlined += nodesOf(plan).length;
        pending.push([plan.body, new Scope(plan.parameters, args, null)]);
      } else {
        body.others.push(next);
      }
    }
    return body;
  }

  /** Inlining a relation such as `conso` shows the shape of the terms in the caller's head. */
  #isPlain(callee: Definition): boolean {
    if (!(callee instanceof Rule) || callee.outer || !canLink(this.rule, callee)) return false;
    const plan = callee.planFor(this.state);
    return (
      sharedNodes(plan).size === 0 &&
      nodesOf(plan).every((node) => {
        if (node instanceof Call) return node.definition !== callee && !(node.definition as Partial<Rule>).outer;
        return [Primitive, Suspension, Conjunction, Let].some((kind) => node instanceof kind);
      })
    );
  }

  #term(template: Term, scope: Scope): Term {
    const store = this.#store;
    const own = (outside: Variable): Variable => {
      if (outside === WILDCARD) return store.newVariable();
      if (!this.#imports.has(outside)) this.#imports.set(outside, store.newVariable());
      return this.#imports.get(outside) as Variable;
    };
    return replaceVariables(scope.fill(template), (owner) => owner !== store.owner && owner !== GROUND, own);
  }

  #invocation([node, scope]: Placed): Invocation {
    const [callee, args] = this.#callee(node, scope);
    return [callee, args.map((arg) => this.#term(arg, scope))];
  }

  #callee(node: Goal, scope: Scope): Invocation {
    const { rule } = this;
    const { link, inside, lifted } = this.linking;
    if (node instanceof Call) {
      const { definition, args } = node;
      if (!(definition instanceof Rule)) return [lookUpStep(definition), args];
      const callee = definition.seenFrom(rule.outer);
      if (!callee.outer?.isTracing && canLink(rule, callee)) return [link(callee), args];
    } else if (node instanceof Control && !(node instanceof Let)) {
      const [part, args] = partOf(rule, inside(rule, node, scope), scope);
      return [waitingStep(part), args];
    } else if (!(node instanceof Unread)) {
      if (lifted.get(node)?.[0].outer !== rule.outer) lifted.set(node, partOf(rule, node, scope));
      const [part, args] = lifted.get(node) as [Rule, Variable[]];
      return [link(part), args];
    }
    const isEndless = node instanceof Unread;
    const asCall = (goal: Goal, state: RunState): Goal => new Call(ruleOf(goal, state, CALLBACKS_OF_PASSING_GOAL), []);
    const [part, args] = partOf(rule, isEndless ? opening(node, asCall) : node, scope);
    return [lateStep(part, isEndless, (callee, state) => predicateOf(callee, state, inside)), args];
  }

  /** Adds the clause, unless its equations have no solution. */
  #solve(
    predicate: Predicate,
    head: readonly Term[],
    { tests: all, isAsWritten }: Body,
    calls: readonly Invocation[],
  ): void {
    const store = this.#store;
    hypothetically(store, () => {
      if (!all.every(({ operation, left, right }) => operation !== unify || unify(store, left, right))) return;
      const maker = new PatternMaker();
      // A copy, as the next clause binds the same variables.
      const copies = new Map<Variable, Variable>();
      const copy = (variable: Variable): Variable => {
        if (!copies.has(variable)) copies.set(variable, newPlaceholder());
        return copies.get(variable) as Variable;
      };
      const solved = (term: Term, isGlanced = false): Pattern => maker.of(substitute(term, copy), isGlanced);
      predicate.clauses.push({
        head: head.map((term) => solved(term, true)),
        isAsWritten,
        takesApart: all.some(({ operation }) => isShapeTest(operation)),
        compared: maker.compared,
        tests: all
          .filter(({ operation }) => operation !== unify)
          .map(({ operation, left, right }) => ({
            operation,
            left: solved(left, operation === disunify || isShapeTest(operation)),
            right: solved(right, operation === disunify),
          })),
        subgoals: calls
          .toReversed()
          .map(([callee, args]) => ({ callee, args: args.map((arg) => solved(arg)), isRecursive: false })),
      });
    });
  }
}
