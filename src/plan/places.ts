import type { Goal } from '../kernel/streams.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** In a stack, the frame that called a public function, which called `here`. */
export const CALLERS_FRAME = 2;

/** Few places are ever asked for, so each is worked out only then: by a function, or from a stack. */
export const places = new WeakMap<Goal, Error | (() => Position) | undefined>();

/** Where a node of a plan was written. */
export function placeOf(goal: Goal): Position | undefined {
  const place = places.get(goal);
  if (!(place instanceof Error)) return place?.();
  // As V8 writes a frame, or as the other engines do.
  const frame = [...(place.stack ?? '').matchAll(/(?:^\s*at (?:.*? \()?|@)(.+):(\d+):(\d+)\)?$/gm)][CALLERS_FRAME];
  return frame && { file: frame[1], line: Number(frame[2]), column: Number(frame[3]) };
}
