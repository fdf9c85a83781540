// Writes the steps of one block. The code uses runtime.ts, `state`, `ticks`, and `base`, the first local's id.

import { GROUND, isCompound, isPair, ownerOf, Pair, Struct, type Term, Variable } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import { cellPartsOf, variablesIn } from '../../plan/rebuild.js';
import type { Block, Step } from './blocks.js';

// Matching in place repeats the rest of a pattern at each level, so a large one is built and unified.
const LARGEST_MATCHED_IN_PLACE = 14;

/** Leaves the labelled block that emit.ts puts around the steps. */
const FAIL = 'break steps;';

export function nameOf(variable: Variable): string {
  return `v${variable.id}`;
}

function isSmall(pattern: Pair): boolean {
  const most = pattern.owner === GROUND ? 3 : LARGEST_MATCHED_IN_PLACE;
  const pairs = [pattern];
  for (const { head, tail } of pairs) if (pairs.push(...[head, tail].filter(isPair)) > most) return false;
  return true;
}

export class StepWriter {
  readonly lines: string[] = [];
  /** Locals that nothing has used yet. The first use gives one its value, which needs no variable and no occurs check. */
  #unset: Set<Variable>;
  /** The place among the locals of the youngest that may have got a variable. */
  #youngestMade = -1;
  #temporaries = 0;

  constructor(
    private readonly block: Block,
    /** Gives the name by which generated code refers to a value. Values never become source text. */
    private readonly constant: (value: unknown) => string,
  ) {
    this.#unset = new Set(block.locals);
  }

  step(step: Step): void {
    if (step === 'suspend') {
      this.lines.push('ticks++;');
    } else if ('local' in step) {
      const value = `${this.constant(step.compute)}([${step.inputs.map((input) => this.build(input, true))}], state)`;
      this.#assign(step.local, `state.instantiate(${value})`, false);
    } else {
      const { operation, left, right } = step;
      if (operation === unify) this.#equate(left, right);
      else
        this.lines.push(`if (!${this.constant(operation)}(state, ${this.build(left)}, ${this.build(right)})) ${FAIL}`);
      this.lines.push(`if (state.woken !== null && !propagate(state)) ${FAIL}`);
    }
  }

  /** An expression for a term. It first makes a variable for each local in it that has no value. */
  build(term: Term, isExact = false): string {
    const made = variablesIn(term).filter((variable) => this.#unset.delete(variable));
    for (const variable of made) {
      const place = this.block.locals.indexOf(variable);
      this.#youngestMade = Math.max(this.#youngestMade, place);
      this.lines.push(`${nameOf(variable)} = new Variable(base + ${place}, state.owner);`);
    }
    const construct = (part: Term): string => {
      if (ownerOf(part) === GROUND) return this.constant(part);
      // Storing values and not their variables lets a pair know that it is ground.
      if (part instanceof Variable)
        return part === term || isExact || made.includes(part) ? nameOf(part) : `walk(${nameOf(part)})`;
      if (part instanceof Struct)
        return `new Struct(${this.constant(part.keys)}, ${this.constant(part.sortedKeys)}, ${construct(part.fields)})`;
      const sides = cellPartsOf(part)?.map(construct);
      const isOpen = variablesIn(part).some((variable) => made.includes(variable));
      return isOpen ? `new Pair(${sides}, state.owner)` : `pair(${sides})`;
    };
    return construct(term);
  }

  #equate(left: Term, right: Term): void {
    if (left === right) return;
    if (left instanceof Pair && right instanceof Pair && (left.owner !== GROUND || right.owner !== GROUND)) {
      this.#equate(left.head, right.head);
      this.#equate(left.tail, right.tail);
      return;
    }
    // The younger of two unset locals comes first, to become an alias of the older.
    const unset = [left, right]
      .filter((side): side is Variable => this.#unset.has(side as Variable))
      .sort((a, b) => b.id - a.id)[0];
    const other = unset === left ? right : left;
    if (unset !== undefined && !variablesIn(other).includes(unset))
      this.#assign(unset, this.build(other), other instanceof Variable);
    else if (right instanceof Variable && !(left instanceof Variable)) this.#match(this.build(right), left);
    else this.#match(this.build(left), right);
  }

  #assign(local: Variable, value: string, mayBeVariable: boolean): void {
    const place = this.block.locals.indexOf(local);
    const mayBeYounger = mayBeVariable && this.#youngestMade > place;
    this.#unset.delete(local);
    this.lines.push(`${nameOf(local)} = ${mayBeYounger ? `alias(state, ${value}, base + ${place})` : value};`);
  }

  /** Unifies the value of an expression with a pattern, building only the parts that a variable is bound to. */
  #match(value: string, pattern: Term): void {
    if (pattern instanceof Variable && this.#unset.has(pattern)) {
      this.#assign(pattern, value, true);
    } else if (pattern instanceof Pair && isSmall(pattern)) {
      this.#matchPair(this.#walked(value), pattern);
    } else if (pattern instanceof Variable || isCompound(pattern) || Number.isNaN(pattern)) {
      this.lines.push(`if (!unify(state, ${value}, ${this.build(pattern)})) ${FAIL}`);
    } else {
      const [subject, atom] = [this.#walked(value), this.constant(pattern)];
      this.lines.push(
        `if (${subject}Class === Variable) state.bind(${subject}, ${atom}); else if (${subject} !== ${atom}) ${FAIL}`,
      );
    }
  }

  #matchPair(subject: string, pattern: Pair): void {
    const youngestMade = this.#youngestMade;
    const unset = new Set(this.#unset);
    this.lines.push(`if (${subject}Class === Variable) {`);
    for (const variable of variablesIn(pattern).filter((part) => !unset.has(part))) {
      this.lines.push(`if (occurs(${subject}, ${nameOf(variable)})) ${FAIL}`);
    }
    this.lines.push(`state.bind(${subject}, ${this.build(pattern)});`);
    const youngestIfBuilt = this.#youngestMade;
    this.#unset = unset;
    this.#youngestMade = youngestMade;
    this.lines.push(`} else if (${subject}Class === Pair) {`);
    this.#match(`${subject}.head`, pattern.head);
    this.#match(`${subject}.tail`, pattern.tail);
    this.lines.push(`} else ${FAIL}`);
    this.#youngestMade = Math.max(this.#youngestMade, youngestIfBuilt);
  }

  #walked(value: string): string {
    const name = `t${this.#temporaries++}`;
    this.lines.push(`let ${name} = ${value};`, walkInPlace(name));
    return name;
  }
}

/**
 * Walks `name` and leaves its class in `nameClass`. It is written out because new code runs unoptimised for a while,
 * and there a call or an `instanceof` costs several times as much.
 */
export function walkInPlace(name: string): string {
  const classOf = `(${name}Class = typeof ${name} === 'object' ? ${name}?.constructor : null)`;
  return `var ${name}Class; while (${classOf} === Variable && ${name}.value !== undefined) ${name} = ${name}.value;`;
}
