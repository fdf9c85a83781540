import { isCompound, Pair, type Term, Variable } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import type { Block } from './blocks.js';

/** What a clause needs of its inputs at first sight. If one does not fit its `shape`, it fails after `ticks`. */
export interface Guard {
  readonly ticks: number;
  readonly needs: readonly { readonly input: Variable; readonly shape: Term }[];
}

/**
 * Looks only at the first run of primitives: a failure after a later suspension would take its turns first.
 * A test puts an input's value in its place, so none is made of one that is `seen`.
 */
export function guardOf({ steps, inputs }: Block, seen: ReadonlySet<Term>): Guard {
  const ticks = Math.max(
    0,
    steps.findIndex((step) => step !== 'suspend'),
  );
  const needs: Guard['needs'][number][] = [];
  for (const step of steps.slice(ticks)) {
    if (step === 'suspend') break;
    if ('local' in step || step.operation !== unify) continue;
    const [input, shape] = step.left instanceof Variable ? [step.left, step.right] : [step.right, step.left];
    const isPlain = shape instanceof Pair || !(shape instanceof Variable || isCompound(shape) || Number.isNaN(shape));
    if (isPlain && !seen.has(input) && inputs.includes(input as Variable))
      needs.push({ input: input as Variable, shape });
  }
  return { ticks, needs };
}
