// How long the command takes to start, beside bare Node. The environment is empty, since some variables slow both.
import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';

const COMMAND = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));
const ROUNDS = 40;
const STARTS = [
  { title: "`node -e ''`", args: ['-e', ''] },
  { title: '`relato run` on an empty file', args: [COMMAND, 'run', devNull] },
  { title: '`relato run` on one query', args: [COMMAND, 'run', '-'], input: '(run* (q) (== q 1))' },
];

export default async function measure() {
  const start = ({ args, input }) => timePerCall(() => execFileSync(process.execPath, args, { input, env: {} }), 0);
  const times = (await takeTurns(STARTS, ROUNDS, start)).map(median);
  const rows = STARTS.map(({ title }, at) => [title, `${figure(times[at])} ms`, `${figure(times[at] / times[0])}×`]);
  return table(['Command', 'Time', 'Against Node'], rows);
}
