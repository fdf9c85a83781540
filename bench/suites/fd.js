// The number puzzles of puzzles/, beside SWI-Prolog's clpfd. Each search finds all solutions.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { runAll } from '../../dist/index.js';
import { load } from '../common/puzzles.js';
import { median } from '../common/statistics.js';
import { figure, table } from '../common/table.js';
import { takeTurns, timePerCall } from '../common/turns.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function check({ title, solutions }, found) {
  if (found !== solutions) throw new Error(`${title}: found ${found} solutions, not ${solutions}`);
}

const inRelato = (problem) => timePerCall(() => check(problem, runAll(problem.query).length), 500);

function inProlog(problem) {
  const args = ['-O', '-g', `measure(${problem.name}, ${problem.repeats})`, '-t', 'halt', path('../fd/problems.pl')];
  const [found, ms] = execFileSync('swipl', args, { encoding: 'utf8' }).split(' ').map(Number);
  check(problem, found);
  return ms;
}

export default async function measure() {
  const [{ queens }, { sudoku, hardSudoku }, { sendMoreMoney }] = await Promise.all(
    ['queens', 'sudoku', 'send-more-money'].map(load),
  );
  const problems = [
    { title: '11 queens', name: 'queens', solutions: 2680, repeats: 1, query: (q) => queens(11, q) },
    { title: "Inkala's Sudoku", name: 'sudoku', solutions: 1, repeats: 1, query: (q) => sudoku(hardSudoku, q) },
    {
      title: 'SEND + MORE = MONEY',
      name: 'money',
      solutions: 1,
      repeats: 200,
      query: (a, b, c) => sendMoreMoney(a, b, c),
    },
  ];
  const contestants = spawnSync('swipl', ['--version']).error ? [inRelato] : [inRelato, inProlog];
  const rows = [];
  for (const problem of problems) {
    const [ours, theirs] = (await takeTurns(contestants, 3, (time) => time(problem))).map(median);
    const beside = theirs === undefined ? ['', ''] : [`${figure(theirs)} ms`, `${figure(theirs / ours)}×`];
    rows.push([problem.title, `${figure(ours)} ms`, ...beside]);
  }
  return table(['All solutions of', 'relato', 'clpfd', 'Speed'], rows);
}
