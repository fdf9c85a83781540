import { isCompound, Pair, type Term, Variable } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import type { Block } from './blocks.js';

type Need = [input: Variable, shape: Term];

/**
 * What a clause needs of its inputs at first sight. If one does not fit its shape, it fails after `ticks`.
 * Looks only at the first run of primitives: a failure after a later suspension would take its turns first.
 * A test puts an input's value in its place, so none is made of one that is `seen`.
 */
export function guardOf({ steps, inputs }: Block, seen: ReadonlySet<Term>): { ticks: number; needs: Need[] } {
  const firstWork = steps.findIndex((step) => step !== 'suspend');
  const ticks = Math.max(0, firstWork);
  const needs: Need[] = [];
  for (const step of steps.slice(ticks)) {
    if (step === 'suspend') break;
    if ('local' in step || step.operation !== unify) continue;
    const [input, shape] = step.left instanceof Variable ? [step.left, step.right] : [step.right, step.left];
    const isPlain = shape instanceof Pair || !(shape instanceof Variable || isCompound(shape) || Number.isNaN(shape));
    if (isPlain && !seen.has(input) && inputs.includes(input as Variable)) needs.push([input as Variable, shape]);
  }
  return { ticks, needs };
}
