// Other people's programs beside faster-miniKanren: whole processes, each at its first run.
//   RELATO_PROGRAMS  a folder of .scm files, each of which loads nothing and writes its answers
//   RELATO_PEER      a shell command that runs the Scheme file given as its last argument, with miniKanren loaded
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { geometricMean, median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';
import { peerCommand, runProcess } from '../common/whole-process.js';
import { deepBranches } from '../others/deep.js';

const { RELATO_PROGRAMS, RELATO_PEER } = process.env;
const ROUNDS = 5;
const DEEP_COUNTS = [20_000, 200_000];
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const ENGINES = [
  { name: 'The peer', command: (file) => peerCommand(RELATO_PEER, file) },
  { name: 'The command', command: (file) => [process.execPath, path('../../dist/cli.cjs'), 'run', file] },
  { name: 'The library', command: (file) => [process.execPath, path('../others/library.js'), file] },
];

/** Each engine's medians. All must print the same. */
async function race(title, file) {
  let expected;
  const sample = ({ name, command }) => {
    const result = runProcess(command(file));
    if (result.status !== 0) throw new Error(`${name} failed on ${file}:\n${result.stderr}`);
    expected ??= result.stdout;
    if (expected === '') throw new Error(`${file} prints nothing, so its answers cannot be compared`);
    if (result.stdout !== expected) throw new Error(`${name} and the peer print different answers for ${file}`);
    return result;
  };
  const medians = (samples) =>
    Object.fromEntries(
      ['wallMs', 'processorMs', 'mebibytes'].map((key) => [key, median(samples.map((one) => one[key]))]),
    );
  const [peer, ...ours] = (await takeTurns(ENGINES, ROUNDS, sample, Infinity)).map(medians);
  const ratios = ours.flatMap((own) => [
    peer.wallMs / own.wallMs,
    peer.processorMs / own.processorMs,
    own.mebibytes / peer.mebibytes,
  ]);
  return { title, peer, ratios };
}

const HEADINGS = [
  'Program',
  'Peer',
  'Peer, MiB',
  'Speed',
  'Processor',
  'Memory',
  'Library: speed',
  'Processor',
  'Memory',
];
const isMemory = (column) => column % 3 === 2;
const times = (ratio) => (Number.isNaN(ratio) ? '' : `${ratio.toFixed(2)}×`);
const cells = ({ title, peer, ratios }) => [
  title,
  `${figure(peer.wallMs)} ms`,
  figure(peer.mebibytes),
  ...ratios.map(times),
];

function summaries(rows) {
  const columns = rows[0].ratios.map((_, column) => rows.map(({ ratios }) => ratios[column]));
  const worst = (ratios, column) => (isMemory(column) ? Math.max(...ratios) : Math.min(...ratios));
  return [
    ['Geometric mean', '', '', ...columns.map(geometricMean).map(times)],
    ['Worst', '', '', ...columns.map(worst).map(times)],
  ];
}

async function othersTable() {
  if (!RELATO_PROGRAMS) return "RELATO_PROGRAMS names no folder, so other people's programs were not run.";
  const files = existsSync(RELATO_PROGRAMS) ? readdirSync(RELATO_PROGRAMS).filter((file) => file.endsWith('.scm')) : [];
  if (files.length === 0)
    return `There is no .scm file in ${RELATO_PROGRAMS}, so other people's programs were not run.`;
  const rows = [];
  for (const file of files.sort()) rows.push(await race(basename(file, '.scm'), join(RELATO_PROGRAMS, file)));
  return table(HEADINGS, [...rows.map(cells), ...summaries(rows)]);
}

async function deepTable() {
  const folder = mkdtempSync(join(tmpdir(), 'relato-bench-'));
  const file = join(folder, 'deep.scm');
  const rows = [];
  try {
    for (const count of DEEP_COUNTS) {
      writeFileSync(file, deepBranches(count));
      rows.push(await race(`Two deep branches, ${figure(count)} answers`, file));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return table(HEADINGS, rows.map(cells));
}

export default async function measure() {
  const missing = Object.entries({ RELATO_PROGRAMS, RELATO_PEER }).filter(([, value]) => !value);
  if (!RELATO_PEER) return `Skipped: set ${missing.map(([name]) => name).join(' and ')}, as BENCHMARKS.md says.`;
  return [
    "Speeds are against the peer, by wall time and by processor time. Memory is the peak, as a multiple of the peer's.",
    await othersTable(),
    await deepTable(),
  ].join('\n\n');
}
