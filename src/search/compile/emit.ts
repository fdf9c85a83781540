// Second pass: writes a JavaScript function for each block.
import type { Definition } from '../../kernel/streams.js';
import { isCompound, Pair, type Term, type Variable } from '../../kernel/terms.js';
import type { Block, Blocks, PlannedCall } from './blocks.js';
import { Choice } from './choice.js';
import { guardOf } from './guard.js';
import { nameOf, StepWriter, walkInPlace } from './match.js';
import { type Code, LAST_SLOT, runtime, SLOTS } from './runtime.js';

/** Where a relation's code is found. It changes once, from interpreting to compiled. */
export interface Link {
  code: Code;
}

function inSlots(args: readonly string[]): readonly string[] {
  return args.length > SLOTS.length ? [...args.slice(0, LAST_SLOT), `[${args.slice(LAST_SLOT)}]`] : args;
}

function newFrame(code: string, args: readonly string[]): string {
  return `new CodeFrame(${code}, next, ${inSlots(args)})`;
}

class Emitter {
  /** The name of each value that the code uses. */
  readonly constants = new Map<unknown, string>(
    Object.entries({ ...runtime, Choice }).map(([name, value]) => [value, name]),
  );
  readonly functions: string[] = [];

  constructor(
    private readonly linkOf: (definition: Definition) => Link,
    private readonly seen: ReadonlySet<Variable>,
  ) {}

  readonly #constant = (value: unknown): string => {
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return this.constants.get(value) as string;
  };

  /** A block as `Code`. */
  entry(block: Block, inputs = block.inputs): string {
    const lines = this.#body(block);
    const name = `f${this.functions.length}`;
    const parameters = ['state', 'next', ...inSlots(inputs.map(nameOf))];
    this.functions.push(`const ${name} = (${parameters}) => {\nlet ticks = 0;\n${lines.join('\n')}\n};`);
    return name;
  }

  /** Statements that return the block's stream. Its answers go on at `next`. */
  #body(block: Block): string[] {
    const writer = new StepWriter(block, this.#constant);
    const { lines } = writer;
    const { locals } = block;
    if (locals.length > 0)
      lines.push(`let base = state.nextId, ${locals.map(nameOf)}; state.nextId += ${locals.length};`);
    for (const local of locals) if (this.seen.has(local)) writer.build(local);
    for (const step of block.steps) writer.step(step);
    for (const later of block.rest.toReversed()) lines.push(`next = ${this.#frameForLater(later, writer)};`);
    if (block.clauses === undefined) {
      const frame = block.call === undefined ? 'next' : this.#frameForCall(block.call, writer);
      lines.push(`return new Task(ticks, ${frame}, state.version);`);
    } else {
      for (const clause of block.clauses) for (const input of clause.inputs) writer.build(input);
      lines.push(...this.#choice(block.clauses));
    }
    return ['steps: {', ...lines, '}', 'return new Task(ticks, null, state.version);'];
  }

  #frameForCall({ definition, args, isExact }: PlannedCall, writer: StepWriter): string {
    const terms = args.map((arg) => writer.build(arg, isExact));
    return newFrame(`${this.#constant(this.linkOf(definition))}.code`, terms);
  }

  #frameForLater(block: Block, writer: StepWriter): string {
    const { call, steps, locals, rest, inputs } = block;
    const isPlainCall =
      call !== undefined && steps.length + locals.length + rest.length === 0 && !call.args.some(isCompound);
    if (isPlainCall) return this.#frameForCall(call, writer);
    const terms = inputs.map((input) => writer.build(input));
    return newFrame(this.entry(block), terms);
  }

  #fits(input: string, shape: Term): string {
    const test = shape instanceof Pair ? `${input}Class === Pair` : `${input} === ${this.#constant(shape)}`;
    return `(${input}Class === Variable || ${test})`;
  }

  /** Sets a bit for each clause whose guard holds, and leaves the rest to a `Choice`. */
  #choice(clauses: readonly Block[]): string[] {
    const guards = clauses.map((clause) => guardOf(clause, this.seen));
    const tested = new Set(guards.flatMap(({ needs }) => needs.map(([input]) => nameOf(input))));
    const bits = guards.map(({ needs }, at) => {
      const tests = needs.map(([input, shape]) => this.#fits(nameOf(input), shape));
      return tests.length === 0 ? 1 << at : `(${tests.join(' && ')} ? ${1 << at} : 0)`;
    });
    const inputs = [...new Set(clauses.flatMap((clause) => clause.inputs))];
    const described = clauses.map((clause, at) => {
      const { ticks } = guards[at];
      return `{ ticks: ${ticks}, code: ${this.entry({ ...clause, steps: clause.steps.slice(ticks) }, inputs)} }`;
    });
    const name = `f${this.functions.length}`;
    this.functions.push(`const ${name} = new Choice([${described}]);`);
    return [
      ...[...tested].map(walkInPlace),
      `return ${name}.start(state, next, ticks, 0, ${bits.join(' | ')}, ${inSlots(inputs.map(nameOf))});`,
    ];
  }
}

/** Throws an `EvalError` where generated code is forbidden. */
export function emit({ parameters, body, seen }: Blocks, linkOf: (definition: Definition) => Link): Code {
  const emitter = new Emitter(linkOf, seen);
  const entry = emitter.entry(body, parameters);
  const { constants, functions } = emitter;
  const source = `'use strict'; const [${[...constants.values()]}] = constants; ${functions.join('\n')} return ${entry};`;
  return new Function('constants', source)(constants.keys());
}
