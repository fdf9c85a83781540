/** Comes after every row. */
export const END = 0x3fff_ffff;

const LARGEST_COUNTED_SIZE = 255;

/** For the row that starts a stretch of removed rows: the stretch's last row, and a time when all of it was gone. */
export type Skips = Map<number, { readonly last: number; readonly time: number }>;

function withRoom<Items extends Int32Array | Uint8Array>(items: Items, Kind: new (length: number) => Items): Items {
  const longer = new Kind(items.length + (items.length >> 1) + 16);
  longer.set(items);
  return longer;
}

/** Row numbers in groups, each in rising order. Rows are only ever added: a reader steps over the removed ones. */
export class RowGroups {
  readonly skips: Skips = new Map();
  count = 0;
  /** By row. A group is a ring, in which its first row follows its last. */
  private following: Int32Array;
  private lasts: Int32Array;
  private sizes: Uint8Array;

  constructor(expectedRows: number) {
    this.following = new Int32Array(expectedRows);
    this.lasts = new Int32Array(expectedRows);
    this.sizes = new Uint8Array(expectedRows);
  }

  /** Puts the next row in a group, which is a new one if its number is `count`. */
  enrol(row: number, group: number): void {
    if (row === this.following.length) this.following = withRoom(this.following, Int32Array);
    if (group === this.count) {
      this.addGroup();
      this.following[row] = row;
    } else {
      this.following[row] = this.first(group);
      this.following[this.lasts[group]] = row;
    }
    this.lasts[group] = row;
    if (this.sizes[group] < LARGEST_COUNTED_SIZE) this.sizes[group]++;
  }

  /** Gives back the room that was kept for more groups. */
  trim(): void {
    if (this.count === this.lasts.length) return;
    this.lasts = this.lasts.slice(0, this.count);
    this.sizes = this.sizes.slice(0, this.count);
  }

  /** Removed rows count too, and all large groups seem to have the same size. */
  size(group: number): number {
    return this.sizes[group];
  }

  first(group: number): number {
    return this.following[this.lasts[group]];
  }

  after(row: number): number {
    const next = this.following[row];
    return next > row ? next : END;
  }

  private addGroup(): void {
    if (this.count === this.lasts.length) {
      this.lasts = withRoom(this.lasts, Int32Array);
      this.sizes = withRoom(this.sizes, Uint8Array);
    }
    this.count++;
  }
}
