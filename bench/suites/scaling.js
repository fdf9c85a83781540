// How the time and peak memory of appendo grow with the length of its list.
import { startProcess } from '../common/processes.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';

const LENGTHS = [100_000, 1_000_000];
const ROUNDS = 3;

function sample(length) {
  const child = startProcess(new URL('../scaling/process.js', import.meta.url));
  return child.ask(length).finally(child.stop);
}

export default async function measure() {
  const samples = await takeTurns(LENGTHS, ROUNDS, sample);
  const rows = LENGTHS.map((length, at) => {
    const ms = median(samples[at].map((taken) => taken.ms));
    const megabytes = median(samples[at].map((taken) => taken.megabytes));
    return [length, ms, (ms * 1e3) / length, megabytes, (megabytes * 2 ** 20) / length].map(figure);
  });
  return table(['Elements', 'Time, ms', 'µs per element', 'Peak memory, MB', 'Bytes per element'], rows);
}
