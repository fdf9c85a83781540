// How facts grow with their rows, and tabling beside SWI-Prolog's.
import { strictEqual } from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startProcess } from '../common/processes.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';

const SIZES = [100_000, 1_000_000];
const NODES = 500;
const ROUNDS = 3;
const PROLOG = fileURLToPath(new URL('../data/ring.pl', import.meta.url));

function inNewProcess(request) {
  const child = startProcess(new URL('../data/process.js', import.meta.url));
  return child.ask(request).finally(child.stop);
}

const medianOf = (samples, key) => median(samples.map((sample) => sample[key]));

async function measureFacts() {
  const samples = await takeTurns(SIZES, ROUNDS, (size) => inNewProcess({ size }));
  const rows = SIZES.map((size, at) =>
    [size, ...['loadMs', 'indexMs', 'lookUpMicroseconds'].map((key) => medianOf(samples[at], key))].map(figure),
  );
  return table(['Rows', 'Loading, ms', 'Indexing a column, ms', 'Look-up, µs'], rows);
}

function inProlog(recursion) {
  const args = ['-O', '-g', `main(${recursion}, ${NODES})`, '-t', 'halt', PROLOG];
  return JSON.parse(execFileSync('swipl', args, { encoding: 'utf8' }));
}

async function measureRing() {
  const hasProlog = spawnSync('swipl', ['--version']).status === 0;
  const engines = [
    ...(hasProlog ? [{ name: 'SWI-Prolog', sample: inProlog }] : []),
    ...['interleave', 'depth-first'].map((search) => ({
      name: `relato, ${search}`,
      sample: (recursion) => inNewProcess({ size: NODES, recursion, search }),
    })),
  ];
  const rows = [];
  for (const recursion of ['left', 'right']) {
    const samples = await takeTurns(engines, ROUNDS, ({ sample }) => sample(recursion));
    for (const { count } of samples.flat()) strictEqual(count, NODES ** 2);
    const times = samples.map((taken) => medianOf(taken, 'ms'));
    const ratio = (at) => (hasProlog && at > 0 ? ` (${figure(times[0] / times[at])}×)` : '');
    rows.push([recursion, ...times.map((ms, at) => `${figure(ms)} ms${ratio(at)}`)]);
  }
  return table(['Recursion', ...engines.map(({ name }) => name)], rows);
}

export default async function measure() {
  return `${await measureFacts()}\n\n${await measureRing()}`;
}
