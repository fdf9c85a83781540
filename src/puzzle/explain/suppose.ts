// Where no direct move is left: find a tick that leads to a contradiction, and cross its cell.

import { countBits } from '../../fd/bits.js';
import { once } from '../remembering.js';
import type { Label } from './axes.js';
import { cite, cluesOf, inOrder, premisesOf, spare, traceBack } from './citing.js';
import type { Deducer, Move } from './deduce.js';
import type { Oracle } from './oracle.js';
import type { Claim, Grounds, Mark, Sheet } from './sheet.js';

/** The shortest of this many chains is taken. */
const CHAINS_COMPARED = 6;
const SHORT_ENOUGH = 2;
/** After this many suppositions that lead nowhere, the solver is asked instead. */
const MOST_DEAD_ENDS = 60;

/** A tick for each open cell, first those that are one of few choices, since crossing them gains most. */
function openTicks(sheet: Sheet): Claim[] {
  const { axes } = sheet;
  const choices = (a: Label, b: Label): number => countBits(sheet.choicesOf(a, axes.axisOf(b)));
  // Labels that are ticked together are alike, so the one on the ordering axis, or else the first, stands for all.
  const spokenFor = new Set(
    sheet.marks
      .filter(({ same }) => same)
      .map(({ a, b }) => (axes.axisOf(Math.max(a, b)) === axes.ordering ? Math.min(a, b) : Math.max(a, b))),
  );
  const ticks: (Claim & { rivals: number })[] = [];
  for (let a = 0; a < axes.labelCount; a++) {
    for (let b = a + 1; b < axes.labelCount; b++) {
      if (!sheet.isOpen(a, b) || spokenFor.has(a) || spokenFor.has(b)) continue;
      ticks.push({ a, b, same: true, rivals: Math.min(choices(a, b), choices(b, a)) });
    }
  }
  return ticks.sort((x, y) => x.rivals - y.rivals);
}

/** Follows a supposition by direct moves, and gives the grounds against it if they end in a contradiction. */
function follow(tick: Claim, from: Deducer): Grounds | undefined {
  const trial = from.copy();
  const time = trial.sheet.marks.length;
  trial.sheet.assume([tick]);
  let end = trial.move();
  while (Array.isArray(end)) end = trial.move();
  if (end === undefined) return undefined;
  const links = traceBack(end.grounds().premises, (mark) => mark.time > time, time);
  const whole = [...links, end];
  const earlier = cite(premisesOf(whole), time).filter((mark) => mark.time < time);
  return { clues: cluesOf(whole), premises: inOrder(earlier), chain: { links, end } };
}

const lengthOf = ({ chain, premises }: Grounds): number => (chain?.links.length ?? 0) + premises.length / 4;

/** Whether an open cell is crossed in every solution. */
export function canSuppose(sheet: Sheet, oracle: Oracle): boolean {
  return openTicks(sheet).some((tick) => !oracle.isPossible(tick));
}

export function suppose(deducer: Deducer, oracle: Oracle): Move | undefined {
  const { sheet } = deducer;
  const chains: { tick: Claim; grounds: Grounds }[] = [];
  const deadEnds: Claim[] = [];
  for (const tick of openTicks(sheet)) {
    if (oracle.isPossible(tick)) continue;
    const grounds = follow(tick, deducer);
    if (grounds) chains.push({ tick, grounds });
    else deadEnds.push(tick);
    if (grounds && lengthOf(grounds) <= SHORT_ENOUGH) break;
    if (chains.length === CHAINS_COMPARED || deadEnds.length === MOST_DEAD_ENDS) break;
  }
  const [best] = chains.sort((x, y) => lengthOf(x.grounds) - lengthOf(y.grounds));
  if (best) return [sheet.enter({ ...best.tick, same: false }, { rule: 'chain', grounds: () => best.grounds })];
  if (!oracle.hasSolution) return { grounds: groundsAgainst([], sheet, oracle) };
  if (deadEnds.length === 0) return undefined;
  const [tick] = deadEnds;
  return [sheet.enter({ ...tick, same: false }, { rule: 'search', grounds: groundsAgainst([tick], sheet, oracle) })];
}

/** Starts from all the clues and ticks, and leaves out each that the solver can do without. */
function groundsAgainst(supposed: readonly Claim[], { axes, marks }: Sheet, oracle: Oracle): () => Grounds {
  const ticks = marks.filter(({ same, rule }) => same && rule !== 'joined');
  const isEnough = (numbers: readonly number[], premises: readonly Mark[]): boolean =>
    oracle.refutes([...supposed, ...premises], numbers);
  return once(() => {
    const everyNumber = axes.puzzle.clues.map((_clue, at) => at + 1);
    if (!isEnough(everyNumber, ticks)) return { clues: everyNumber, premises: [] };
    const numbers = spare(everyNumber, (rest) => isEnough(rest, ticks));
    return { clues: numbers, premises: spare(ticks, (rest) => isEnough(numbers, rest)) };
  });
}
