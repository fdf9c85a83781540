// The reordering search: on obvious programs in many orders of their goals, and on programs that were tuned by hand.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { print, read, Scheme } from 'relato/scheme';
import { availableEngines, sample, schemeEngine } from '../chez/engines.js';
import { NAMES, readProgram } from '../chez/programs.js';
import { geometricMean, median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';
import { permuter, shuffled } from '../reorder/shuffle.js';

const SHUFFLES = 18;
const ORDERS = [
  (goals) => goals,
  (goals) => goals.toReversed(),
  ...Array.from({ length: SHUFFLES }, (_item, seed) => seed),
];

const isTest = (form) => form[0] === Symbol.for('test');

/** For each query of the file: its title, and a function that runs it with the goals in this order. */
function queriesIn(forms, order) {
  const permute = typeof order === 'number' ? permuter(order) : order;
  const program = forms.map((form) => shuffled(form, permute));
  const scheme = new Scheme({ search: 'reorder', timeoutMs: 10_000 });
  scheme.evaluate(program.map(print).join('\n'));
  const failed = scheme.tests.find(({ passed }) => !passed);
  if (failed) throw new Error(`${failed.name} failed in one order`, { cause: failed.error });
  return program.filter(isTest).map(([, title, query]) => [title, scheme.evaluate(`(lambda () ${print(query)} #t)`)]);
}

async function inEveryOrder() {
  const forms = read(readFileSync(new URL('../reorder/programs.scm', import.meta.url), 'utf8'));
  const orders = ORDERS.map((order) => queriesIn(forms, order));
  const rows = [];
  for (const [at, [title]] of orders[0].entries()) {
    const times = (await takeTurns(orders, 5, (queries) => timePerCall(queries[at][1], 20))).map(median);
    const [best, worst] = [Math.min(...times), Math.max(...times)];
    rows.push([title, `${figure(best)} ms`, `${figure(worst)} ms`, `${figure(worst / best)}×`]);
  }
  return table(['Query', 'Best order', 'Worst order', 'Ratio'], rows);
}

async function mediansOf(engines, program) {
  const samples = await takeTurns(engines, 3, (engine) => sample(engine, program), Infinity);
  const counts = new Set(samples.flat().map(({ answers }) => answers.length));
  if (counts.size > 1) throw new Error(`the engines disagree on ${program.name}`);
  return samples.map((own) => ({
    firstMs: median(own.map(({ firstMs }) => firstMs)),
    ms: median(own.map(({ ms }) => ms)),
  }));
}

async function tunedByHand(folder) {
  const engines = ['interleave', 'reorder'].map((search) => schemeEngine(search, search, folder));
  const rows = [];
  const ratios = [];
  for (const program of NAMES.map(readProgram)) {
    const [plain, reordered] = await mediansOf(engines, program);
    ratios.push([reordered.ms / plain.ms, reordered.firstMs / plain.firstMs]);
    rows.push([program.title, `${figure(plain.ms)} ms`, `${figure(reordered.ms)} ms`]);
  }
  const means = [0, 1].map((run) => geometricMean(ratios.map((each) => each[run])));
  const cells = [...rows, ['Geometric mean', '', '']].map((row, at) => [
    ...row,
    ...(ratios[at] ?? means).map((ratio) => `${figure(ratio)}×`),
  ]);
  return table(['Program', 'Interleave', 'Reorder', 'Time taken', 'On a first run'], cells);
}

async function einstein(folder) {
  const others = availableEngines(undefined, folder).filter(({ name }) => /Depth-first|Prolog/.test(name));
  const engines = [schemeEngine('Reorder', 'reorder', folder), ...others];
  const times = await mediansOf(engines, readProgram('einstein'));
  const rows = engines.map(({ name }, at) => [name, `${figure(times[at].ms)} ms`, `${figure(times[at].firstMs)} ms`]);
  return table(["Einstein's puzzle, 12 times", 'Second run', 'First run'], rows);
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'relato-bench-'));
  try {
    return [await inEveryOrder(), await tunedByHand(folder), await einstein(folder)].join('\n\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
