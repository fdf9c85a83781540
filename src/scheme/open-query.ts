import { Goal } from '../kernel/streams.js';
import { itemsOf } from '../kernel/terms.js';
import { residuesOf } from '../language/residues.js';
import { answersTo, constraintLists } from './answers.js';
import { Closure } from './closure.js';
import { type Place, SchemeError, VariableMisused } from './errors.js';
import type { Scope } from './expander.js';
import { type Expression, type Runtime, TOP_LEVEL } from './expressions.js';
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

/** The names without a value that a form uses other than as procedures, in the order of the text; each `_` apart. */
export function unknownsIn(form: Syntax, scope: Scope): { unknowns: Syntax[]; blanks: Syntax[] } {
  const head = scope.rewritten(form).items?.[0];
  if (head === undefined || (scope.specialForm(head) && NEVER_QUERIES.test(nameOf(head) ?? '')))
    return { unknowns: [], blanks: [] };
  const used: Syntax[] = [];
  scope.expansion.onOperand = (name) => used.push(name);
  blame(form, () => scope.expand(form));
  const unknown = used.filter((name) => scope.expansion.globals.get(expectName(name)).value === undefined);
  unknown.push(...wordsGivenToRelation(form, scope));
  unknown.sort((a, b) => a.offset - b.offset);
  const blanks = unknown.filter((name) => nameOf(name) === '_');
  return {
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
  return queryOver(variables, body, runtime, goal.place);
}

export function queryOver(
  variables: string[],
  body: (values: Value[]) => Goal,
  runtime: Runtime,
  place: Place,
): OpenQuery {
  const answers = answersTo({ count: variables.length, body }, runtime);
  let waitingSince = performance.now();
  return {
    variables,
    get steps() {
      return runtime.budget.steps;
    },
    next: () =>
      blame(place, () => {
        runtime.budget.resumeAfter(performance.now() - waitingSince);
        const { value: answer } = answers.next();
        waitingSince = performance.now();
        if (answer === undefined) return null;
        const values = variables.length === 1 ? [answer.term] : itemsOf(answer.term);
        return { values, constraints: constraintLists(residuesOf(answer, runtime.budget)) };
      }),
  };
}
