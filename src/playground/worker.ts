import type { Job, Report } from './messages.js';
import { Runner } from './programs/runner.js';
import { answerPuzzleRequest } from './puzzles/work.js';

const report = (message: Report): void => postMessage(message);
const runner = new Runner((line) => report({ line }));

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  try {
    report({ reply: job.kind === 'program' ? runner.answer(job.request) : answerPuzzleRequest(job.request) });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
});
