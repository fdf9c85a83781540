import type { Best } from '../data/tabling/options.js';
import type { Asked } from '../debug/reruns.js';
import type { Definition, Goal } from '../kernel/streams.js';
import { list, UNDEFINED } from '../kernel/terms.js';
import type { Plan } from '../plan/plan.js';
import type { Engine } from '../search/state.js';
import type { Place } from './errors.js';
import type { Global } from './globals.js';
import type { Context, Value } from './procedures.js';

/** The values of one scope's names. One that is not defined yet is `undefined`. */
export interface Environment {
  readonly values: (Value | undefined)[];
  readonly parent: Environment | null;
}

/** A query that no other run is around, and how far it has come. */
export interface LastQuery extends Asked {
  readonly variables: readonly string[];
  /** The session's, when it began. */
  readonly edition: number;
  most: number;
  answers: number;
  /** It is still true after a stop. */
  isUnderWay: boolean;
}

/** What a session keeps for all its evaluations. */
export interface Home {
  readonly edition: number;
  readonly write: (text: string) => void;
  /** The answers of each `run` that is under way, outermost first. */
  readonly openRuns: Value[][];
  lastQuery: LastQuery | undefined;
  symbolsGenerated: number;
  /** Warns at `place`, unless the form has had its warning. */
  warnOnce(form: Place, text: string, place?: Place): void;
  /** The goal of a goal form, or of a relation for `args`. */
  goalFor(source: GoalForm | Lambda, env: Environment, args: Value[]): Goal;
  /** The goal of a procedure of a state. */
  goalOfProcedure(procedure: Value, place: Place): Goal;
  /** A relation with a plan of its own, in which the names of `env` are constants, as are the `known` procedures. */
  definitionOf(relation: Lambda, env: Environment, known: Value[]): Definition;
  /** A relation whose plan is made as part of another's. */
  ruleOf(relation: Lambda, plan: () => Plan): Definition;
}

/** What an evaluation runs under. A `run` inside it uses the same budget and engine. */
export interface Runtime extends Context {
  readonly engine: Engine;
  readonly home: Home;
}

/** A program with its syntax checked and its names resolved. */
export type Expression = Constant | Reference | Lambda | GoalForm | Native | Compound;

type Constant = { readonly kind: 'constant'; readonly place: Place; readonly value: Value };

export type Reference =
  Local | { readonly kind: 'global'; readonly place: Place; readonly global: Global; explainMissing(): string };

export interface Local {
  readonly kind: 'local';
  readonly place: Place;
  readonly name: string;
  readonly depth: number;
  readonly index: number;
  readonly varying: Set<string>;
}

/** One of miniKanren's own forms. It is never evaluated, but lowered to a plan. */
export interface GoalForm {
  readonly kind: 'goal';
  readonly place: Place;
  /** `all` is a bare conjunction. It, `fresh`, `project` and `when`, the body of a `wheno`, have one clause. */
  readonly form: 'all' | 'fresh' | 'project' | 'when' | 'conde' | 'conda' | 'condu';
  readonly clauses: readonly (readonly Expression[])[];
  /** The scope that the goals are in: new variables, or the present values of `sources`. */
  readonly scope?: { readonly count: number; readonly sources: readonly Expression[]; readonly hasState: boolean };
}

export interface Native {
  readonly kind: 'native';
  readonly place: Place;
  /** The expressions that it evaluates. */
  readonly operands: readonly Expression[];
  evaluate(env: Environment, runtime: Runtime): Value;
}

export interface Lambda {
  readonly kind: 'lambda';
  readonly place: Place;
  readonly name: string;
  readonly required: number;
  readonly variadic: boolean;
  /** Calling it gives a goal at once, and the body runs when the search reaches that goal. */
  readonly isRelation: boolean;
  /** Set by `defrel`, the one form that suspends in the book's search. */
  readonly isDeclared?: boolean;
  readonly isTabled?: boolean;
  /** Set if its table keeps only the best. */
  readonly best?: Best;
  /** Some `set!` or definition changes one of its parameters. */
  readonly hasState: boolean;
  readonly body: Expression;
}

/** A rest parameter counts as one. */
export const arityOf = ({ required, variadic }: Lambda): number => required + Number(variadic);

export const takes = ({ required, variadic }: Lambda, count: number): boolean =>
  count === required || (variadic && count > required);

/** Makes the arguments of a call one for each parameter. */
export function packed({ required, variadic }: Lambda, args: Value[]): Value[] {
  if (variadic) args.push(list(args.splice(required)));
  return args;
}

/** An expression that needs the values of its `parts`, from the left; all but `call` may stop early. */
export type Compound = {
  readonly place: Place;
  readonly parts: readonly Expression[];
  /** The `cond` that it is a clause of, unless its test is a local name, which may well be a goal or #f. */
  readonly cond?: Place;
  /** The procedure of the named `let` that it gives, which is inside a scope that holds only its name. */
  readonly loop?: Lambda;
} & (
  | { readonly kind: 'if' | 'and' | 'or' | 'sequence' | 'call' }
  | { readonly kind: 'define' | 'set'; readonly target: Reference }
);

/** The names from outside an expression that it uses, with their depths as seen from there. */
export function freeLocals(whole: Expression): Local[] {
  const found: Local[] = [];
  const pending: [Expression, scopes: number][] = [[whole, 0]];
  for (const [expression, scopes] of pending) {
    const visit = (parts: readonly Expression[], more = 0): void => {
      for (const part of parts) pending.push([part, scopes + more]);
    };
    if (expression.kind === 'local' && expression.depth >= scopes)
      found.push({ ...expression, depth: expression.depth - scopes });
    if (expression.kind === 'lambda') visit([expression.body], 1);
    if (expression.kind === 'native') visit(expression.operands);
    if ('parts' in expression)
      visit('target' in expression ? [expression.target, ...expression.parts] : expression.parts);
    if (expression.kind !== 'goal') continue;
    visit(expression.scope?.sources ?? []);
    visit(expression.clauses.flat(), expression.scope ? 1 : 0);
  }
  return found;
}

export const TOP_LEVEL: Environment = { values: [], parent: null };

export function constant(place: Place, value: Value): Expression {
  return { kind: 'constant', place, value };
}

export function native(place: Place, operands: readonly Expression[], evaluate: Native['evaluate']): Expression {
  return { kind: 'native', place, operands, evaluate };
}

export function sequence(place: Place, parts: readonly Expression[]): Expression {
  return parts.length > 1 ? { kind: 'sequence', place, parts } : (parts[0] ?? constant(place, UNDEFINED));
}

export function callOf(place: Place, procedure: Value, args: readonly Expression[]): Expression {
  return { kind: 'call', place, parts: [constant(place, procedure), ...args] };
}
