// How facts grow with their rows, and tabling beside SWI-Prolog's.
import { deepStrictEqual } from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProcess } from '../common/processes.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';
import { accessRows, ringEdges, treeEdges } from '../data/rows.js';

const SIZES = [100_000, 1_000_000];
const ROUNDS = 5;
const HAS_PROLOG = spawnSync('swipl', ['--version']).status === 0;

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

const closures = (work, name, size, edgesOf) =>
  ['left', 'right'].map((recursion) => ({
    name: `${name}, ${recursion} recursion`,
    request: { work, size, recursion },
    rows: () => ({ edge: edgesOf(size) }),
    programs: ['closure.pl'],
  }));

/** Of several Prolog `programs`, the fastest counts. */
const WORKS = [
  { name: '2,000 access checks', request: { work: 'checks' }, rows: accessRows, programs: ['access.pl'] },
  {
    name: 'Add a tuple, then check, 2,000 times',
    request: { work: 'changes' },
    rows: accessRows,
    programs: ['access.pl', 'access-incremental.pl'],
  },
  ...closures('ring', 'Ring', 500, ringEdges),
  ...closures('tree', 'Tree', 150_000, treeEdges),
];

const asClauses = (rowsByName) =>
  Object.entries(rowsByName)
    .flatMap(([name, rows]) => rows.map((row) => `${name}(${row}).\n`))
    .join('');

function inProlog(program, { work, recursion }, rowsFile) {
  const goal = `${work}(${recursion ? `${recursion}, ` : ''}${JSON.stringify(rowsFile)})`;
  const path = fileURLToPath(new URL(`../data/${program}`, import.meta.url));
  const lines = execFileSync('swipl', ['-O', '-g', goal, '-t', 'halt', path], { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

async function measureWork({ name, request, rows, programs }, rowsFile) {
  writeFileSync(rowsFile, asClauses(rows()));
  const engines = [
    () => inNewProcess(request),
    ...(HAS_PROLOG ? programs : []).map((program) => () => inProlog(program, request, rowsFile)),
  ];
  const samples = await takeTurns(engines, ROUNDS, (sample) => sample(), Infinity);
  const cellsOfRun = (run) => {
    const runs = samples.map((taken) => taken.map((sample) => sample[run]));
    for (const { result } of runs.flat()) deepStrictEqual(result, runs[0][0].result);
    const [ms, ...prologTimes] = runs.map((taken) => medianOf(taken, 'ms'));
    if (!HAS_PROLOG) return ['', `${figure(ms)} ms`];
    const prologMs = Math.min(...prologTimes);
    return [`${figure(prologMs)} ms`, `${figure(ms)} ms (${figure(prologMs / ms)}×)`];
  };
  const peak = Math.max(...samples[0].map(([first]) => first.peakMegabytes));
  return [name, ...cellsOfRun(0), ...cellsOfRun(1), `${figure(peak)} MB`];
}

async function measureTabling() {
  const folder = mkdtempSync(join(tmpdir(), 'relato-bench-'));
  try {
    const rows = [];
    for (const work of WORKS) rows.push(await measureWork(work, join(folder, 'rows.pl')));
    return table(['Work', 'SWI-Prolog', 'relato', 'SWI-Prolog, again', 'relato, again', 'Peak memory'], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function measure() {
  return `${await measureFacts()}\n\n${await measureTabling()}`;
}
