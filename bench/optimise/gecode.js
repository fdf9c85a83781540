import { spawnSync } from 'node:child_process';

export const hasGecode = () => spawnSync('minizinc', ['--solvers'], { encoding: 'utf8' }).stdout?.includes('Gecode');

/** The time of its search, and the optimum or the number of solutions. Null if the limit stopped it. */
export function inGecode({ model, findsAll }, limitMs) {
  const isOptimising = /solve m..imize/.test(model);
  const args = [
    '--solver',
    'gecode',
    '--statistics',
    '--time-limit',
    limitMs,
    ...(findsAll ? ['--all-solutions', '--non-unique'] : []),
    '-',
  ];
  const input = isOptimising ? `${model} output ["cost=\\(cost)"];` : model;
  const { stdout, stderr, status } = spawnSync('minizinc', args, { input, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const isDone = stdout.includes(isOptimising || findsAll ? '==========' : '----------');
  const read = (name) => Number([...stdout.matchAll(new RegExp(`${name}=(.*)`, 'g'))].at(-1)[1]);
  return isDone ? { ms: 1000 * read('solveTime'), result: read(isOptimising ? 'cost' : 'nSolutions') } : null;
}
