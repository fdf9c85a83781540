import type { Term } from '../../kernel/terms.js';
import type { TermKeys } from '../../language/term-keys.js';

/** Most tables have only a few answers, and reading through those costs less than making a hash table. */
const MOST_WITHOUT_SLOTS = 12;
const FIRST_SLOT_COUNT = 64;
/** Up to this length a hash table grows fourfold, as moving its entries costs more than the room. */
const MOST_QUADRUPLED = 1 << 21;

/**
 * Numbers the different tuples of `width` copied terms from 0, in the order met. Tuples also differ if their tags do.
 * It is an open-addressed hash table, as nested `Map`s cost several times the time and memory.
 */
export class TermTuples {
  size = 0;
  /** The tuples, end to end. */
  readonly cells: Term[] = [];
  /** By a tuple's number, unless it is 0. */
  private tags: Map<number, number> | null = null;
  /** Two integers for each slot: one more than a tuple's number, or 0 if it is free; and that tuple's hash. */
  private slots: Int32Array | null = null;

  constructor(
    private readonly keys: TermKeys,
    protected readonly width: number,
  ) {}

  numberOf(tuple: readonly Term[], tag: number): number {
    if (this.slots === null) {
      for (let number = 0; number < this.size; number++) if (this.isAt(number, tuple, tag)) return number;
      if (this.size < MOST_WITHOUT_SLOTS) return this.append(tuple, tag);
      this.slots = this.firstSlots();
    }
    const { slots } = this;
    const hash = this.hashOf(tuple, 0, tag);
    let at = (2 * hash) & (slots.length - 1);
    for (; slots[at] !== 0; at = (at + 2) & (slots.length - 1)) {
      if (slots[at + 1] === hash && this.isAt(slots[at] - 1, tuple, tag)) return slots[at] - 1;
    }
    slots[at] = this.size + 1;
    slots[at + 1] = hash;
    if (3 * this.size > slots.length) this.slots = grown(slots);
    return this.append(tuple, tag);
  }

  /** Frees all but the cells. No tuple may be looked up afterwards. */
  protected dropIndex(): void {
    this.slots = this.tags = null;
  }

  private isAt(number: number, tuple: readonly Term[], tag: number): boolean {
    const { cells, width } = this;
    for (let at = 0; at < width; at++) if (!this.keys.areEqual(cells[number * width + at], tuple[at])) return false;
    return tag === this.tagOf(number);
  }

  private tagOf(number: number): number {
    return this.tags?.get(number) ?? 0;
  }

  private append(tuple: readonly Term[], tag: number): number {
    for (let at = 0; at < this.width; at++) this.cells.push(tuple[at]);
    if (tag !== 0) {
      this.tags ??= new Map();
      this.tags.set(this.size, tag);
    }
    return this.size++;
  }

  private hashOf(cells: readonly Term[], start: number, tag: number): number {
    let hash = tag;
    for (let at = start; at < start + this.width; at++) {
      hash = Math.imul(hash ^ this.keys.keyOf(cells[at]), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private firstSlots(): Int32Array {
    const slots = new Int32Array(2 * FIRST_SLOT_COUNT);
    for (let number = 0; number < this.size; number++) {
      place(slots, number + 1, this.hashOf(this.cells, number * this.width, this.tagOf(number)));
    }
    return slots;
  }
}

function place(slots: Int32Array, entry: number, hash: number): void {
  let at = (2 * hash) & (slots.length - 1);
  while (slots[at] !== 0) at = (at + 2) & (slots.length - 1);
  slots[at] = entry;
  slots[at + 1] = hash;
}

function grown(slots: Int32Array): Int32Array {
  const larger = new Int32Array((slots.length < MOST_QUADRUPLED ? 4 : 2) * slots.length);
  for (let at = 0; at < slots.length; at += 2) if (slots[at] !== 0) place(larger, slots[at], slots[at + 1]);
  return larger;
}
