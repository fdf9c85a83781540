// Writes a procedure's body as one JavaScript expression. Nothing of the program's text gets into it: every name and
// value is a numbered constant. See hot.ts for how the code is called.
import { entryOf } from '../closure.js';
import { arityOf, type Compound, type Expression, type Lambda, type Local, type Reference } from '../expressions.js';
import { Builtin } from '../procedures.js';
import { isWatched } from '../slips.js';
import { is, PRIMITIVES } from './primitives.js';

const MOST_EXPRESSIONS = 3000;
const DEEPEST_EXPRESSION = 200;
const MOST_OPERANDS = 20;
const VARIABLES_IN_A_UNIT_OF_STACK = 12;

/** A scope inside the procedure. Its names are JavaScript variables, unless they change. */
interface Frame {
  readonly variables: readonly string[] | null;
  /** The variable for its `Environment`. If it has `variables`, that is made only when something needs it. */
  readonly env: string;
  readonly parent: Frame | null;
}

export class TooLarge extends Error {}

export class Generator {
  readonly constants: unknown[] = [];
  private inUse = 0;
  private mostInUse = 0;
  private expressions = 0;
  private depth = 0;

  /** The text of a function. */
  procedure(lambda: Lambda): string {
    const parameters = Array.from({ length: arityOf(lambda) }, (_name, at) => `a${at}`);
    const body = this.inScope(lambda, parameters, null, true);
    const variables = Array.from({ length: this.mostInUse }, (_name, at) => `v${at}`);
    const units = 1 + Math.ceil((parameters.length + this.mostInUse) / VARIABLES_IN_A_UNIT_OF_STACK);
    return `function (${['env', 'depth', 'chain', ...parameters]}) {
      let ${['result', ...variables]};
      hot.budget.charge();
      depth += ${units};
      return ${body};
    }`;
  }

  private constant(value: unknown): string {
    return `k${this.constants.push(value) - 1}`;
  }

  private variable(): string {
    this.mostInUse = Math.max(this.mostInUse, this.inUse + 1);
    return `v${this.inUse++}`;
  }

  private inScope({ hasState, body }: Lambda, values: string[], parent: Frame | null, isTail: boolean): string {
    const env = this.variable();
    const start = hasState ? `{ values: [${values}], parent: ${environmentOf(parent)} }` : 'undefined';
    return `(${env} = ${start}, ${this.expression(body, { variables: hasState ? null : values, env, parent }, isTail)})`;
  }

  private expression(expression: Expression, frame: Frame, isTail = false): string {
    if (++this.expressions > MOST_EXPRESSIONS || ++this.depth > DEEPEST_EXPRESSION) throw new TooLarge();
    const { inUse } = this;
    const code = this.written(expression, frame, isTail);
    this.inUse = inUse;
    this.depth--;
    return code;
  }

  private written(expression: Expression, frame: Frame, isTail: boolean): string {
    const part = (at: number): string => {
      const { parts, kind } = expression as Compound;
      const isResult = kind === 'if' ? at > 0 : at === parts.length - 1;
      const code = this.expression(parts[at], frame, isTail && isResult);
      return !isResult && isWatched(expression as Compound)
        ? `hot.watched(${code}, ${this.constant(expression)}, ${at})`
        : code;
    };
    switch (expression.kind) {
      case 'constant':
        return this.constant(expression.value);
      case 'local':
      case 'global':
        return this.read(expression, frame);
      case 'lambda':
        return `new Closure(${this.constant(expression)}, ${environmentOf(frame)}, hot.runtime.home, ${this.constant(entryOf(expression))})`;
      case 'if':
        return `(${part(0)} !== false ? ${part(1)} : ${part(2)})`;
      case 'and':
      case 'or':
        return `(${expression.parts
          .map((_part, at) => part(at))
          .reduceRight(
            (rest, test) => `(result = ${test}) ${expression.kind === 'and' ? '===' : '!=='} false ? result : ${rest}`,
          )})`;
      case 'sequence':
        return `(${expression.parts.map((_part, at) => part(at))})`;
      case 'define':
      case 'set':
        return this.assign(expression.target, this.expression(expression.parts[0], frame), expression.kind, frame);
      case 'call':
        return this.call(expression, frame, isTail);
      default:
        return `hot.interpret(${this.constant(expression)}, ${environmentOf(frame)}, depth)`;
    }
  }

