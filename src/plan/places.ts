import type { Goal } from '../kernel/streams.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Few places are ever asked for, so each is worked out only then. */
type Locate = () => Position | undefined;

const places = new WeakMap<Goal, Locate>();

export function placed(goal: Goal, locate: Locate): Goal {
  places.set(goal, locate);
  return goal;
}

export function placedAs(original: Goal, goal: Goal): Goal {
  const locate = places.get(original);
  return locate === undefined ? goal : placed(goal, locate);
}

/** Where a node of a plan was written. */
export function placeOf(goal: Goal): Position | undefined {
  return places.get(goal)?.();
}

/** The position of one frame in an error's stack, as V8 or as the other engines write it. */
export function positionIn({ stack = '' }: Error, frame: number): Position | undefined {
  const found = [...stack.matchAll(/(?:^\s*at (?:.*? \()?|@)(.+):(\d+):(\d+)\)?$/gm)][frame];
  return found && { file: found[1], line: Number(found[2]), column: Number(found[3]) };
}
