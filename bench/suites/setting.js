// Solving, explaining and generating 6 × 6 puzzles, side by side at each difficulty.
import { deepStrictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';

const SEEDS = [...Array(10).keys()];

/** The package does not export solving without reading, so all three are built from the source. */
async function loadPuzzleTools() {
  const contents = `export { analysePuzzle } from './analyse.js'; export { generatePuzzle } from './generate/index.js';
    export { readAndSolve } from './english/solve-text.js'; export { findSolutions } from './grid/solve.js';`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL('../../src/puzzle', import.meta.url)) };
  const [bundle] = (await build({ stdin, bundle: true, format: 'esm', write: false })).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

async function rowFor(difficulty, { analysePuzzle, generatePuzzle, readAndSolve, findSolutions }) {
  const generateAll = () => SEEDS.map((seed) => generatePuzzle({ rows: 6, categories: 6, seed, difficulty }));
  const cases = generateAll().map((generated) => ({ ...generated, ...readAndSolve(generated.text) }));
  for (const { result, solution } of cases) deepStrictEqual(result.solutions, [solution]);
  const solveAll = () => cases.map(({ puzzle }) => findSolutions(puzzle));
  const explainAll = () => cases.map(({ text }) => analysePuzzle(text, { explain: true }));
  const samples = await takeTurns([solveAll, explainAll, generateAll], 3, (work) => timePerCall(work, 300));
  const [solving, ...others] = samples.map((times) => median(times) / SEEDS.length);
  return [
    difficulty ?? 'any',
    `${figure(solving)} ms`,
    ...others.flatMap((ms) => [`${figure(ms)} ms`, `${figure(ms / solving)}×`]),
  ];
}

export default async function measure() {
  const tools = await loadPuzzleTools();
  const rows = [];
  for (const difficulty of [undefined, 'easy', 'medium', 'hard']) rows.push(await rowFor(difficulty, tools));
  return table(['Difficulty', 'Solving', 'Explaining', 'Cost in solves', 'Generating', 'Cost in solves'], rows);
}
