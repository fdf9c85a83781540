// Says what a node of a plan is called, and what its arguments are in one use.

import { isCommitment } from '../control/commit.js';
import { Expression } from '../fd/expressions.js';
import { disunify } from '../kernel/disequality.js';
import { Call, Disjunction, FAIL, Primitive } from '../kernel/goals.js';
import type { Definition, Goal, State } from '../kernel/streams.js';
import { list, type Term } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { toTerm } from '../language/values.js';
import { spellings } from '../plan/places.js';
import { Control } from '../plan/plan.js';
import { partsOf, rebuild, variablesIn, withParts } from '../plan/rebuild.js';
import { inScope, UNNAMED } from '../plan/rule.js';
import type { Scope } from '../plan/scope.js';
import type { Subject } from './attempts.js';

/** A node of a plan in one use. Its `site` is the nearest node around it that has a place. */
export interface Use {
  readonly node: Goal;
  readonly scope: Scope | null;
  readonly site: Goal | undefined;
  /** It is part of one of relato's own relations, whose places would mean nothing to a user. */
  readonly isBuiltIn: boolean;
}

export const goalOf = ({ node, scope }: Use): Goal => (scope === null ? node : inScope(node, scope));

/** An expression shows as a list that starts with its operator, which only a linear one knows. */
function asTerm(argument: unknown): Term {
  return rebuild<Term, Term>(toTerm(argument), {
    open: (term) => (term instanceof Expression ? [...term.formula.parts] : partsOf(term)),
    leaf: (term) => term,
    close(term, parts) {
      if (!(term instanceof Expression)) return withParts(term, parts);
      const { formula } = term;
      if (formula.kind === 'call') return list([Symbol.for('expression'), ...parts]);
      if (String(formula.weights) === '1,-1') return list([Symbol.for('minus'), ...parts]);
      const scaled = parts.map((part, at) =>
        formula.weights[at] === 1 ? part : list([Symbol.for('times'), formula.weights[at], part]),
      );
      return scaled.length === 1 ? scaled[0] : list([Symbol.for('plus'), ...scaled]);
    },
  });
}

export function subjectOfCall(definition: Definition, args: Term[], site?: Goal): Subject {
  const kind = 'untabled' in definition ? 'tabled' : 'countRows' in definition ? 'fact' : 'call';
  const written = site instanceof Call ? spellings.get(site)?.name : undefined;
  const name = written ?? (definition.name === UNNAMED ? 'relation' : definition.name);
  const goal = kind === 'call' ? undefined : new Call(definition, args);
  return { kind, name, args: args.slice(0, definition.arity), site, definition, goal };
}

function nameOf(node: Goal): string {
  if (node instanceof Disjunction) return 'conde';
  if (isCommitment(node)) return node.conduct === 'cuts' ? 'condu' : 'conda';
  return node instanceof Primitive && node.operation === FAIL.operation ? 'fail' : 'goal';
}

/** For a goal whose parts, if it has any, are not shown. */
export function subjectOf(use: Use, state: State): Subject {
  const { node, scope, site } = use;
  const goal = goalOf(use);
  const own = (terms: readonly Term[]): Term[] => terms.map((term) => state.instantiate(term));
  if (goal instanceof Call) return subjectOfCall(goal.definition, own(goal.args), site);
  if (goal instanceof Primitive && (goal.operation === unify || goal.operation === disunify)) {
    const args = own([goal.left, goal.right]);
    const [kind, name] = goal.operation === unify ? (['equation', 'eq'] as const) : (['constraint', 'neq'] as const);
    return { kind, name, args, site, goal: new Primitive(goal.operation, args[0], args[1]) };
  }
  const spelling = site && spellings.get(site);
  if (spelling !== undefined) {
    const written = spelling.args.map(asTerm);
    const args = own(scope?.fillAll(written) ?? written);
    return { kind: 'constraint', name: spelling.name, args, site, goal };
  }
  if (node instanceof Control && node.conduct === 'denies') {
    const [part] = node.parts;
    const isShort = part instanceof Primitive || (part instanceof Call && part.definition.name !== '');
    const denied = isShort ? subjectOf({ ...use, node: part, site: part }, state) : undefined;
    return { kind: 'constraint', name: 'not', args: [], site, goal, denied };
  }
  const args = goal instanceof Primitive ? variablesIn(list(own([goal.left, goal.right]))) : [];
  return { kind: 'constraint', name: nameOf(node), args, site, goal };
}
