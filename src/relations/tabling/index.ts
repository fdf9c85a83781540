import { type Definition, type Frame, Goal, type State, type Stream } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import { readDefinition, relationOf } from '../../language/forms.js';
import type { Goals, Relation, Untyped, Vars } from '../../language/types.js';
import { QuestionAnswered } from '../commit.js';
import { Driver } from './agenda.js';
import { Feed, Table, Tables } from './table.js';

const tablesOfRuns = new WeakMap<State, Tables>();

function tablesOf(state: State): Tables {
  if (state instanceof Table) return state.tables;
  if (!tablesOfRuns.has(state)) tablesOfRuns.set(state, new Tables(state.engine, state.budget));
  return tablesOfRuns.get(state) as Tables;
}

function isInQuestion(next: Frame): boolean {
  let frame: Frame | null = next;
  while (frame !== null && !(frame instanceof QuestionAnswered)) frame = frame.next;
  return frame !== null;
}

/** Reads a table from answer `from` on, as a stream that ends only when the table is complete. */
class Reader implements Frame {
  constructor(
    private readonly table: Table,
    private readonly from: number,
    private readonly targets: readonly Variable[],
    readonly next: Frame,
    private readonly driver: Driver,
  ) {}

  resume(state: State): Stream {
    const { table, from, targets, next, driver } = this;
    const to = table.answers.size;
    if (from < to) {
      const later = table.isComplete ? null : new Reader(table, to, targets, next, driver);
      return new Feed(table, from, to, targets, next, later).resume(state);
    }
    if (table.isComplete) return state.proceed(null);
    // Inside a table the work is left to the driver above, so that tables nest without the JavaScript stack.
    if (state instanceof Table) table.tables.awaited = table;
    else driver.advance(table.tables);
    return state.proceed(this, 1);
  }
}

class TabledCall extends Goal {
  constructor(
    private readonly definition: Definition,
    private readonly args: readonly Term[],
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const tables = tablesOf(state);
    const targets: Variable[] = [];
    const table = tables.tableFor(this.definition, tables.variants.copy(this.args, false, targets));
    // A question must learn that there is no answer, which a consumer never does.
    if (state instanceof Table && (table.isComplete || !isInQuestion(next))) return table.consume(state, targets, next);
    return state.proceed(new Reader(table, 0, targets, next, new Driver(table)));
  }
}

export function withTable(definition: Definition): Definition {
  return { ...definition, body: (args) => new TabledCall(definition, args) };
}

/**
 * `tabled((a, b) => goal)`: like `defrel`, but each different call is solved once in a run and gives each answer once.
 * So left recursion and cyclic data terminate, as long as there are finitely many different calls and answers.
 */
export function tabled<Types extends unknown[] = Untyped[]>(
  body: (...parameters: Vars<Types>) => Goals,
): Relation<Types>;
export function tabled<Types extends unknown[] = Untyped[]>(
  name: string,
  body: (...parameters: Vars<Types>) => Goals,
): Relation<Types>;
export function tabled(...args: unknown[]): Relation {
  return relationOf(withTable(readDefinition('tabled', args)));
}
