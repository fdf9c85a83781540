// relato beside faster-miniKanren and SWI-Prolog.
//   RELATO_PEER   a shell command that runs the Scheme file given as its last argument, with miniKanren loaded
//   BENCH_ONLY    names of programs, with commas between them
//   BENCH_ROUNDS  samples of each program on each engine
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chart } from '../chez/chart.js';
import { availableEngines, sample } from '../chez/engines.js';
import { NAMES, readProgram } from '../chez/programs.js';
import { geometricMean, median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';

const { RELATO_PEER, BENCH_ONLY, BENCH_ROUNDS = '3' } = process.env;
const WITH_CONSTRAINTS = /^\((.*?) \((?:=\/=|num|sym|str|absento) .*/;
const IDLE = { name: 'idle', text: "(define (main) '())", times: 0 };

function checkAnswers(program, engine, answers, expected) {
  const bare = (line) => (engine.omitsConstraints ? line.replace(WITH_CONSTRAINTS, '$1') : line);
  const text = (lines) => (engine.reorders ? lines.toSorted() : lines).map(bare).join('\n');
  if (answers.length > 0 && text(answers) === text(expected)) return;
  throw new Error(`${engine.name} on ${program.name} gave\n${text(answers)}\nand not\n${text(expected)}`);
}

/** Each engine's medians, or a gap where it does not run the program. */
async function race(engines, program) {
  const runners = engines.filter((engine) => engine.runs(program));
  let expected;
  const samples = await takeTurns(
    runners,
    Number(BENCH_ROUNDS),
    (engine) => {
      const result = sample(engine, program);
      expected ??= result.answers;
      checkAnswers(program, engine, result.answers, expected);
      return result;
    },
    Infinity,
  );
  return engines.map((engine) => {
    const own = samples[runners.indexOf(engine)];
    return (
      own && Object.fromEntries(['firstMs', 'ms', 'mebibytes'].map((key) => [key, median(own.map((one) => one[key]))]))
    );
  });
}

function timeTable(names, rows) {
  const cells = ({ title, results: [base, ...others], ratios }) => [
    title,
    `${figure(base.ms)} ms`,
    ...others.map((result, at) => (result ? `${figure(result.ms)} ms (${figure(ratios[at])}×)` : '')),
  ];
  const columns = names.slice(1).map((_, at) => rows.map(({ ratios }) => ratios[at]).filter(Boolean));
  const summary = (title, of) => [
    title,
    '',
    ...columns.map((ratios) => (ratios.length ? `${figure(of(ratios))}×` : '')),
  ];
  const summaries = [summary('Geometric mean', geometricMean), summary('Worst', (ratios) => Math.min(...ratios))];
  return table(['Program', ...names], [...rows.map(cells), ...summaries]);
}

function memoryTable(names, rows, idle) {
  if (idle.some(Number.isNaN)) return 'Peak memory was not measured: that needs GNU time.';
  const above = (result, at) => (result ? Math.max(0, result.mebibytes - idle[at]).toFixed(0) : '');
  const cells = rows.map(({ title, results }) => [title, ...results.map(above)]);
  return table(['Peak MiB above idle', ...names], [...cells, ['Idle itself', ...idle.map((size) => size.toFixed(0))]]);
}

function rowOf(title, results) {
  return { title, results, ratios: results.slice(1).map((result) => result && results[0].ms / result.ms) };
}

async function compare(engines, programs) {
  const names = engines.map(({ name }) => name);
  const idle = engines.map((engine) => sample(engine, IDLE).mebibytes);
  const rows = [];
  const firstRows = [];
  for (const program of programs) {
    const results = await race(engines, program);
    const title = program.times > 1 ? `${program.title}, ${program.times} times` : program.title;
    rows.push(rowOf(title, results));
    firstRows.push(
      rowOf(
        title,
        results.map((result) => result && { ms: result.firstMs }),
      ),
    );
  }
  if (RELATO_PEER && !BENCH_ONLY) writeFileSync(new URL('../chart.svg', import.meta.url), chart(names.slice(1), rows));
  return [
    RELATO_PEER ? 'The answers agree.' : 'RELATO_PEER is not set, so faster-miniKanren was not run.',
    `Ratios are speeds against ${names[0]}. The second run in a process:`,
    timeTable(names, rows),
    'The first run in a process, which includes compiling and JIT warm-up:',
    timeTable(names, firstRows),
    memoryTable(names, rows, idle),
  ].join('\n\n');
}

export default async function measure() {
  const asked = BENCH_ONLY ? BENCH_ONLY.split(',') : NAMES;
  if (!asked.every((name) => NAMES.includes(name))) throw new Error(`BENCH_ONLY takes some of ${NAMES.join(',')}`);
  if (!/^[1-9]\d*$/.test(BENCH_ROUNDS)) throw new Error('BENCH_ROUNDS takes a whole number, 1 or more');
  const folder = mkdtempSync(join(tmpdir(), 'relato-bench-'));
  try {
    return await compare(availableEngines(RELATO_PEER, folder), asked.map(readProgram));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
