// What one clue yields, found by trying every way to place the few items that it names.

import { countBits, isSingle, lowestOf } from '../../fd/bits.js';
import { type Board, holds, itemsIn, leavesOf, scaleOf } from '../grid/meaning.js';
import { amountsIn, type Clue, type Item, POSITION } from '../grid/model.js';
import type { Meter } from '../limits.js';
import type { Axes, Label } from './axes.js';
import { spare } from './citing.js';
import type { Claim, Grounds, Mark, Sheet } from './sheet.js';

/** A clue with more placings than this waits until more is known. */
const MOST_PLACINGS = 30_000;

/** The axes on which a clue's items must be placed to tell whether it holds. None, if any one will do. */
function axesNeededBy(clue: Clue, axes: Axes): number[] {
  return leavesOf(clue).flatMap((leaf) => (scaleOf(leaf) === POSITION ? axes.ordering : (scaleOf(leaf) ?? [])));
}

export function anglesOn(clue: Clue, number: number, axes: Axes, meter: Meter): Angle[] {
  const items = itemsIn(clue);
  const labels = [...new Set(items.map((item) => axes.labelOf(item)))];
  const needed = new Set(axesNeededBy(clue, axes));
  const everyAxis = Array.from({ length: axes.count }, (_none, axis) => axis);
  const ownFirst = new Set([...labels.map((label) => axes.axisOf(label)).reverse(), ...everyAxis]);
  const choices = needed.size > 0 ? [[...needed]] : Array.from(ownFirst, (axis) => [axis]);
  return choices.map((along) => new Angle(clue, items.length, number, labels, along, axes, meter));
}

/** A clue, looked at along some axes. A slot is one of its labels on one of those axes, and a placing fills each slot. */
export class Angle implements Board {
  readonly rowCount: number;
  private readonly slots: readonly { readonly label: Label; readonly axis: number }[];
  /** The value in each slot, in the placing being tried. */
  private readonly placing: number[];
  /** The places in `labels` of each two labels that share a cell. */
  private readonly pairs: readonly (readonly [number, number])[];

  constructor(
    private readonly clue: Clue,
    /** How many items it names, with repeats. */
    private readonly size: number,
    readonly number: number,
    readonly labels: readonly Label[],
    private readonly along: readonly number[],
    private readonly axes: Axes,
    private readonly meter: Meter,
  ) {
    meter.count(labels.length * (labels.length + along.length));
    this.rowCount = axes.size;
    this.slots = along.flatMap((axis) => labels.map((label) => ({ label, axis })));
    this.placing = this.slots.map(() => 0);
    this.pairs = labels.flatMap((a, i) =>
      labels.flatMap((b, j) => (i < j && axes.axisOf(a) !== axes.axisOf(b) ? [[i, j] as const] : [])),
    );
  }

  rowOf(item: Item): number {
    const { ordering, rows } = this.axes;
    const label = this.axes.labelOf(item);
    return this.along.includes(ordering) ? rows[this.placed(label, ordering)] : this.placed(label, this.along[0]);
  }

  amountOf(item: Item, category: number, unit?: string): number {
    return amountsIn(this.axes.puzzle.categories[category], unit)[this.placed(this.axes.labelOf(item), category)];
  }

  /** The marks that bear on the clue. */
  knownOn(sheet: Sheet): Mark[] {
    this.meter.count(this.slots.length + this.pairs.length);
    const known: Mark[] = [];
    for (const { label, axis } of this.slots) known.push(...sheet.marksOn(label, axis));
    const onSlots = new Set(known);
    for (const [i, j] of this.pairs) {
      const mark = sheet.markAt(this.labels[i], this.labels[j]);
      if (mark && !onSlots.has(mark)) known.push(mark);
    }
    return known;
  }

