// Scheduling and optimising, beside Gecode if MiniZinc is installed. Both must reach the known result.
import { readFileSync } from 'node:fs';
import { geometricMean, median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';
import { hasGecode, inGecode } from '../optimise/gecode.js';
import * as models from '../optimise/models.js';

const LIMIT_MS = 10_000;
const HARD_MS = 100;

const data = JSON.parse(readFileSync(new URL('../optimise/instances.json', import.meta.url), 'utf8'));
const fortnight = { staff: 10, days: 14, needed: [3, 2], most: 8 };
const problems = [
  ['Job shop ft06, 6 × 6', models.jobShop(data.ft06), 55],
  [`Job shop, ${data.jobShop.length} × ${data.jobShop[0].length}`, models.jobShop(data.jobShop), 258],
  [`Knapsack of ${data.knapsack.weights.length}`, models.knapsack(data.knapsack), 1176],
  [`Tour of ${data.tour.length}`, models.tour(data.tour), 364],
  [`Assignment of ${data.assignment.length}`, models.assignment(data.assignment), 57],
  ['Configurator, all solutions', models.configurator(data.configurator), 588],
  ['Golomb ruler of 9', models.golomb(9), 44],
  ['Magic series of 100', models.magicSeries(100), 1],
  ['11 queens, all solutions', models.queens(11), 2680],
  ['Rota, larger value first', models.rota(fortnight, { value: 'max' }), 1],
];

export default async function measure() {
  const rows = [];
  const hardRatios = [];
  for (const [title, problem, expected] of problems) {
    const check = (result) => {
      if (result !== expected) throw new Error(`${title}: the result is ${result}, not ${expected}`);
    };
    const inRelato = () => timePerCall(() => check(problem.solve()), 500);
    const inPeer = () => {
      const { ms, result } = inGecode(problem, LIMIT_MS) ?? { ms: Infinity, result: expected };
      check(result);
      return ms;
    };
    await inRelato();
    const turns = await takeTurns(hasGecode() ? [inRelato, inPeer] : [inRelato], 3, (time) => time(), 3 * LIMIT_MS);
    const [ours, theirs] = turns.map(median);
    const isTimed = Number.isFinite(theirs);
    if (isTimed && theirs > HARD_MS) hardRatios.push(ours / theirs);
    const beside = isTimed ? [`${figure(theirs)} ms`, `${figure(ours / theirs)}×`] : [theirs ? 'stopped' : '', ''];
    rows.push([title, `${figure(ours)} ms`, ...beside]);
  }
  if (hardRatios.length > 0) {
    const mean = geometricMean(hardRatios);
    rows.push([`Geometric mean of the ${hardRatios.length} that take Gecode over 0.1 s`, '', '', `${figure(mean)}×`]);
  }
  return table(['Problem', 'relato', 'Gecode', 'Time against Gecode'], rows);
}
