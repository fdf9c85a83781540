import type { Definition, Frame, Goal, State, Stream } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import { readDefinition, relationOf } from '../../language/forms.js';
import type { Goals, Relation, Untyped, Vars } from '../../language/types.js';
import { CustomGoal } from '../../search/custom-goal.js';
import type { RunState } from '../../search/state.js';
import { SubSearch } from '../../search/sub-search.js';
import { Feed } from './feed.js';
import { Race, type Source, sourceOf } from './race.js';
import { Archive, Table, Tables } from './table.js';

const newArchive = (state: RunState): Archive => new Archive(state.moment);
const tablesByRun = (): WeakMap<object, Tables> => new WeakMap();

/** A run nested in a table's search cannot wait for other tables as that search does, so it has tables of its own. */
function isTableAtWork(state: State): state is Table {
  return state instanceof Table && state.nesting === null;
}

function tablesOf(state: RunState): Tables {
  if (isTableAtWork(state)) return state.tables;
  const host = state instanceof Table ? state.tables : null;
  const byRun = state.kept(tablesByRun);
  const run = state.nesting ?? state;
  if (!byRun.has(run)) byRun.set(run, new Tables(state.engine, state.budget, host?.archive ?? state.kept(newArchive)));
  return byRun.get(run) as Tables;
}

function isInQuestion(next: Frame): boolean {
  let frame: Frame | null = next;
  while (frame !== null && !(frame instanceof SubSearch)) frame = frame.next;
  return frame !== null;
}

/** Reads a table from answer `from` on, as a stream that ends only when the table is complete. */
class Reader implements Frame {
  constructor(
    private readonly source: Source,
    private readonly from: number,
    readonly next: Frame,
    private readonly race: Race | null,
  ) {}

  resume(state: State): Stream {
    const { source, from, next, race } = this;
    const { table, answers, targets, driver } = source;
    const to = table.answers.size;
    if (from < to) {
      const later = table.isComplete ? null : new Reader(source, to, next, race);
      return new Feed(answers, from, to, targets, next, later).resume(state);
    }
    if (table.isComplete) return state.proceed(null);
    if (race !== null) {
      const winner = race.advance(state, from);
      return state.proceed(winner === null ? this : new Reader(winner, 0, next, null), 1);
    }
    if (table.broken) throw table.broken.error;
    // Inside a table the work is left to the driver above, so that tables nest without the JavaScript stack.
    if (isTableAtWork(state)) table.tables.waitFor(table);
    else driver.advance();
    return state.proceed(this, 1);
  }
}

function tabledCall(definition: Definition, args: readonly Term[]): Goal {
  return new CustomGoal((state, next) => {
    const targets: Variable[] = [];
    const table = tablesOf(state).tableFor(state, definition, args, targets);
    // A question must learn that there is no answer, which a consumer never does.
    if (isTableAtWork(state) && (table.isComplete || !isInQuestion(next))) return table.consume(state, targets, next);
    const source = sourceOf(table, targets);
    const race = isTableAtWork(state) || table.isComplete ? null : new Race(source, args);
    return state.proceed(new Reader(source, 0, next, race));
  });
}

export function withTable(definition: Definition): Definition {
  return { name: definition.name, arity: definition.arity, body: (args) => tabledCall(definition, args) };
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
