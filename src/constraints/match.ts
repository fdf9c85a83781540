// A match is a `conde` with a `fresh` for each clause, so plans and the compiler need to know nothing of it.
import { conjunction, Disjunction, equation, Fresh, SUCCEED, Suspension } from '../kernel/goals.js';
import { Goal, type State } from '../kernel/streams.js';
import { isPair, pair, Struct, type Term, type Variable } from '../kernel/terms.js';
import { checkArity, describe, parameterCount, toArgument, toGoal } from '../language/checks.js';
import { plural } from '../language/plural.js';
import type { Term as Argument, Goals, Untyped, Var, Vars } from '../language/types.js';
import { toTerm } from '../language/values.js';
import { placedLike, spellings } from '../plan/places.js';
import { rebuild } from '../plan/rebuild.js';
import { currentScope } from '../plan/scope.js';
import { WILDCARD } from '../plan/templates.js';
import { here } from '../plan/trace.js';
import type { FieldVariables, KnownKeys, Parts } from './match-types.js';
import { hasFields, type Loose, resembles, type SomeFields } from './partial.js';

/** A goal that holds for each clause that does. `with` gives a new one, with one more clause. */
export interface Match<T = Untyped> extends Goal {
  /** `.with((x, rest) => [cons(x, cons(x, rest)), goal])`: new variables, then a pattern and its goals, as in `matche`. */
  with<Types extends unknown[] = Untyped[]>(
    clause: (...variables: Vars<Types>) => readonly [pattern: Loose<T>, ...goals: Goals[]],
  ): Match<T>;
  /**
   * `.with({ kind: 'call' }, ({ callee }) => goal)`, `.with(cons(_, _), (head, tail) => goal)`, `.with([], goal)`.
   * The callback is given the fields of each record in the pattern, and a variable for each `_` outside records.
   */
  with<const Pattern extends Loose<T>>(
    pattern: Pattern & NoInfer<KnownKeys<T, Pattern>>,
    body?: Goals | ((...parts: Parts<T, Pattern>) => Goals),
  ): Match<T>;
  /** `.with<ts.Block>({ kind }, ({ statements }) => goal)`: names the member, where the subject's type is no union. */
  with<Member extends T = never>(
    pattern: NoInfer<[Member] extends [never] ? never : SomeFields<Member>>,
    body: NoInfer<(fields: FieldVariables<Member>) => Goals>,
  ): Match<T>;
}

type Callback = (...args: unknown[]) => unknown;

/** A record in a pattern. It must also have each key that the clause's callback reads. */
class RecordPart {
  private readonly read = new Map<string, Variable>();
  private isClosed = false;

  constructor(
    private readonly state: State,
    readonly variable: Variable,
    private readonly pattern: Struct,
  ) {}

  fields(): object {
    const refuseWhole = (): never => {
      throw new TypeError(
        'a clause of match is given the fields of a record, not the record: name those that it needs',
      );
    };
    const get = (_target: object, key: string | symbol): unknown =>
      typeof key === 'string' ? this.field(key) : undefined;
    return new Proxy({}, { get, ownKeys: refuseWhole });
  }

  /** The written pattern comes first, so that a wrong tag fails before anything is built. */
  close(): Goal[] {
    const { variable, pattern, read } = this;
    this.isClosed = true;
    const spelt = (make: typeof resembles, fields: Struct): Goal => {
      const goal = make(variable, fields);
      if (currentScope()?.placesLeft) spellings.set(goal, { name: 'partial', args: [variable, fields] });
      return goal;
    };
    const others = read.size === 0 ? [] : [spelt(hasFields, toTerm(Object.fromEntries(read)) as Struct)];
    return [spelt(resembles, pattern), ...others];
  }

  private field(key: string): Variable {
    if (!this.read.has(key)) {
      if (this.isClosed)
        throw new TypeError(`the field ${describe(key)} is read too late for match: write ({ ${key} }) => goal`);
      this.read.set(key, this.state.newVariable());
    }
    return this.read.get(key) as Variable;
  }
}

/** A pattern in one use of its clause. Its `shape` has a new variable in place of each record and each `_`. */
class OpenPattern {
  private readonly shape: Term;
  private readonly parts: (Variable | RecordPart)[] = [];

  constructor(state: State, pattern: Term) {
    this.shape = rebuild<Term, Term>(pattern, {
      open: (node) => (isPair(node) ? [node.head, node.tail] : null),
      leaf: (node) => {
        if (node !== WILDCARD && !(node instanceof Struct)) return node;
        const variable = state.newVariable();
        this.parts.push(node instanceof Struct ? new RecordPart(state, variable, node) : variable);
        return variable;
      },
      close: (_node, [head, tail]) => pair(head, tail),
      unshared: () => true,
    });
  }

