// The worker's half of the Puzzles tab. Requests and replies are plain data.
import { type Analysis, analyse } from '../../puzzle/analyse.js';
import type { Step } from '../../puzzle/explain/index.js';
import { type GenerateOptions, generatePuzzle } from '../../puzzle/generate/index.js';
import type { GridPuzzle } from '../../puzzle/grid/model.js';
import { VERDICTS } from '../../puzzle/print.js';

export type PuzzleRequest =
  | { readonly kind: 'solve' | 'explain'; readonly text: string }
  | { readonly kind: 'generate'; readonly options: GenerateOptions };

export type PuzzleReply =
  /** `puzzle` is null if the text could not be read. */
  | {
      readonly kind: 'solve';
      readonly verdict: string;
      readonly analysis: Analysis;
      readonly puzzle: GridPuzzle | null;
    }
  | { readonly kind: 'explain'; readonly steps: readonly Step[] }
  | { readonly kind: 'generate'; readonly text: string }
  | { readonly kind: 'error'; readonly message: string };

function answer(request: PuzzleRequest): PuzzleReply {
  switch (request.kind) {
    case 'solve': {
      const { analysis, puzzle } = analyse(request.text, {});
      return { kind: 'solve', verdict: VERDICTS[analysis.status], analysis, puzzle };
    }
    case 'explain':
      return { kind: 'explain', steps: analyse(request.text, { explain: true }).steps };
    case 'generate':
      return { kind: 'generate', text: generatePuzzle(request.options).text };
  }
}

export function answerPuzzleRequest(request: PuzzleRequest): PuzzleReply {
  try {
    return answer(request);
  } catch (error) {
    return { kind: 'error', message: error instanceof Error ? error.message : String(error) };
  }
}
