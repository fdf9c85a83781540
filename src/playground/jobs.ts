// What a worker does for the page. A job is answered by any number of lines, then a reply or a failure, all plain data.
import { type Analysis, analyse } from '../puzzle/analyse.js';
import type { Step } from '../puzzle/explain/index.js';
import { type GenerateOptions, generatePuzzle } from '../puzzle/generate/index.js';
import type { GridPuzzle } from '../puzzle/grid/model.js';
import { VERDICTS } from '../puzzle/print.js';
import { draw, explain, type Picture, type WhyRequest } from './programs/explaining.js';
import { type ProgramReply, type ProgramRequest, Runner } from './programs/runner.js';
import type { Line } from './programs/transcript.js';

export type Job =
  | ProgramRequest
  | WhyRequest
  | { readonly kind: 'solve' | 'explain'; readonly text: string }
  | { readonly kind: 'generate'; readonly options: GenerateOptions };

export interface Replies {
  run: ProgramReply;
  more: ProgramReply;
  why: ReturnType<typeof explain>;
  tree: Picture;
  /** `puzzle` is null if the text could not be read. */
  solve: { readonly verdict: string; readonly analysis: Analysis; readonly puzzle: GridPuzzle | null };
  explain: { readonly steps: readonly Step[] };
  generate: { readonly text: string };
}

export type Report = { line: Line } | Replies[Job['kind']] | { kind: 'error'; message: string };

const runner = new Runner((line) => postMessage({ line } satisfies Report));

export function answer(job: Job): Report {
  try {
    if (job.kind === 'run' || job.kind === 'more') return runner.answer(job);
    if ('topic' in job) return job.kind === 'why' ? explain(job) : draw(job);
    if (job.kind === 'generate') return { text: generatePuzzle(job.options).text };
    const { analysis, puzzle, steps } = analyse(job.text, { explain: job.kind === 'explain' });
    return job.kind === 'explain' ? { steps } : { verdict: VERDICTS[analysis.status], analysis, puzzle };
  } catch (error) {
    return { kind: 'error', message: error instanceof Error ? error.message : String(error) };
  }
}
