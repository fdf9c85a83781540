import { equation } from '../../kernel/goals.js';
import { NIL } from '../../kernel/terms.js';
import { SchemeError } from '../errors.js';
import type { Scope, SpecialForm } from '../expander.js';
import { callOf, constant, type Expression, type GoalForm } from '../expressions.js';
import { expectName, isBracketed, keyOf, nameOf } from '../identifiers.js';
import { builds } from '../library/arguments.js';
import { Builtin } from '../procedures.js';
import { atomAt, expectList, listAt, type Syntax } from '../syntax.js';
import { defineRelation, scopedForm } from './goals.js';
import { prepend, template } from './quotation.js';

const SUBJECTS = Symbol.for(' subjects');
const BUILDERS = ['list', 'cons'];

const matches = new Builtin(
  builds('(matche pattern subjects)', '', ([pattern, subjects]) => equation(pattern, subjects)),
);

/** A hole is `,name`, `,??` or `,_` for anything, or `,(? constraint name)`. */
function readHole(hole: Syntax, number: number): { binder: Syntax; constraint?: Syntax } {
  const guarded = hole.items?.length === 3 && nameOf(hole.items[0]) === '?' ? hole.items : undefined;
  const binder = guarded?.[2] ?? hole;
  const isWildcard = ['??', '_'].includes(expectName(binder));
  return { binder: isWildcard ? atomAt(hole, Symbol.for(` ${number}`)) : binder, constraint: guarded?.[1] };
}

function expandClause(
  scope: Scope,
  subjects: readonly Syntax[],
  patterns: readonly Syntax[],
  goals: Syntax[],
  place: Syntax,
): Expression {
  // A name that repeats is made where it last appears, as in faster-miniKanren.
  const binders = new Map<string, Syntax>();
  const constraints: Syntax[] = [];
  const holes: Syntax[] = [];
  for (const [at, pattern] of patterns.entries()) {
    template(scope, pattern, (hole) => {
      const { binder, constraint } = readHole(hole, holes.length);
      holes.push(binder);
      if (constraint !== undefined) constraints.push(listAt(hole, [constraint, binder]));
      if (nameOf(subjects[at]) === undefined || keyOf(binder) !== keyOf(subjects[at])) {
        binders.delete(keyOf(binder));
        binders.set(keyOf(binder), binder);
      } else if (hole !== pattern.items?.[1] || nameOf(pattern.items[0]) !== 'unquote') {
        throw new SchemeError(`${nameOf(binder)} cannot be matched against a pattern that holds it`, hole);
      }
      return constant(hole, NIL);
    });
  }
  return scopedForm(scope, place, [...binders.values()], (inner) => {
    const shapes = patterns.map((pattern) => template(inner, pattern, () => inner.expand(holes.shift() as Syntax)));
    const match = callOf(place, matches, [listOf(place, shapes), inner.expand(atomAt(place, SUBJECTS))]);
    return [...inner.expandAll(constraints), match, ...inner.expandAll(goals)];
  });
}

function listOf(place: Syntax, items: readonly Expression[]): Expression {
  return callOf(place, prepend, [...items, constant(place, NIL)]);
}

/** `(x y)` is two terms, but `x`, a quotation and a call such as `(cons x y)` are one. */
function isExpression(scope: Scope, { items }: Syntax): boolean {
  if (items === null || scope.specialForm(items[0]) !== undefined) return true;
  const head = nameOf(items[0]) === undefined ? undefined : scope.resolve(items[0]);
  return head?.kind === 'global' && head.global.value instanceof Builtin && BUILDERS.includes(head.global.name);
}

function expandMatche(
  scope: Scope,
  form: Syntax,
  subject: Syntax,
  clauses: readonly Syntax[],
  choice: GoalForm['form'] = 'conde',
): Expression {
  const isOneTerm = isExpression(scope, subject);
  const subjects = isOneTerm ? [subject] : expectList(subject, 'a list of terms');
  const body = scope.lambda(form, [atomAt(form, SUBJECTS)], null, (inner) => {
    const expanded = clauses.map((clause) => {
      const [head, ...goals] = expectList(clause, 'a clause: (pattern goal …)', 1);
      const what = `a list with a pattern for each term, ${subjects.length} in all,`;
      const patterns = isOneTerm ? [head] : expectList(head, what, subjects.length, subjects.length);
      return [expandClause(inner, subjects, patterns, goals, clause)];
    });
    return { kind: 'goal', place: form, form: choice, clauses: expanded };
  });
  return { kind: 'call', place: form, parts: [body, listOf(form, scope.expandAll(subjects))] };
}

export const matchForms: SpecialForm[] = [
  {
    usage: '(matche (term …) ((pattern …) goal …) …)',
    help: 'A conde whose clauses start by matching. In a pattern, ,x is a new variable and ,?? is anything.',
    operands: [1, Infinity],
    expand: ([subject, ...clauses], scope, form) => expandMatche(scope, form, subject, clauses),
  },
  ...(['conda', 'condu'] as const).map<SpecialForm>((choice) => ({
    usage: `(match${choice.at(-1)} (term …) ((pattern …) goal …) …)`,
    help: `matche as a ${choice}, in which each whole clause is the question. Not relational.`,
    operands: [1, Infinity],
    givesWay: true,
    looksLike: ([, clause]) => isBracketed(clause),
    expand: ([subject, ...clauses], scope, form) => expandMatche(scope, form, subject, clauses, choice),
  })),
  {
    usage: '(defmatche (name parameter …) ((pattern …) goal …) …)',
    help: 'Defines a relation that matches its parameters.',
    operands: [1, Infinity],
    defines: true,
    expand: ([header, ...clauses], scope, form) =>
      defineRelation(scope, header, (inner, parameters) =>
        expandMatche(inner, form, listAt(header, parameters), clauses),
      ),
  },
  {
    usage: '(lambdae (parameter …) ((pattern …) goal …) …)',
    help: 'A relation without a name that matches its parameters.',
    operands: [1, Infinity],
    expand: ([parameters, ...clauses], scope, form) =>
      scope.lambda(form, expectList(parameters, 'a list of parameters'), null, (inner) =>
        expandMatche(inner, form, parameters, clauses),
      ),
  },
];
