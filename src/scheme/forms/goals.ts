import { commit } from '../../control/commit.js';
import { projection } from '../../control/project.js';
import { conjunction, Disjunction, Fresh, SUCCEED, Suspension } from '../../kernel/goals.js';
import type { Goal } from '../../kernel/streams.js';
import { list } from '../../kernel/terms.js';
import { substitute } from '../../plan/rebuild.js';
import { findAnswers } from '../answers.js';
import { type Place, SchemeError } from '../errors.js';
import { constant, expectList, nameOf, type Scope, type SpecialForm } from '../expander.js';
import type { Environment, Expression, Native, Runtime } from '../expressions.js';
import { evaluate, evaluateGoal, located, within } from '../machine.js';
import { brief } from '../printer.js';
import type { Syntax } from '../syntax.js';
import { definition } from './binding.js';

const MANY = Infinity;

function goalForm(
  place: Place,
  contents: Pick<Native, 'inside' | 'opensScope'>,
  make: (env: Environment, runtime: Runtime) => Goal,
): Expression {
  return { kind: 'native', place, isGoal: true, ...contents, evaluate: make };
}

function allOf(goals: readonly Expression[], env: Environment, runtime: Runtime): Goal {
  return conjunction(goals.map((goal) => evaluateGoal(goal, env, runtime)));
}

/** Evaluates goals only when the search reaches them, so that a relation can call itself. */
function deferred(goals: readonly Expression[], env: Environment, runtime: Runtime): Goal {
  return new Fresh(0, (_none, state) => allOf(goals, env, within(state, runtime)));
}

export function freshForm(place: Place, count: number, goals: readonly Expression[]): Expression {
  return goalForm(place, { inside: goals, opensScope: true }, (parent, runtime) => {
    return new Suspension(
      new Fresh(count, (values, state) => allOf(goals, { values, parent }, within(state, runtime))),
    );
  });
}

export function condeForm(place: Place, clauses: readonly (readonly Expression[])[]): Expression {
  return goalForm(
    place,
    { inside: clauses.flat() },
    (env, runtime) => new Suspension(new Disjunction(clauses.map((goals) => deferred(goals, env, runtime)))),
  );
}

function commitForm(place: Place, clauses: readonly (readonly Expression[])[], once: boolean): Expression {
  return goalForm(place, { inside: clauses.flat() }, (env, runtime) => {
    const goals = clauses.map((clause) => clause.map((goal) => deferred([goal], env, runtime)));
    return commit(goals, once);
  });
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
  return goals.length === 1 ? scope.expand(goals[0]) : freshForm(place, 0, scope.extend([]).expandAll(goals));
}

export function defineRelation(
  scope: Scope,
  header: Syntax,
  body: (inner: Scope, parameters: Syntax[]) => Expression,
): Expression {
  if (header.tail !== null) {
    throw new SchemeError('a relation has a fixed number of parameters; use define for any number', header.tail);
  }
  const [name, ...parameters] = expectList(header, '(name parameter …)', 1);
  return definition(scope, name, () => ({
    ...scope.lambda(header, parameters, null, (inner) => body(inner, parameters)),
    isRelation: true,
  }));
}

function runForm(scope: Scope, place: Place, most: Expression, [variables, ...body]: readonly Syntax[]): Expression {
  const names = variables.items === null ? [variables] : expectList(variables, 'one or more variables', 1);
  const goals = scope.extend(names).expandAll(body);
  return {
    kind: 'native',
    place,
    isGoal: false,
    evaluate(parent, runtime) {
      const limit = evaluate(most, parent, runtime);
      if (limit !== false && !(Number.isInteger(limit) && (limit as number) >= 0)) {
        throw new SchemeError(
          `the number of answers must be a whole number, 0 or more, but is ${brief(limit)}`,
          most.place,
        );
      }
      const question = {
        count: names.length,
        body: (values: Environment['values']) => allOf(goals, { values, parent }, runtime),
      };
      try {
        return list(findAnswers(question, limit === false ? Infinity : (limit as number), runtime));
      } catch (error) {
        throw located(error, place);
      }
    },
  };
}

export const goalForms: SpecialForm[] = [
  {
    usage: '(run n (q …) goal …)',
    help: 'The first n answers: the values of the variables for which all the goals hold.',
    operands: [3, MANY],
    expand: ([most, ...rest], scope, form) => runForm(scope, form, scope.expand(most), rest),
  },
  {
    usage: '(run* (q …) goal …)',
    help: 'All the answers.',
    operands: [2, MANY],
    expand: (operands, scope, form) => runForm(scope, form, constant(form, false), operands),
  },
  {
    usage: '(runN (q …) goal …)',
    help: 'With a number for N, as in run5, the first N answers.',
    operands: [2, MANY],
    givesWay: true,
    expand(operands, scope, form) {
      const most = Number(nameOf(form.items?.[0])?.slice('run'.length));
      return runForm(scope, form, constant(form, most), operands);
    },
  },
  ...['fresh', 'exist'].map<SpecialForm>((spelling) => ({
    givesWay: spelling === 'exist',
    usage: `(${spelling} (x …) goal …)`,
    help: 'All the goals hold, with new variables.',
    operands: [1, MANY],
    expand([variables, ...goals], scope, form) {
      const names = expectList(variables, 'a list of variables');
      return freshForm(form, names.length, scope.extend(names).expandAll(goals));
    },
  })),
  ...['conde', 'condi'].map<SpecialForm>((spelling) => ({
    usage: `(${spelling} (goal …) …)`,
    help: 'Any one of the clauses holds. They take turns.',
    operands: [0, MANY],
    expand: (clauses, scope, form) => condeForm(form, expandClauses(scope, clauses)),
  })),
  ...['conda', 'condu'].map<SpecialForm>((name) => ({
    usage: `(${name} (question goal …) …)`,
    help: `Only the first clause whose question succeeds${name === 'condu' ? ', with its first answer' : ''}. Not relational.`,
    operands: [0, MANY],
    expand: (clauses, scope, form) => commitForm(form, expandClauses(scope, clauses), name === 'condu'),
  })),
  {
    usage: '(project (x …) goal …)',
    help: 'Goals in which each variable stands for its present value. Not relational.',
    operands: [1, MANY],
    expand([variables, ...body], scope, form) {
      const names = expectList(variables, 'a list of variables');
      const [sources, goals] = [scope.expandAll(names), scope.extend(names).expandAll(body)];
      return goalForm(form, { inside: goals, opensScope: true }, (parent, runtime) =>
        projection(
          sources.map((source) => evaluate(source, parent, runtime)),
          (terms, state) =>
            allOf(goals, { values: terms.map((term) => substitute(term)), parent }, within(state, runtime)),
        ),
      );
    },
  },
  {
    usage: '(tabled (parameter …) goal …)',
    help: 'A relation that solves each different call once in a run, so left recursion and cycles terminate.',
    operands: [2, MANY],
    expand([parameters, ...goals], scope, form) {
      const names = expectList(parameters, 'a list of parameters');
      return {
        ...scope.lambda(form, names, null, (inner) => relationBody(inner, form, goals)),
        isRelation: true,
        isTabled: true,
      };
    },
  },
  ...['defrel', 'define-relation'].map<SpecialForm>((spelling) => ({
    usage: `(${spelling} (name parameter …) goal …)`,
    help: 'Defines a relation.',
    operands: [2, MANY],
    defines: true,
    expand: ([header, ...goals], scope, form) =>
      defineRelation(scope, header, (inner) => relationBody(inner, form, goals)),
  })),
];
