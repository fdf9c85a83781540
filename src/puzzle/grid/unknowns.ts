import { distinct, element, equal, range, within } from '../../fd/index.js';
import type { State } from '../../kernel/streams.js';
import { walk } from '../../kernel/terms.js';
import { getOrAdd } from '../../language/groups.js';
import type { Goal, Var } from '../../language/index.js';
import { type GridPuzzle, type Item, MOST_ROWS, POSITION, risingValues } from './model.js';

export type Unknown = Var<number> | number;

/** By size: the domains that start at 0. A domain's term is read only once, so they are shared. */
const DOMAINS = /* @__PURE__ */ Array.from({ length: MOST_ROWS + 1 }, (_domain, size) => range(0, size - 1));

/** The variables of one search of a puzzle. Rows count from 0. */
export class Unknowns {
  readonly rowCount: number;
  /** For each category, the row of each of its values. */
  readonly rows: Unknown[][];
  /** The goals that give a meaning to the variables made so far. The caller takes them out and runs them. */
  readonly definitions: Goal[] = [];
  /** What the goals so far are about. Once these have values, any way to fill in the rest is a solution. */
  readonly mentioned = new Set<Unknown>();
  /** By category and then by row: the number of the value that the row has there. */
  private readonly values: Map<Unknown, Unknown>[];

  constructor(
    readonly puzzle: GridPuzzle,
    private readonly state: State,
  ) {
    const { categories, order } = puzzle;
    this.rowCount = categories[0].values.length;
    this.values = categories.map(() => new Map());
    this.rows = categories.map(({ values }, category) => {
      const numbers = values.map((_name, value) => value);
      // Rows that have no order are given one, so that each grouping counts once.
      if (order === 'none' && category === 0) return numbers;
      if (order !== category) return numbers.map(() => this.newVariable());
      const rising = risingValues(categories[category]);
      return numbers.map((value) => rising.indexOf(value));
    });
    const open = this.rows.filter((row) => typeof row[0] !== 'number');
    this.definitions.push(within(open, DOMAINS[this.rowCount]), ...open.map((row) => distinct(row)));
  }

  /** Items that are known to share a row give the same unknown. */
  rowOf({ category, value }: Item): Unknown {
    return category === POSITION ? value : (walk(this.rows[category][value]) as Unknown);
  }

  /** The item's row, or that row's value in a category, for a goal to use. */
  mention(item: Item, category = POSITION): Unknown {
    const row = this.rowOf(item);
    const unknown = category === POSITION || category === this.puzzle.order ? row : this.valueIn(row, category);
    this.mentioned.add(row).add(unknown);
    return unknown;
  }

  private valueIn(row: Unknown, category: number): Unknown {
    const rows = this.rows[category];
    const value = rows.findIndex((each) => walk(each) === row);
    if (value >= 0) return value;
    return getOrAdd(this.values[category], row, () => {
      const unknown = this.newVariable();
      this.definitions.push(equal(element(rows, unknown), row));
      return unknown;
    });
  }

  /** Goals that add nothing, but prune more: a category's values differ in their rows, and so in every other category. */
  reinforcements(): Goal[] {
    const lookedUp = this.values
      .filter(({ size }) => size > 1)
      .flatMap((values) => {
        const byRow = new Map(Array.from(values, ([row, value]) => [walk(row), value]));
        return this.rows.map((rows) => rows.flatMap((row) => byRow.get(walk(row)) ?? []));
      });
    return lookedUp.filter((group) => group.length > 1).map((group) => distinct(group));
  }

  private newVariable(): Unknown {
    return this.state.newVariable() as unknown as Unknown;
  }
}
