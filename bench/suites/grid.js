// Logic-grid puzzles in English, beside SWI-Prolog's clpfd. RELATO_PUZZLES names a JSON Lines file of { id, text }.
import { deepStrictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { solveText } from '../../dist/puzzle/index.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';
import { runProgram, writeProgram } from '../grid/prolog.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The package does not export reading and solving apart, so they are built from the source. */
async function loadStages() {
  const contents = `export { readAndSolve } from './english/solve-text.js'; export { findSolutions } from './grid/solve.js';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: path('../../src/puzzle') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** A solution as Prolog gives it: the row of each value, category by category. */
const rowsOfValues = (rows) =>
  rows[0].flatMap((_value, category) => rows.map((_row, value) => rows.findIndex((row) => row[category] === value)));

async function speedTable(records, folder) {
  const { readAndSolve, findSolutions } = await loadStages();
  const cases = records
    .map(({ text }) => ({ text, ...readAndSolve(text, {}) }))
    .filter(({ result }) => result.status === 'unique' && result.order === 'line');
  if (cases.length === 0) return 'No puzzle of the set has rows in a line and a unique solution.';
  const puzzles = cases.map(({ puzzle }) => puzzle);
  const program = join(folder, 'puzzles.pl');
  writeProgram(program, puzzles);

  const solveAll = () => puzzles.map((puzzle) => findSolutions(puzzle));
  const readAll = () => cases.map(({ text }) => solveText(text));
  const expected = solveAll().map((solutions) => solutions.map(rowsOfValues));
  deepStrictEqual(
    readAll(),
    cases.map(({ result }) => result),
  );
  const inProlog = (distinct) => () => {
    const { ms, solutions } = runProgram(program, distinct);
    deepStrictEqual(solutions, expected);
    return ms;
  };
  const hasProlog = !spawnSync('swipl', ['--version']).error;
  const contestants = [
    ['relato, solving', () => timePerCall(solveAll, 500)],
    ['relato, reading and solving', () => timePerCall(readAll, 500)],
    ...(hasProlog ? ['all_different', 'all_distinct'] : []).map((name) => [
      `clpfd, solving with \`${name}\``,
      inProlog(name),
    ]),
  ];
  await timePerCall(() => [solveAll(), readAll()], 3000);
  const times = (await takeTurns(contestants, 3, ([, time]) => time())).map(median);
  const peer = Math.min(...times.slice(2));
  return table(
    [`${cases.length} of ${records.length} puzzles`, 'Per puzzle', 'Speed'],
    times.map((ms, at) => [
      contestants[at][0],
      `${figure(ms / cases.length)} ms`,
      hasProlog ? `${figure(peer / ms)}×` : '',
    ]),
  );
}

const REPORT_PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function batchRow(records, count, folder) {
  const batch = join(folder, 'batch.jsonl');
  const lines = Array.from({ length: count }, (_line, id) =>
    JSON.stringify({ id, text: records[id % records.length].text }),
  );
  writeFileSync(batch, `${lines.join('\n')}\n`);
  const args = ['--import', REPORT_PEAK, path('../../dist/cli.cjs'), 'solve', '--batch', batch];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  const results = stdout.split('\n').length - 1;
  if (results !== count) throw new Error(`a batch of ${count} gave ${results} results: ${stderr}`);
  return [count.toLocaleString('en'), `${figure(Number(stderr) / 1024)} MB`];
}

export default async function measure() {
  const set = process.env.RELATO_PUZZLES;
  if (!set) return 'Skipped: set RELATO_PUZZLES to a JSON Lines file of { id, text }.';
  const records = readFileSync(set, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const folder = mkdtempSync(join(tmpdir(), 'relato-grid-'));
  try {
    // Memory comes first: a child's peak is never below the size of its parent when it was forked.
    const batches = [1000, 10_000, 40_000].map((count) => batchRow(records, count, folder));
    return `${await speedTable(records, folder)}\n\n${table(['Puzzles in a batch', 'Peak memory'], batches)}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
