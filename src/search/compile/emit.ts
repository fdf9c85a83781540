// Second pass: writes a JavaScript function for each block.
import type { Definition } from '../../kernel/streams.js';
import { isCompound, Pair, type Term, type Variable } from '../../kernel/terms.js';
import type { Block, Blocks, PlannedCall } from './blocks.js';
import { type Code, type Link, SLOTS } from './frames.js';
import { guardOf } from './guard.js';
import { nameOf, StepWriter, walkInPlace } from './match.js';
import { runtime } from './runtime.js';

function inSlots(args: readonly string[]): readonly string[] {
  return args.length > SLOTS ? [...args.slice(0, SLOTS - 1), `[${args.slice(SLOTS - 1)}]`] : args;
}

function newFrame(code: string, args: readonly string[]): string {
  return `new CodeFrame(${code}, next, ${inSlots(args)})`;
}

class Emitter {
  /** The name of each value that the code uses. */
  readonly constants = new Map<unknown, string>(Object.entries(runtime).map(([name, value]) => [value, name]));
  readonly definitions: string[] = [];
  /** The names of the functions that frames hold. */
  readonly entries: string[] = [];

  constructor(
    private readonly linkOf: (definition: Definition) => Link,
    private readonly seen: ReadonlySet<Variable>,
  ) {}

  readonly #constant = (value: unknown): string => {
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return this.constants.get(value) as string;
  };

  #define(value: string): string {
    const name = `f${this.definitions.length}`;
    this.definitions.push(`const ${name} = ${value};`);
    return name;
  }

  /** A block as a function with a parameter for each input. */
  #function(block: Block, inputs: readonly Variable[]): string {
    return this.#define(
      `(state, next, ${inputs.map(nameOf)}) => {\nlet ticks = 0;\n${this.#body(block).join('\n')}\n}`,
    );
  }

  #asCode(name: string, count: number): string {
    if (count <= SLOTS) return name;
    const last = Array.from({ length: count - SLOTS + 1 }, (_, at) => `e[${at}]`);
    return this.#define(`(state, next, a, b, c, d, e) => ${name}(state, next, a, b, c, d, ${last})`);
  }

  /** A block as `Code`. */
  entry(block: Block, inputs = block.inputs): string {
    const name = this.#asCode(this.#function(block, inputs), inputs.length);
    this.entries.push(name);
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

  /**
   * Starts every clause whose guard holds, from the last to the first, so that the first one's bindings are in place
   * when the search goes on. If only one holds, the search does not branch. A wide search leaves it to a `Choice`.
   */
  #choice(blocks: readonly Block[]): string[] {
    const inputs = [...new Set(blocks.flatMap((block) => block.inputs))];
    const args = inputs.map(nameOf);
    const clauses = blocks.map((block) => {
      const { ticks, needs } = guardOf(block, this.seen);
      return { ticks, needs, name: this.#function({ ...block, steps: block.steps.slice(ticks) }, inputs) };
    });
    const choice = this.#define(
      `new Choice([${clauses.map(({ ticks, name }) => `{ ticks: ${ticks}, code: ${this.#asCode(name, args.length)} }`)}])`,
    );
    const tested = new Set(clauses.flatMap(({ needs }) => needs.map(([input]) => nameOf(input))));
    const bits = clauses.map(({ needs }, at) => {
      const tests = needs.map(([input, shape]) => this.#fits(nameOf(input), shape));
      return `(${tests.join(' && ') || true} ? ${1 << at} : 0)`;
    });
    const lines = [
      ...[...tested].map(walkInPlace),
      `let open = ${bits.join(' | ')}, version = state.version, stream, first;`,
      'if (open & (open - 1)) {',
      `state.branch(); if (state.horizon > 0) return ${choice}.start(state, next, ticks, open, ${inSlots(args)});`,
      '}',
    ];
    for (const [at, { ticks, name }] of [...clauses.entries()].reverse()) {
      const start = `first = ${name}(state, next, ${args}); ${ticks > 0 ? `first.lag += ${ticks};` : ''}`;
      if (at === clauses.length - 1) {
        lines.push(
          `if (open & ${1 << at}) { ${start} stream = first; } else stream = new Task(${ticks}, null, version);`,
        );
      } else {
        lines.push(
          `if (open & ${1 << at}) { state.restore(version); ${start} stream = merge(state, first, stream, next); }`,
        );
        if (ticks > 0) lines.push(`else stream = afterFailure(state, ${ticks}, stream, next);`);
      }
    }
    return [...lines, 'stream.lag += ticks; return stream;'];
  }
}

/** The relation's code, and then that of its later blocks. Throws an `EvalError` where generated code is forbidden. */
export function emit({ parameters, body, seen }: Blocks, linkOf: (definition: Definition) => Link): Code[] {
  const emitter = new Emitter(linkOf, seen);
  emitter.entry(body, parameters);
  const { constants, definitions, entries } = emitter;
  const source = `'use strict'; const [${[...constants.values()]}] = constants; ${definitions.join('\n')} return [${entries.reverse()}];`;
  return new Function('constants', source)(constants.keys());
}
