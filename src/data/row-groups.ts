/** Comes after every row. */
export const END = 0x3fff_ffff;

/** For the row that starts a stretch of removed rows: the stretch's last row, and a time when all of it was gone. */
export type Skips = Map<number, { readonly last: number; readonly time: number }>;

function withRoom(items: Int32Array): Int32Array {
  const longer = new Int32Array(items.length + (items.length >> 1) + 16);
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
  private sizes: Int32Array;

  constructor(expectedRows: number) {
    this.following = new Int32Array(expectedRows);
    this.lasts = new Int32Array(expectedRows);
    this.sizes = new Int32Array(expectedRows);
  }

  /** Puts the next row in a group, which is a new one if its number is `count`. */
  enrol(row: number, group: number): void {
    if (row === this.following.length) this.following = withRoom(this.following);
    if (group === this.count) {
      this.addGroup();
      this.following[row] = row;
    } else {
      this.following[row] = this.first(group);
      this.following[this.lasts[group]] = row;
    }
    this.lasts[group] = row;
    this.sizes[group]++;
  }

  /** Gives back the room that was kept for more groups. */
  trim(): void {
    if (this.count === this.lasts.length) return;
    this.lasts = this.lasts.slice(0, this.count);
    this.sizes = this.sizes.slice(0, this.count);
  }

  /** Removed rows count too. */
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
      this.lasts = withRoom(this.lasts);
      this.sizes = withRoom(this.sizes);
    }
    this.count++;
  }
}
