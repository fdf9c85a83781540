import type { Best } from '../../data/tabling/options.js';
import { SUCCEED } from '../../kernel/goals.js';
import { list } from '../../kernel/terms.js';
import type { Objective } from '../../search/objective.js';
import { findAnswers, findBest, noteQuery } from '../answers.js';
import { type Place, SchemeError } from '../errors.js';
import type { Scope, SpecialForm } from '../expander.js';
import { constant, type Expression, type GoalForm, native } from '../expressions.js';
import { located } from '../faults.js';
import { expectName, isBracketed, nameOf } from '../identifiers.js';
import { evaluate } from '../machine.js';
import { brief } from '../printer.js';
import type { Value } from '../procedures.js';
import { expectList, flattened, type Syntax } from '../syntax.js';
import { definition } from './binding.js';

/** Goals in a scope of their own, which `expand` is given. Without `sources`, its names are new variables. */
export function scopedForm(
  scope: Scope,
  place: Place,
  names: readonly Syntax[],
  expand: (inner: Scope) => Expression[],
  sources?: readonly Expression[],
): GoalForm {
  const inner = scope.extend(names);
  const clauses = [expand(inner)];
  const opened = { count: names.length, sources: sources ?? [], hasState: inner.hasState };
  return { kind: 'goal', place, form: sources ? 'project' : 'fresh', clauses, scope: opened };
}

function expandClauses(scope: Scope, clauses: readonly Syntax[]): Expression[][] {
  return clauses.map((clause) =>
    expectList(clause, 'a clause: (goal …)').map((goal, at) => {
      if (at === 0 && nameOf(goal) === 'else') return constant(goal, SUCCEED);
      if (at > 0 || scope.specialForm(goal) === undefined) return scope.expand(goal);
      throw new SchemeError('a clause is a list of goals, so this needs another pair of brackets', clause);
    }),
  );
}

/** One goal as it is; several under one suspension. */
function relationBody(scope: Scope, place: Place, goals: readonly Syntax[]): Expression {
  return goals.length === 1 ? scope.expand(goals[0]) : scopedForm(scope, place, [], (inner) => inner.expandAll(goals));
}

export function defineRelation(
  scope: Scope,
  header: Syntax,
  body: (inner: Scope, parameters: Syntax[]) => Expression,
): Expression {
  const { items, tail } = flattened(header);
  const [name, ...parameters] = items;
  if (name === undefined) throw new SchemeError('expected (name parameter …) here', header);
  return definition(scope, name, () => ({
    ...scope.lambda(header, parameters, tail, (inner) =>
      body(inner, tail === null ? parameters : [...parameters, tail]),
    ),
    isRelation: true,
    isDeclared: true,
  }));
}

function tabledForm(scope: Scope, place: Place, [parameters, ...goals]: readonly Syntax[], best?: Best): Expression {
  const names = expectList(parameters, 'a list of parameters');
  const lambda = scope.lambda(place, names, null, (inner) => relationBody(inner, place, goals));
  return { ...lambda, isRelation: true, isTabled: true, best };
}

function runForm(
  scope: Scope,
  place: Place,
  most: Expression,
  [variables, ...body]: readonly Syntax[],
  best?: Objective['name'],
): Expression {
  const names = variables.items === null ? [variables] : expectList(variables, 'one or more variables', 1);
  const all = (inner: Scope): Expression => ({ kind: 'goal', place, form: 'all', clauses: [inner.expandAll(body)] });
  const query = { ...scope.lambda(place, names, null, all), name: '' };
  return native(place, [most, query], (parent, runtime) => {
    const limit = evaluate(most, parent, runtime);
    if (limit !== false && !(Number.isInteger(limit) && (limit as number) >= 0)) {
      throw new SchemeError(
        `the number of answers must be a whole number, 0 or more, but is ${brief(limit)}`,
        most.place,
      );
    }
    // The book's `(run* (q) …)` differs so from its `(run* q …)`.
    const isList = runtime.engine.isBook && variables.items !== null && best === undefined;
    const { home } = runtime;
    const question = {
      count: names.length,
      isList,
      body: (values: Value[]) => home.goalFor(query, parent, values),
    };
    const wanted = limit === false ? Infinity : (limit as number);
    const noted = noteQuery({ question, most: wanted, best }, names.map(expectName), runtime);
    try {
      const answers = best === undefined ? findAnswers(question, wanted, runtime) : findBest(best, question, runtime);
      noted.answers = answers.length;
      noted.isUnderWay = false;
      return list(answers);
    } catch (error) {
      throw located(error, place);
    }
  });
}