  callbackArguments(): unknown[] {
    return this.parts.map((part) => (part instanceof RecordPart ? part.fields() : part));
  }

  /** Several subjects get an equation each, which lets the compiler rule a clause out at first sight. */
  goalsFor(subject: Term): Goal[] {
    const goals: Goal[] = [];
    let subjects = subject;
    let shapes = this.shape;
    for (; isPair(subjects) && isPair(shapes); subjects = subjects.tail, shapes = shapes.tail)
      goals.push(equation(subjects.head, shapes.head));
    if (subjects !== shapes) goals.push(equation(subjects, shapes));
    return goals.concat(this.parts.flatMap((part) => (part instanceof RecordPart ? part.close() : [])));
  }
}

/** How a clause is read, each time that it is entered. */
interface Clause {
  readonly variableCount: number;
  open(variables: Variable[], state: State): [pattern: OpenPattern, body: Goal];
}

function clauseOfCallback(callback: Callback, name: string): Clause {
  return {
    variableCount: parameterCount(name, callback),
    open(variables, state) {
      const result = callback(...variables);
      if (!Array.isArray(result) || result.length === 0)
        throw new TypeError(`${name} must return [pattern, goal, …], but returned ${describe(result)}`);
      const [pattern, ...goals] = result;
      if (pattern instanceof Goal)
        throw new TypeError(`the result of ${name} must start with a pattern, but starts with a goal`);
      return [new OpenPattern(state, toTerm(pattern)), toGoal(goals, `the goals of ${name}`)];
    },
  };
}

function clauseOfPattern(written: unknown, body: unknown, name: string): Clause {
  const pattern = toArgument(name, written, 0);
  const plainGoal = typeof body === 'function' ? null : toGoal(body, `the body of ${name}`);
  return {
    variableCount: 0,
    open(_none, state) {
      const opened = new OpenPattern(state, pattern);
      return [opened, plainGoal ?? goalOfCallback(body as Callback, opened.callbackArguments(), name)];
    },
  };
}

function goalOfCallback(callback: Callback, parts: unknown[], name: string): Goal {
  const { length } = callback;
  // The inner names would be read from the variable's own object.
  if (/^[^(]*\([^)]*:\s*\{/.test(String(callback).split('=>', 1)[0])) {
    throw new TypeError(`${name} takes a field apart in its parameters, but a field is a variable: match it in turn`);
  }
  if (length <= parts.length) return toGoal(callback(...parts), `the result of ${name}`);
  throw new TypeError(
    `${name} takes ${length} ${plural(length, 'parameter')}, but its pattern gives ${parts.length}: ` +
      'one for each record, and one for each _ outside records',
  );
}

function readClause(args: readonly unknown[], name: string): Clause {
  if (args.length === 0 || args.length > 2)
    throw new TypeError(`${name} takes a pattern and a body, but was given ${args.length} arguments`);
  const [first, body] = args;
  if (typeof first !== 'function') return clauseOfPattern(first, args.length === 2 ? body : SUCCEED, name);
  if (args.length === 1) return clauseOfCallback(first as Callback, name);
  throw new TypeError(`${name} takes a pattern and a body, or one function that returns [pattern, goal, …]`);
}

class Matching extends Suspension {
  constructor(
    private readonly subject: Term,
    private readonly clauses: readonly Goal[],
  ) {
    super(new Disjunction(clauses));
  }

  with(...args: unknown[]): Matching {
    const { subject, clauses } = this;
    const { variableCount, open } = readClause(args, `clause ${clauses.length + 1} of match`);
    const goalFor = (variables: Variable[], state: State): Goal => {
      const [pattern, body] = open(variables, state);
      const tests = pattern.goalsFor(subject).map((test) => placedLike(clause, test));
      return conjunction([...tests, body]);
    };
    const clause = here(new Suspension(new Fresh(variableCount, goalFor)));
    return placedLike(this, new Matching(subject, [...clauses, clause]));
  }
}

/** `match(node).with({ kind: 'call' }, ({ callee }) => goal).with(…)`: a `conde` with a clause for each pattern. */
export function match<T = Untyped>(subject: Var<T>): Match<T>;
/** `match([a, b]).with([[], _], (rest) => goal)`: several subjects. */
export function match<Types extends unknown[]>(
  subjects: readonly [...{ [At in keyof Types]: Argument<Types[At]> }],
): Match<Types>;
export function match<T = Untyped>(subject: Argument<T>): Match<T>;
export function match(...args: unknown[]): Goal {
  checkArity('match', 1, args);
  return here(new Matching(toArgument('match', args[0], 0), []));
}
