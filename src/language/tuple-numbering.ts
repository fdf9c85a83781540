/**
 * Numbers the different tuples of `width` 32-bit integers from 0, in the order met. It is an open-addressed hash table
 * in typed arrays, as a table's answers in nested `Map`s cost several times the time and memory.
 */
export class TupleNumbering {
  size = 0;
  /** The tuples, end to end. */
  private tuples: Int32Array;
  /** One more than a tuple's number, or 0 in a free slot. At most half are used. */
  private slots = new Int32Array(8);

  constructor(private readonly width: number) {
    this.tuples = new Int32Array(4 * width);
  }

  numberOf(tuple: ArrayLike<number>): number {
    const { width, tuples, slots } = this;
    const slot = this.slotOf(tuple);
    if (slots[slot] !== 0) return slots[slot] - 1;
    for (let at = 0; at < width; at++) tuples[this.size * width + at] = tuple[at];
    slots[slot] = ++this.size;
    if (2 * this.size === slots.length) this.grow();
    return this.size - 1;
  }

  /** -1 if it has not been met. */
  find(tuple: ArrayLike<number>): number {
    return this.slots[this.slotOf(tuple)] - 1;
  }

  /** The tuple's own, or the free one that it would take. */
  private slotOf(tuple: ArrayLike<number>): number {
    const { width, tuples, slots } = this;
    let slot = this.firstSlot(tuple, 0);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const start = (slots[slot] - 1) * width;
      let same = 0;
      while (same < width && tuples[start + same] === tuple[same]) same++;
      if (same === width) break;
    }
    return slot;
  }

  private firstSlot(cells: ArrayLike<number>, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.width; at++) {
      hash = Math.imul(hash ^ cells[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash & (this.slots.length - 1);
  }

  private grow(): void {
    const tuples = new Int32Array(2 * this.tuples.length);
    tuples.set(this.tuples);
    this.tuples = tuples;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let number = 0; number < this.size; number++) {
      let slot = this.firstSlot(tuples, number * this.width);
      while (this.slots[slot] !== 0) slot = (slot + 1) & (this.slots.length - 1);
      this.slots[slot] = number + 1;
    }
  }
}
