import { type GridPuzzle, type Item, POSITION, risingValues } from '../grid/model.js';

/** An item as one number: `axis * size + value`. */
export type Label = number;

/** The headings of a staircase grid: an axis for each category, and a last one for positions if the rows form a line. */
export class Axes {
  /** How many values each axis has. */
  readonly size: number;
  readonly count: number;
  readonly labelCount: number;
  /** The axis that puts the rows in order. */
  readonly ordering: number;
  /** The row of each value of that axis. */
  readonly rows: readonly number[];

  constructor(readonly puzzle: GridPuzzle) {
    const { categories, order } = puzzle;
    this.size = categories[0].values.length;
    this.count = categories.length + (order === 'line' ? 1 : 0);
    this.labelCount = this.count * this.size;
    this.ordering = order === 'line' ? categories.length : order === 'none' ? 0 : order;
    const values = categories[0].values.map((_name, value) => value);
    const rising = typeof order === 'number' ? risingValues(categories[order]) : values;
    this.rows = values.map((value) => rising.indexOf(value));
  }

  axisOf(label: Label): number {
    return (label / this.size) | 0;
  }

  valueOf(label: Label): number {
    return label % this.size;
  }

  label(axis: number, value: number): Label {
    return axis * this.size + value;
  }

  labelsOn(axis: number): Label[] {
    return this.rows.map((_row, value) => this.label(axis, value));
  }

  labelOf({ category, value }: Item): Label {
    return category === POSITION ? this.label(this.ordering, this.rows.indexOf(value)) : this.label(category, value);
  }

  factOf({ a, b, same }: { a: Label; b: Label; same: boolean }): { a: Item; b: Item; same: boolean } {
    return { a: this.itemOf(a), b: this.itemOf(b), same };
  }

  itemOf(label: Label): Item {
    const axis = this.axisOf(label);
    return { category: axis < this.puzzle.categories.length ? axis : POSITION, value: this.valueOf(label) };
  }
}
