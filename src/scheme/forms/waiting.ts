// The forms of goals that wait. Each is a call of a built-in that no program can name.
import { aggregation, answering } from '../../control/aggregate.js';
import { negation } from '../../control/negation.js';
import { SUMMARIES, summing } from '../../control/summaries.js';
import { holding } from '../../control/waiting.js';
import { whenGround } from '../../control/when.js';
import { conjunction } from '../../kernel/goals.js';
import type { Goal } from '../../kernel/streams.js';
import { list } from '../../kernel/terms.js';
import { type Place, SchemeError } from '../errors.js';
import type { SpecialForm } from '../expander.js';
import { callOf, type Expression } from '../expressions.js';
import { nameOf } from '../identifiers.js';
import { builds } from '../library/arguments.js';
import { add } from '../library/arithmetic.js';
import { combinator } from '../library/combinators.js';
import { Builtin, type Value } from '../procedures.js';
import { expectList, type Syntax } from '../syntax.js';
import { scopedForm } from './goals.js';

const SCHEME_SUMMARIES = { ...SUMMARIES, sum: () => summing(add) };

function ofGoals(name: string, place: Place, combine: (goals: Goal[]) => Goal, goals: Expression[]): Expression {
  return callOf(place, new Builtin(combinator(`(${name} goal …)`, '', combine)), goals);
}

function ofTerms(name: string, place: Place, make: (terms: Value[]) => Goal, terms: Expression[]): Expression {
  return callOf(place, new Builtin(builds(`(${name} term …)`, '', make)), terms);
}

function negated(place: Place, goals: Expression[]): Expression {
  return ofGoals('forallo', place, (parts) => negation(conjunction(parts)), goals);
}

function summaryNamed(kind: Syntax): (typeof SCHEME_SUMMARIES)['count'] {
  const name = nameOf(nameOf(kind.items?.[0]) === 'quote' ? kind.items?.[1] : kind) ?? '';
  if (Object.hasOwn(SCHEME_SUMMARIES, name)) return SCHEME_SUMMARIES[name as keyof typeof SCHEME_SUMMARIES];
  throw new SchemeError(`expected one of ${Object.keys(SUMMARIES).join(', ')} here`, kind);
}

function aggregateForm(name: string, isDistinct: boolean, help: string): SpecialForm {
  return {
    usage: `(${name} kind result (x …) goal …)`,
    help,
    operands: [4, Infinity],
    givesWay: true,
    expand([kind, result, variables, ...goals], scope, form) {
      const method = { summary: summaryNamed(kind), isDistinct };
      const names = expectList(variables, 'one or more variables', method.summary === SUMMARIES.count ? 0 : 1);
      const body = scopedForm(scope, form, names, (inner) => [
        ofTerms(name, form, answering, inner.expandAll(names)),
        ...inner.expandAll(goals),
      ]);
      const held = ofTerms(name, form, ([term]) => holding(term), [scope.expand(result)]);
      return ofGoals(name, form, (parts) => aggregation(method, parts[0], parts[1]), [body, held]);
    },
  };
}

export const waitingForms: SpecialForm[] = [
  {
    usage: '(forallo (x …) condition goal …)',
    help: 'The goals hold for each answer of the condition. It waits as noto does.',
    operands: [3, Infinity],
    givesWay: true,
    expand([variables, condition, ...goals], scope, form) {
      const counterexample = scopedForm(scope, form, expectList(variables, 'a list of variables'), (inner) => [
        inner.expand(condition),
        negated(form, inner.expandAll(goals)),
      ]);
      return negated(form, [counterexample]);
    },
  },
  {
    usage: '(wheno (x …) goal …)',
    help: 'project, but it waits until the variables have no unbound part.',
    operands: [1, Infinity],
    givesWay: true,
    expand([variables, ...goals], scope, form) {
      const names = expectList(variables, 'a list of variables');
      const held = ofTerms('wheno', form, (terms) => holding(list(terms)), scope.expandAll(names));
      const body = scopedForm(scope, form, names, (inner) => inner.expandAll(goals), scope.expandAll(names));
      return ofGoals('wheno', form, (parts) => whenGround(parts[0], parts[1]), [held, { ...body, form: 'when' }]);
    },
  },
  aggregateForm(
    'aggregateo',
    false,
    'result sums up the answers for x …. The kind is count, sum, min, max or list. It waits for the variables from outside that it reads.',
  ),
  aggregateForm('aggregate-distincto', true, 'aggregateo, without the answers that repeat an earlier one.'),
];