  /** What holds in every placing that the clue and the marks allow, or null if they allow none. */
  conclude(known: readonly Mark[], sheet: Sheet): Claim[] | null {
    const { placing, pairs, labels, axes } = this;
    const seen = placing.map(() => 0);
    const [together, apart] = [pairs.map(() => false), pairs.map(() => false)];
    let isPossible = false;
    const isComplete = this.everyPlacing(known, () => {
      for (let slot = 0; slot < seen.length; slot++) seen[slot] |= 1 << placing[slot];
      for (let at = 0; at < pairs.length; at++)
        (placing[pairs[at][0]] === placing[pairs[at][1]] ? together : apart)[at] = true;
      isPossible = true;
      return true;
    });
    if (!isComplete) return [];
    if (!isPossible) return null;
    const claims: Claim[] = [];
    this.slots.forEach(({ label, axis }, slot) => {
      const same = isSingle(seen[slot]);
      for (let bits = same ? seen[slot] : sheet.choicesOf(label, axis) & ~seen[slot]; bits !== 0; bits &= bits - 1)
        claims.push({ a: label, b: axes.label(axis, lowestOf(bits)), same });
    });
    pairs.forEach(([i, j], at) => {
      if (together[at] !== apart[at]) claims.push({ a: labels[i], b: labels[j], same: together[at] });
    });
    return claims.filter(({ a, b }) => sheet.isOpen(a, b));
  }

  /** Marks that force the claim (or, without one, break the clue), of which none can be spared. */
  groundsFor(known: readonly Mark[], claim?: Claim): Grounds {
    const agrees = (): boolean => claim !== undefined && this.isTogether(claim) === claim.same;
    const latestFirst = known.toSorted((a, b) => b.time - a.time);
    return { clues: [this.number], premises: spare(known, (rest) => this.everyPlacing(rest, agrees), latestFirst) };
  }

  private placed(label: Label, axis: number): number {
    return this.placing[this.along.indexOf(axis) * this.labels.length + this.labels.indexOf(label)];
  }

  private isTogether({ a, b }: Claim): boolean {
    if (this.labels.includes(b)) return this.placed(a, this.along[0]) === this.placed(b, this.along[0]);
    return this.placed(a, this.axes.axisOf(b)) === this.axes.valueOf(b);
  }

  /** The values that the marks leave for each slot, as bits. */
  private domainsGiven(known: readonly Mark[]): number[] {
    const { axes } = this;
    return this.slots.map(({ label, axis }) => {
      if (axes.axisOf(label) === axis) return 1 << axes.valueOf(label);
      this.meter.count(known.length);
      let bits = 2 ** axes.size - 1;
      for (const { a, b, same } of known) {
        const other = a === label ? b : b === label ? a : undefined;
        if (other === undefined || axes.axisOf(other) !== axis) continue;
        bits &= same ? 1 << axes.valueOf(other) : ~(1 << axes.valueOf(other));
      }
      return bits;
    });
  }

  /** For each two labels, by their places: whether they share a row, if the marks or the grid's rules say. */
  private tiesGiven(known: readonly Mark[]): (boolean | undefined)[][] {
    const { labels, axes } = this;
    this.meter.count(labels.length * (labels.length + known.length));
    const ties = labels.map((a) =>
      labels.map((b): boolean | undefined => (axes.axisOf(a) === axes.axisOf(b) ? false : undefined)),
    );
    for (const { a, b, same } of known) {
      const [i, j] = [labels.indexOf(a), labels.indexOf(b)];
      if (i >= 0 && j >= 0) ties[i][j] = ties[j][i] = same;
    }
    return ties;
  }

  /** Whether every placing that the clue and the marks allow passes a test. False if there are too many to try. */
  private everyPlacing(known: readonly Mark[], passes: () => boolean): boolean {
    const { placing, labels } = this;
    const domains = this.domainsGiven(known);
    if (domains.reduce((product, bits) => product * countBits(bits), 1) > MOST_PLACINGS) return false;
    const ties = this.tiesGiven(known);
    const fill = (slot: number): boolean => {
      this.meter.budget.charge();
      if (slot === domains.length) {
        this.meter.count(this.size + this.pairs.length);
        return !holds(this.clue, this) || passes();
      }
      const i = slot % labels.length;
      let bits = domains[slot];
      for (let j = 0; j < i; j++) {
        // The first axis decides which labels share a row, and the others must agree.
        const isTied = slot === i ? ties[i][j] : placing[i] === placing[j];
        const taken = 1 << placing[slot - i + j];
        if (isTied !== undefined) bits &= isTied ? taken : ~taken;
      }
      for (; bits !== 0; bits &= bits - 1) {
        placing[slot] = lowestOf(bits);
        if (!fill(slot + 1)) return false;
      }
      return true;
    };
    return fill(0);
  }
}