  private read(reference: Reference, from: Frame): string {
    const checked = (code: string): string =>
      `((result = ${code}) !== undefined ? result : missing(${this.constant(reference)}))`;
    const home = reference.kind === 'global' ? `${this.constant(reference.global)}.value` : homeOf(reference, from);
    return /^\w+$/.test(home) ? home : checked(home);
  }

  private assign(target: Reference, code: string, kind: 'define' | 'set', frame: Frame): string {
    const value = this.variable();
    const check = kind === 'set' ? [this.read(target, frame)] : [];
    const store =
      target.kind === 'global'
        ? `${this.constant(target.global)}.set(${value})`
        : `${homeOf(target, frame)} = ${value}`;
    return `(${[`${value} = ${code}`, ...check, store, 'UNDEFINED']})`;
  }

  private call({ parts, place }: Compound, frame: Frame, isTail: boolean): string {
    const [operator, ...operands] = parts;
    const isLet =
      operator.kind === 'lambda' && !operator.isRelation && operator.required === operands.length && !operator.variadic;
    const steps: string[] = [];
    const values = (isLet ? operands : parts).map((part) => {
      const code = this.expression(part, frame);
      if (/^[ak]\d+$/.test(code)) return code;
      const variable = this.variable();
      steps.push(`${variable} = ${code}`);
      return variable;
    });
    if (isLet) return `(${[...steps, this.inScope(operator, values, frame, isTail)]})`;
    const [callee, ...args] = values;
    const slowly = `hot.${isTail ? 'handOver' : 'call'}(${callee}, [${args}], ${this.constant(place)}, depth)`;
    const known =
      operator.kind === 'global' ? operator.global.value : operator.kind === 'constant' ? operator.value : undefined;
    if (known instanceof Builtin) return `(${[...steps, this.builtinCall(known, callee, args, slowly)]})`;
    const fits = `${is('Closure', callee)} && ${callee}.entry.count === ${args.length} && depth < MOST_DEPTH`;
    const direct = `${callee}.entry.code(${[`${callee}.env`, 'depth', isTail ? 'chain + 1' : 0, ...args]})`;
    const call = isTail
      ? `${fits} && chain < LONGEST_CHAIN ? ${direct} : ${slowly}`
      : `${fits} ? ((result = ${direct}) !== undefined ? result : hot.finish(depth)) : ${slowly}`;
    return `(${[...steps, call]})`;
  }

  /** The name may have another value by the time of the call. */
  private builtinCall(builtin: Builtin, callee: string, args: string[], slowly: string): string {
    const primitive = PRIMITIVES[builtin.spec.standardName ?? ''];
    if (primitive === undefined || args.length > MOST_OPERANDS || ![0, args.length].includes(primitive.length))
      return slowly;
    const [result, condition = true] = primitive(...args);
    return `${callee} === ${this.constant(builtin)} && ${condition} ? ${result} : ${slowly}`;
  }
}

function homeOf(local: Local, from: Frame): string {
  let { depth } = local;
  let frame: Frame | null = from;
  for (; frame !== null && depth > 0; depth--) frame = frame.parent;
  return frame?.variables?.[local.index] ?? `${frame?.env ?? `env${'.parent'.repeat(depth)}`}.values[${local.index}]`;
}

function environmentOf(frame: Frame | null): string {
  if (frame === null) return 'env';
  if (frame.variables === null) return frame.env;
  return `(${frame.env} ??= { values: [${frame.variables}], parent: ${environmentOf(frame.parent)} })`;
}
