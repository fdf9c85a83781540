// The staircase grid as a solver fills it in. Each mark remembers why it was made.
import type { Axes, Label } from './axes.js';

/** A tick (`same`) or a cross in one cell. */
export interface Claim<Heading = Label> {
  readonly a: Heading;
  readonly b: Heading;
  readonly same: boolean;
}

interface Reason {
  /**
   * `stated`: a clue says so. `clue`: it follows from a clue and the premises. `last`: `a` has only `b` left.
   * `disjoint`: `a` and `b` have no value of `axis` in common. `joined`: a tick carried across other ticks.
   * `carried`: a cross that a tick implies or carries. `chain` and `search`: the opposite leads to a contradiction.
   */
  readonly rule: 'stated' | 'clue' | 'last' | 'disjoint' | 'joined' | 'carried' | 'assumed' | 'chain' | 'search';
  /** Finding the fewest premises is slow, so it waits until someone asks. */
  readonly grounds: () => Grounds;
  readonly axis?: number;
}

export interface Grounds {
  /** From 1. */
  readonly clues: readonly number[];
  readonly premises: readonly Mark[];
  /** For `chain`: what the supposition leads to, and where that fails. */
  readonly chain?: { readonly links: readonly Mark[]; readonly end: Contradiction };
}

/** Grounds that use no clue. */
export const restingOn = (premises: readonly Mark[]) => (): Grounds => ({ clues: [], premises });

export interface Mark extends Claim, Reason {
  /** Its place among the marks of its sheet. Its premises come earlier. */
  readonly time: number;
}

/** The grounds cannot all hold. Without a clue, it is because they leave `starved.label` no value of `starved.axis`. */
export interface Contradiction {
  readonly grounds: () => Grounds;
  readonly starved?: { readonly label: Label; readonly axis: number };
}

/** Labels that are ticked together always have the same marks, so marking an open cell never clashes with another. */
export class Sheet {
  constructor(
    readonly axes: Axes,
    readonly marks: Mark[] = [],
    /** By cell, both ways round: 1 + the time of its mark, or 0. */
    private readonly cells = new Int32Array(axes.labelCount ** 2),
    /** By label and axis: the values not crossed out, as bits. */
    private readonly choices = new Int32Array(axes.labelCount * axes.count).fill(2 ** axes.size - 1),
    /** By label: how many marks there were when it last got one. */
    readonly changedAt = new Int32Array(axes.labelCount),
  ) {}

  copy(): Sheet {
    return new Sheet(this.axes, [...this.marks], this.cells.slice(), this.choices.slice(), this.changedAt.slice());
  }

  markAt(a: Label, b: Label): Mark | undefined {
    const cell = this.cells[a * this.axes.labelCount + b];
    return cell === 0 ? undefined : this.marks[cell - 1];
  }

  isOpen(a: Label, b: Label): boolean {
    return this.cells[a * this.axes.labelCount + b] === 0 && this.axes.axisOf(a) !== this.axes.axisOf(b);
  }

  choicesOf(label: Label, axis: number): number {
    return this.choices[label * this.axes.count + axis];
  }

  /** What is known of a label on an axis: its tick, or else its crosses. */
  marksOn(label: Label, axis: number): Mark[] {
    const crosses: Mark[] = [];
    for (let value = 0; value < this.axes.size; value++) {
      const mark = this.markAt(label, this.axes.label(axis, value));
      if (mark?.same) return [mark];
      if (mark) crosses.push(mark);
    }
    return crosses;
  }

  /** Marks an open cell, and all that follows from carrying facts across ticks. */
  enter({ a, b, same }: Claim, reason: Reason): Mark {
    const [left, right] = [this.rowWith(a), this.rowWith(b)];
    const mark = this.write(a, b, same, reason);
    for (const x of left) {
      for (const y of right) {
        if (this.isOpen(x, y)) this.derive(x, y, same, [mark, this.markAt(a, x), this.markAt(b, y)]);
      }
    }
    if (!same) return mark;
    for (const tick of this.marks.slice(mark.time)) this.crossRivals(tick);
    for (const x of left) this.carryCrosses(b, x);
    for (const y of right) this.carryCrosses(a, y);
    return mark;
  }

  /** Takes claims as given, with no grounds. Those that the sheet has already are passed over. */
  assume(claims: readonly Claim[]): void {
    const grounds = restingOn([]);
    for (const claim of claims) if (this.isOpen(claim.a, claim.b)) this.enter(claim, { rule: 'assumed', grounds });
  }

  /** The label, and those ticked with it. */
  rowWith(label: Label): Label[] {
    const row = [label];
    for (let other = 0; other < this.axes.labelCount; other++) if (this.markAt(label, other)?.same) row.push(other);
    return row;
  }

  private crossRivals(tick: Mark): void {
    const { axes } = this;
    for (let value = 0; value < axes.size; value++) {
      const [rivalOfA, rivalOfB] = [axes.label(axes.axisOf(tick.a), value), axes.label(axes.axisOf(tick.b), value)];
      if (this.isOpen(tick.a, rivalOfB)) this.derive(tick.a, rivalOfB, false, [tick]);
      if (this.isOpen(rivalOfA, tick.b)) this.derive(rivalOfA, tick.b, false, [tick]);
    }
  }

  private carryCrosses(from: Label, to: Label): void {
    for (let other = 0; other < this.axes.labelCount; other++) {
      const cross = this.markAt(from, other);
      if (cross && this.isOpen(to, other)) this.derive(to, other, false, [this.markAt(from, to), cross]);
    }
  }

  private derive(a: Label, b: Label, same: boolean, from: readonly (Mark | undefined)[]): void {
    const grounds = (): Grounds => ({ clues: [], premises: from.filter((mark) => mark !== undefined) });
    this.write(a, b, same, { rule: same ? 'joined' : 'carried', grounds });
  }

  private write(a: Label, b: Label, same: boolean, { rule, grounds, axis }: Reason): Mark {
    const { axes } = this;
    const mark = { a, b, same, rule, grounds, axis, time: this.marks.length };
    const count = this.marks.push(mark);
    this.cells[a * axes.labelCount + b] = this.cells[b * axes.labelCount + a] = count;
    this.changedAt[a] = this.changedAt[b] = count;
    if (same) return mark;
    this.choices[a * axes.count + axes.axisOf(b)] &= ~(1 << axes.valueOf(b));
    this.choices[b * axes.count + axes.axisOf(a)] &= ~(1 << axes.valueOf(a));
    return mark;
  }
}
