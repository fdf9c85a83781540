import { Goal } from '../kernel/streams.js';
import { itemsOf } from '../kernel/terms.js';
import { residuesOf } from '../language/residues.js';
import { answersTo, constraintLists, noteQuery } from './answers.js';
import { Closure } from './closure.js';
import { type Place, SchemeError, VariableMisused } from './errors.js';
import type { Scope } from './expander.js';
import { type Expression, type Lambda, type Runtime, TOP_LEVEL } from './expressions.js';
import { blame } from './faults.js';
import type { Globals } from './globals.js';
import { blankName, expectName, nameOf } from './identifiers.js';
import { standardProcedures } from './library/standard.js';
import { evaluate } from './machine.js';
import { Builtin, type Value } from './procedures.js';
import { atomAt, type Syntax } from './syntax.js';

/** A goal typed at a prompt, whose answers are found on request. */
export interface OpenQuery {
  /** With none, each answer only says that the goal holds. */
  readonly variables: string[];
  readonly steps: number;
  next(): { values: Value[]; constraints: Value[] } | null;
}

// In these, a name without a value is a mistake or is yet to be defined.
const NEVER_QUERIES =
  /^(def|run(\*|\d*)$|m(in|ax)imize$|time$|test|set!$|lambda|\u03bb$|begin$|include$|module\+$|let(rec)?-syntax$)/;

interface Unknowns {
  readonly unknowns: Syntax[];
  readonly blanks: Syntax[];
  /** The form in the scope that was given, unless it can be no query. */
  readonly expression?: Expression;
}

/** The names without a value that a form uses other than as procedures, in the order of the text; each `_` apart. */
export function unknownsIn(form: Syntax, scope: Scope): Unknowns {
  const head = scope.rewritten(form).items?.[0];
  if (head === undefined || (scope.specialForm(head) && NEVER_QUERIES.test(nameOf(head) ?? '')))
    return { unknowns: [], blanks: [] };
  const used: Syntax[] = [];
  scope.expansion.onOperand = (name) => used.push(name);
  const expression = blame(form, () => scope.expand(form));
  const unknown = used.filter((name) => scope.expansion.globals.get(expectName(name)).value === undefined);
  unknown.push(...wordsGivenToRelation(form, scope));
  unknown.sort((a, b) => a.offset - b.offset);
  const blanks = unknown.filter((name) => nameOf(name) === '_');
  return {
    expression,
    unknowns: distinct(unknown.filter((name) => !blanks.includes(name))),
    blanks: distinct(blanks.map((blank) => atomAt(blank, Symbol.for(blankName(blank))))),
  };
}

function distinct(names: Syntax[]): Syntax[] {
  return names.filter((name, at) => names.findIndex((other) => other.value === name.value) === at);
}

/** In `(appendo x list '(1))`, `list` is meant as a variable, though Scheme has a procedure of that name. */
function wordsGivenToRelation(form: Syntax, scope: Scope): Syntax[] {
  const [head, ...operands] = form.items ?? [];
  const meaning = (name: Syntax): Value | undefined => scope.expansion.globals.get(nameOf(name) ?? '').value;
  if (!isRelation(meaning(head))) return [];
  return operands.filter((name) => /^[a-z]+$/.test(nameOf(name) ?? '') && isStandard(meaning(name)));
}

function isStandard(value: Value | undefined): boolean {
  return value instanceof Builtin && standardProcedures.includes(value.spec);
}

/** A procedure that only hands its parameters on to a relation counts as one too. */
export function isRelation(value: Value | undefined, seen = new Set<Value>()): boolean {
  if (!(value instanceof Closure))
    return value instanceof Builtin && value.spec.conduct === 'builds' && !isStandard(value);
  const { body } = value.lambda;
  if (value.lambda.isRelation) return true;
  if (body.kind !== 'call' || seen.has(value) || body.parts.some((part) => 'parts' in part)) return false;
  return body.parts[0].kind === 'global' && isRelation(body.parts[0].global.value, seen.add(value));
}

export function takesTerms(value: Value | undefined): boolean {
  return isRelation(value) && !(value instanceof Builtin && value.spec.goalCount);
}

export function openQuery(goal: Expression, unknowns: Syntax[], runtime: Runtime, globals: Globals): OpenQuery {
  const variables = unknowns.map(expectName);
  const body = (values: Value[]): Goal => {
    let value: Value = false;
    try {
      value = evaluate(goal, { values, parent: TOP_LEVEL }, runtime);
    } catch (error) {
      if (!(error instanceof VariableMisused)) throw error;
    }
    if (value instanceof Goal) return value;
    // It was no query after all, so the first unknown is a plain mistake.
    throw new SchemeError(globals.explainMissing(variables[0]), unknowns[0]);
  };
  return queryOver(variables, goal, body, runtime, goal.place);
}

/** `body` gives the goal of an expression in a scope of the variables. */
export function queryOver(
  variables: string[],
  goal: Expression,
  body: (values: Value[]) => Goal,
  runtime: Runtime,
  place: Place,
): OpenQuery {
  const count = variables.length;
  const answers = answersTo({ count, body }, runtime);
  // As a plan, its goals have places.
  const plan: Lambda = {
    kind: 'lambda',
    place,
    name: '',
    required: count,
    variadic: false,
    isRelation: false,
    hasState: false,
    body: goal,
  };
  const { home } = runtime;
  const question = { count, body: (values: Value[]) => home.goalFor(plan, TOP_LEVEL, values) };
  const noted = noteQuery({ question, most: 0 }, variables, runtime);
  let waitingSince = performance.now();
  return {
    variables,
    get steps() {
      return runtime.budget.steps;
    },
    next: () =>
      blame(place, () => {
        runtime.budget.resumeAfter(performance.now() - waitingSince);
        Object.assign(noted, { most: noted.answers + 1, isUnderWay: true });
        const { value: answer } = answers.next();
        Object.assign(noted, { answers: noted.answers + Number(answer !== undefined), isUnderWay: false });
        waitingSince = performance.now();
        if (answer === undefined) return null;
        const values = variables.length === 1 ? [answer.term] : itemsOf(answer.term);
        return { values, constraints: constraintLists(residuesOf(answer, runtime.budget)) };
      }),
  };
}
