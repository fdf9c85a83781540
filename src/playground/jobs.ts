// What a worker does for the page. A job is answered by any number of lines, then a reply or a failure, all plain data.
import { type Analysed, analyse } from '../puzzle/analyse.js';
import type { Step } from '../puzzle/explain/index.js';
import { type GenerateOptions, generatePuzzle } from '../puzzle/generate/index.js';
import { VERDICTS } from '../puzzle/print.js';
import { draw, explain, type Picture, type WhyRequest } from './programs/explaining.js';
import { type ProgramReply, type ProgramRequest, Runner } from './programs/runner.js';
import type { Line } from './programs/transcript.js';
import { type Advice, type AdviceRequest, check, hint } from './puzzles/advice.js';

export type Job =
  | ProgramRequest
  | WhyRequest
  | AdviceRequest
  | { readonly kind: 'solve' | 'explain'; readonly text: string }
  | { readonly kind: 'generate'; readonly options: GenerateOptions };

export interface Replies {
  run: ProgramReply;
  more: ProgramReply;
  why: ReturnType<typeof explain>;
  tree: Picture;
  solve: Pick<Analysed, 'analysis' | 'puzzle' | 'solutions' | 'story'> & { readonly verdict: string };
  check: Advice;
  hint: Advice;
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
    if ('marks' in job) return job.kind === 'check' ? check(job) : hint(job);
    const { analysis, puzzle, solutions, story, steps } = analyse(job.text, { explain: job.kind === 'explain' });
    return job.kind === 'explain'
      ? { steps }
      : { verdict: VERDICTS[analysis.status], analysis, puzzle, solutions, story };
  } catch (error) {
    return { kind: 'error', message: error instanceof Error ? error.message : String(error) };
  }
}
