import type { Goal } from '../kernel/streams.js';
import { subgoalsOf } from './plan.js';

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** In Scheme, the form as it is written. */
  readonly text?: string;
}

/** How a goal that is no call of a relation was written. Its arguments may hold placeholders. */
export interface Spelling {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** In a stack, the frame that called a public function, which called `here`. */
export const CALLERS_FRAME = 2;

/** Few places are ever asked for, so each is worked out only then: by a function, or from a stack. */
export const places = new WeakMap<Goal, Error | (() => Position) | undefined>();

export const spellings = new WeakMap<Goal, Spelling>();

/** Gives a goal the place and the spelling of the one that it stands for. */
export function placedLike<Placed extends Goal>(model: Goal, goal: Placed): Placed {
  if (places.has(model)) places.set(goal, places.get(model));
  if (spellings.has(model)) spellings.set(goal, spellings.get(model) as Spelling);
  return goal;
}

const found = new WeakMap<object, Position | undefined>();

function positionIn({ stack = '' }: Error): Position | undefined {
  // As V8 writes a frame, or as the other engines do.
  const frame = [...stack.matchAll(/(?:^\s*at (?:.*? \()?|@)(.+):(\d+):(\d+)\)?$/gm)][CALLERS_FRAME];
  return frame && { file: frame[1], line: Number(frame[2]), column: Number(frame[3]) };
}

/** Where a node of a plan was written. */
export function placeOf(goal: Goal | undefined): Position | undefined {
  const place = goal && places.get(goal);
  if (place !== undefined && !found.has(place)) found.set(place, place instanceof Error ? positionIn(place) : place());
  return place && found.get(place);
}

/** The node if it has a place, or else the first one in it that has. */
export function firstPlaced(whole: Goal): Goal | undefined {
  let goal: Goal | undefined = whole;
  while (goal !== undefined && !places.has(goal)) goal = subgoalsOf(goal)[0];
  return goal;
}

/** `file:line`. A stack names a file by its whole path, of which this keeps the last part. */
export function describePlace({ file, line, text }: Position): string {
  return `${text === undefined ? file.replace(/.*[\\/]/, '') : file}:${line}`;
}
