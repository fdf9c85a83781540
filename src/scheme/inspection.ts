// Compiled code passes values where there were variables, so it must not call a relation that looks at its arguments.
// A rehearsal finds that out, but ends at a goal such as `conda` or `project`. This reads the text beyond that goal.
import type { Compound, Expression, Lambda } from './expressions.js';
import { Builtin, Procedure, type Value } from './procedures.js';

/** For each scope, innermost first, whether its names may hold a part of the relation's arguments. */
type Exposure = readonly boolean[];

class Inspector {
  looks = false;
  readonly pending = new Set<Lambda>();

  /** Whether the expression's value may hold a part of the arguments. */
  visit(expression: Expression, scopes: Exposure): boolean {
    switch (expression.kind) {
      case 'constant':
      case 'global':
        return false;
      case 'local':
        return scopes[expression.depth] ?? false;
      case 'lambda':
        return this.visit(expression.body, [true, ...scopes]);
      case 'native': {
        if (expression.inside === undefined) return this.note(scopes.includes(true));
        const inner = expression.opensScope ? [false, ...scopes] : scopes;
        return expression.inside.map((goal) => this.visit(goal, inner)).includes(true);
      }
      default:
        return expression.kind === 'call' ? this.visitCall(expression, scopes) : this.visitControl(expression, scopes);
    }
  }

  private note(looks: boolean): boolean {
    this.looks ||= looks;
    return looks;
  }

  private visitControl({ kind, parts }: Compound, scopes: Exposure): boolean {
    const exposed = parts.map((part) => this.visit(part, scopes));
    // A value that is stored is not followed, so counts as looked at.
    const used = kind === 'sequence' ? [] : exposed.slice(0, kind === 'and' || kind === 'or' ? -1 : 1);
    this.note(used.includes(true));
    return exposed.includes(true);
  }

  private visitCall({ parts }: Compound, scopes: Exposure): boolean {
    const [operator, ...operands] = parts;
    const isGiven = operands.map((operand) => this.visit(operand, scopes)).includes(true);
    if (operator.kind === 'lambda') return this.visit(operator.body, [isGiven, ...scopes]);
    if (!this.visit(operator, scopes) && !isGiven) return false;
    const values = parts.map(knownValue);
    for (const value of values) {
      if (value instanceof Procedure && 'lambda' in value) this.pending.add(value.lambda as Lambda);
    }
    const [callee] = values;
    this.note(callee instanceof Builtin ? callee.spec.conduct !== 'builds' : callee === undefined);
    return true;
  }
}

function knownValue(expression: Expression): Value | undefined {
  if (expression.kind === 'constant') return expression.value;
  if (expression.kind !== 'global' || expression.global.varies) return undefined;
  expression.global.reliedOn = true;
  return expression.global.value;
}

/**
 * Whether it, or anything it passes them to, may look at its arguments other than through `project`. If in doubt, yes.
 * `cleared` holds those that are known not to, and is added to.
 */
export function mayLookAtArguments(relation: Lambda, cleared = new WeakSet<Lambda>()): boolean {
  const inspector = new Inspector();
  for (const lambda of inspector.pending.add(relation)) {
    if (!cleared.has(lambda)) inspector.visit(lambda, []);
    if (inspector.looks) return true;
  }
  for (const lambda of inspector.pending) cleared.add(lambda);
  return false;
}
