// What passes between the page and a worker. A job is answered by any number of lines, then a reply or a failure.
import type { Line, ProgramReply, ProgramRequest } from './programs/runner.js';
import type { PuzzleReply, PuzzleRequest } from './puzzles/work.js';

export type Job = { kind: 'program'; request: ProgramRequest } | { kind: 'puzzle'; request: PuzzleRequest };

export interface Replies {
  program: ProgramReply;
  puzzle: PuzzleReply;
}

export type Report = { line: Line } | { reply: Replies[Job['kind']] } | { failure: string };
