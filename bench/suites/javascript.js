// relato beside the other logic engines on npm.

import { startProcess } from '../common/processes.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns } from '../common/turns.js';
import { PROBLEMS } from '../javascript/problems.js';

const ENGINES = ['relato', 'ramo', 'logicjs', 'tau-prolog'];
const ROUNDS = 3;

export default async function measure() {
  const rows = [];
  for (const [problem, { title }] of Object.entries(PROBLEMS)) {
    const engines = ENGINES.map((name) => startProcess(new URL('../javascript/process.js', import.meta.url), [name]));
    const samples = await takeTurns(engines, ROUNDS, (engine) => engine.ask(problem));
    for (const engine of engines) engine.stop();
    const [ours, ...peers] = samples.map(median);
    rows.push([title, `${figure(ours)} ms`, ...peers.map((ms) => `${figure(ms)} ms (${figure(ms / ours)}×)`)]);
  }
  return table(['Problem', ...ENGINES], rows);
}
