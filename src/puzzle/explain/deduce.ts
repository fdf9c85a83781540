// The direct moves, which need no supposition.

import { isSingle, lowestOf } from '../../fd/bits.js';
import type { Budget } from '../../search/limits.js';
import type { Clue } from '../grid/model.js';
import { pairwiseApart, split } from '../grid/splitting.js';
import { Meter } from '../limits.js';
import { once } from '../remembering.js';
import { type Angle, anglesOn } from './angle.js';
import type { Axes } from './axes.js';
import { cite } from './citing.js';
import { type Claim, type Contradiction, type Grounds, type Mark, restingOn, Sheet } from './sheet.js';

/** The marks that one move made by its own rule, or the contradiction that it met. */
export type Move = Mark[] | Contradiction;

interface Statement extends Claim {
  readonly clue: number;
}

function claimOf(clue: Clue, axes: Axes): Claim | undefined {
  const plain = clue.kind === 'not' ? clue.clue : clue;
  if (plain.kind !== 'same') return undefined;
  return { a: axes.labelOf(plain.a), b: axes.labelOf(plain.b), same: plain === clue };
}

export class Deducer {
  private constructor(
    readonly sheet: Sheet,
    private readonly budget: Budget,
    /** What the clues say outright and is still to be marked, last first. */
    private readonly statements: Statement[],
    private readonly angles: readonly Angle[],
    /** By angle: how many marks there were when it last yielded nothing. */
    private readonly spentAt: Int32Array,
  ) {}

  static start(axes: Axes, budget: Budget): Deducer {
    const statements: Statement[] = [];
    const angles: Angle[] = [];
    const meter = new Meter(budget);
    axes.puzzle.clues.forEach((clue, at) => {
      for (const whole of split(clue))
        for (const part of whole.kind === 'different' ? pairwiseApart(whole.items) : [whole]) {
          meter.count(1);
          const claim = claimOf(part, axes);
          if (claim) statements.push({ ...claim, clue: at + 1 });
          else angles.push(...anglesOn(part, at + 1, axes, meter));
        }
    });
    angles.sort((a, b) => a.labels.length - b.labels.length);
    return new Deducer(new Sheet(axes), budget, statements.reverse(), angles, new Int32Array(angles.length).fill(-1));
  }

  copy(): Deducer {
    return new Deducer(this.sheet.copy(), this.budget, [...this.statements], this.angles, this.spentAt.slice());
  }

  /** Makes the easiest move, if there is one. */
  move(): Move | undefined {
    this.budget.spend();
    return this.copyStatement() ?? this.tickLastChoice() ?? this.applyClue() ?? this.crossDisjoint();
  }

  private copyStatement(): Move | undefined {
    const { sheet, statements } = this;
    const made: Mark[] = [];
    for (let next = statements.at(-1); next; next = statements.at(-1)) {
      const { a, b, same, clue } = next;
      const mark = sheet.markAt(a, b);
      const clashes = !sheet.isOpen(a, b) && (mark?.same ?? a === b) !== same;
      if (made.length > 0 && (same || clashes)) break;
      const grounds = (): Grounds => ({ clues: [clue], premises: mark ? [mark] : [] });
      if (clashes) return { grounds };
      if (sheet.isOpen(a, b)) made.push(sheet.enter(next, { rule: 'stated', grounds }));
      statements.pop();
      if (made.length > 0 && (same || statements.at(-1)?.clue !== clue)) break;
    }
    return made.length > 0 ? made : undefined;
  }

  private tickLastChoice(): Move | undefined {
    const { sheet } = this;
    const { axes } = sheet;
    let easiest: { tick: Claim; grounds: () => Grounds; length: number } | undefined;
    for (let label = 0; label < axes.labelCount; label++) {
      for (let axis = 0; axis < axes.count; axis++) {
        const bits = sheet.choicesOf(label, axis);
        if (bits === 0) return { grounds: restingOn(sheet.marksOn(label, axis)), starved: { label, axis } };
        if (!isSingle(bits)) continue;
        const b = axes.label(axis, lowestOf(bits));
        if (!sheet.isOpen(label, b)) continue;
        const grounds = restingOn(sheet.marksOn(label, axis));
        const { length } = cite(grounds().premises);
        if (!easiest || length < easiest.length) easiest = { tick: { a: label, b, same: true }, grounds, length };
      }
    }
    return easiest && [sheet.enter(easiest.tick, { rule: 'last', grounds: easiest.grounds })];
  }

  private applyClue(): Move | undefined {
    const { sheet, angles, spentAt } = this;
    for (let at = 0; at < angles.length; at++) {
      const angle = angles[at];
      if (spentAt[at] >= 0 && angle.labels.every((label) => sheet.changedAt[label] <= spentAt[at])) continue;
      const known = angle.knownOn(sheet);
      const claims = angle.conclude(known, sheet);
      if (claims === null) return { grounds: once(() => angle.groundsFor(known)) };
      const tick = claims.find(({ same }) => same);
      const made = (tick ? [tick] : claims).flatMap((claim) =>
        sheet.isOpen(claim.a, claim.b)
          ? sheet.enter(claim, { rule: 'clue', grounds: once(() => angle.groundsFor(known, claim)) })
          : [],
      );
      if (made.length > 0) return made;
      spentAt[at] = sheet.marks.length;
    }
    return undefined;
  }

  private crossDisjoint(): Move | undefined {
    const { sheet } = this;
    const { axes } = sheet;
    for (let a = 0; a < axes.labelCount; a++) {
      this.budget.charge();
      for (let b = a + 1; b < axes.labelCount; b++) {
        if (!sheet.isOpen(a, b)) continue;
        for (let axis = 0; axis < axes.count; axis++) {
          if ((sheet.choicesOf(a, axis) & sheet.choicesOf(b, axis)) !== 0) continue;
          const premises = axes
            .labelsOn(axis)
            .flatMap((value) => sheet.markAt(a, value) ?? sheet.markAt(b, value) ?? []);
          return [sheet.enter({ a, b, same: false }, { rule: 'disjoint', axis, grounds: restingOn(premises) })];
        }
      }
    }
    return undefined;
  }
}