export const goalForms: SpecialForm[] = [
  {
    usage: '(run n (q …) goal …)',
    help: 'The first n answers: the values of the variables for which all the goals hold.',
    operands: [3, Infinity],
    expand: ([most, ...rest], scope, form) => runForm(scope, form, scope.expand(most), rest),
  },
  {
    usage: '(run* (q …) goal …)',
    help: 'All the answers.',
    operands: [2, Infinity],
    expand: (operands, scope, form) => runForm(scope, form, constant(form, false), operands),
  },
  {
    usage: '(runN (q …) goal …)',
    help: 'With a number for N, as in run5, the first N answers.',
    operands: [2, Infinity],
    givesWay: true,
    expand(operands, scope, form) {
      const most = Number(nameOf(form.items?.[0])?.slice('run'.length));
      return runForm(scope, form, constant(form, most), operands);
    },
  },
  ...(['minimize', 'maximize'] as const).map<SpecialForm>((name) => ({
    usage: `(${name} (cost x …) goal …)`,
    help: `As run 1, but the answer is one with the ${name === 'minimize' ? 'least' : 'greatest'} cost.`,
    operands: [2, Infinity],
    givesWay: true,
    looksLike: ([variables, goal]) => isBracketed(variables) && isBracketed(goal),
    expand: (operands, scope, form) => runForm(scope, form, constant(form, false), operands, name),
  })),
  ...['fresh', 'exist'].map<SpecialForm>((spelling) => ({
    givesWay: spelling === 'exist',
    usage: `(${spelling} (x …) goal …)`,
    help: 'All the goals hold, with new variables.',
    operands: [1, Infinity],
    expand([variables, ...goals], scope, form) {
      const names = expectList(variables, 'a list of variables');
      return scopedForm(scope, form, names, (inner) => inner.expandAll(goals));
    },
  })),
  ...['conde', 'condi'].map<SpecialForm>((spelling) => ({
    usage: `(${spelling} (goal …) …)`,
    help: 'Any one of the clauses holds. They take turns.',
    expand: (clauses, scope, place) => ({ kind: 'goal', place, form: 'conde', clauses: expandClauses(scope, clauses) }),
  })),
  ...(['conda', 'condu'] as const).map<SpecialForm>((name) => ({
    usage: `(${name} (question goal …) …)`,
    help: `Only the first clause whose question succeeds${name === 'condu' ? ', with its first answer' : ''}. Not relational.`,
    expand: (clauses, scope, place) => ({ kind: 'goal', place, form: name, clauses: expandClauses(scope, clauses) }),
  })),
  {
    usage: '(project (x …) goal …)',
    help: 'Goals in which each variable stands for its present value. Not relational.',
    operands: [1, Infinity],
    expand([variables, ...body], scope, form) {
      const names = expectList(variables, 'a list of variables');
      return scopedForm(scope, form, names, (inner) => inner.expandAll(body), scope.expandAll(names));
    },
  },
  {
    usage: '(tabled (parameter …) goal …)',
    help: 'A relation that solves each different call once in a run, so left recursion and cycles terminate.',
    operands: [2, Infinity],
    expand: (operands, scope, form) => tabledForm(scope, form, operands),
  },
  ...(['min', 'max'] as const).map<SpecialForm>((kind) => ({
    usage: `(tabled-${kind} parameter (parameter …) goal …)`,
    help: `Like tabled, but keeps only the ${kind === 'min' ? 'least' : 'greatest'} value of one parameter for each value of the others.`,
    operands: [3, Infinity],
    givesWay: true,
    expand([ranked, ...operands], scope, form) {
      const name = nameOf(ranked);
      const position = expectList(operands[0], 'a list of parameters').findIndex((each) => nameOf(each) === name);
      if (name === undefined || position < 0)
        throw new SchemeError('expected the name of one of the parameters', ranked);
      return tabledForm(scope, form, operands, { kind, position });
    },
  })),
  ...['defrel', 'define-relation'].map<SpecialForm>((spelling) => ({
    usage: `(${spelling} (name parameter …) goal …)`,
    help: 'Defines a relation. A name after a dot takes the remaining arguments.',
    operands: [1, Infinity],
    defines: true,
    expand: ([header, ...goals], scope, form) =>
      defineRelation(scope, header, (inner) => relationBody(inner, form, goals)),
  })),
];
