// Second pass: writes a JavaScript function for each block.
import type { Definition } from '../../kernel/streams.js';
import { isCompound, Pair, type Term, type Variable } from '../../kernel/terms.js';
import type { Block, Blocks, PlannedCall } from './blocks.js';
import { guardOf } from './guard.js';
import { nameOf, StepWriter, walkInPlace } from './match.js';
import { type Code, LAST_SLOT, runtime, SLOTS } from './runtime.js';

/** Where a relation's code is found. It changes once, from interpreting to compiled. */
export interface Link {
  code: Code;
}

function newFrame(code: string, args: readonly string[]): string {
  const slots = args.length > SLOTS.length ? [...args.slice(0, LAST_SLOT), `[${args.slice(LAST_SLOT)}]`] : args;
  return `new CodeFrame(${code}, next, ${slots})`;
}

function slotOf(_arg: unknown, at: number, { length }: readonly unknown[]): string {
  return `frame.${length > SLOTS.length && at >= LAST_SLOT ? `${SLOTS[LAST_SLOT]}[${at - LAST_SLOT}]` : SLOTS[at]}`;
}

class Emitter {
  /** The name of each value that the code uses. */
  readonly constants = new Map<unknown, string>(Object.entries(runtime).map(([name, value]) => [value, name]));
  readonly functions: string[] = [];

  constructor(
    private readonly linkOf: (definition: Definition) => Link,
    private readonly seen: ReadonlySet<Variable>,
  ) {}

  readonly #constant = (value: unknown): string => {
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return this.constants.get(value) as string;
  };

  #define(parameters: readonly string[], lines: readonly string[]): string {
    const name = `f${this.functions.length}`;
    this.functions.push(`const ${name} = (${parameters}) => {\n${lines.join('\n')}\n};`);
    return name;
  }

  /** A block as `Code`, which finds `inputs` in its frame. */
  entry(block: Block, inputs = block.inputs): string {
    const loads = inputs.map((input, at) => `let ${nameOf(input)} = ${slotOf(input, at, inputs)};`);
    return this.#define(['state', 'frame'], ['let next = frame.next, ticks = 0;', ...loads, ...this.#body(block)]);
  }

  /** Statements that return the block's stream. Its answers go on at `next`, and its lag counts on from `ticks`. */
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
      lines.push(...this.#choice(block.clauses), 'stream.lag += ticks; return stream;');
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

  /**
   * Starts every clause whose guard holds, from the last to the first, so that the first one's bindings are in place
   * when the search goes on. If only one holds, the search does not branch. If all of many hold, the search is fanning
   * out and may never come back for them, so those that begin by suspending are left until their turn.
   */
  #choice(clauses: readonly Block[]): string[] {
    const guards = clauses.map((clause) => guardOf(clause, this.seen));
    const tested = new Set(guards.flatMap(({ needs }) => needs.map(([input]) => nameOf(input))));
    const lines = ['let open = 0, version = state.version, stream;', ...[...tested].map(walkInPlace)];
    for (const [at, { needs }] of guards.entries()) {
      const tests = needs.map(([input, shape]) => this.#fits(nameOf(input), shape));
      lines.push(`const open${at} = ${tests.join(' && ') || true}; if (open${at}) open++;`);
    }
    lines.push('if (open > 1) state.branch();');
    for (const [at, clause] of [...clauses.entries()].reverse()) {
      const { ticks } = guards[at];
      const inputs = clause.inputs.map(nameOf);
      const name = this.#define(['state', 'next', 'ticks', ...inputs], this.#body(clause));
      let started = `${name}(state, next, 0, ${inputs})`;
      if (ticks > 0 && clauses.length > 2) {
        const call = `return ${name}(state, frame.next, -${ticks}, ${inputs.map(slotOf)});`;
        const frame = newFrame(this.#define(['state', 'frame'], [call]), inputs);
        started = `(open === ${clauses.length} ? new Task(${ticks}, ${frame}, version) : ${started})`;
      }
      if (at === clauses.length - 1) lines.push(`stream = open${at} ? ${started} : new Task(${ticks}, null, version);`);
      else {
        lines.push(`if (open${at}) { state.restore(version); stream = merge(state, ${started}, stream, next); }`);
        if (ticks > 0) lines.push(`else stream = afterFailure(state, ${ticks}, stream, next);`);
      }
    }
    return lines;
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
