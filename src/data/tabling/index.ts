import { requireBeforeLongWork } from '../../control/inquiring.js';
import { equation } from '../../kernel/goals.js';
import { type Definition, type Frame, GoalFrame, type State, type Stream } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import { readDefinition, relationOf } from '../../language/forms.js';
import type { Goals, Relation, Untyped, Vars } from '../../language/types.js';
import type { TabledDefinition } from '../../search/reorder/traits.js';
import type { RunState } from '../../search/state.js';
import { SubSearch } from '../../search/sub-search.js';
import { directDefinition, type Entry } from '../direct-definition.js';
import type { AnswerStore } from './answer-set.js';
import { Feed } from './feed.js';
import { ArgumentRanking, type Best, readOptions, type TabledOptions } from './options.js';
import { Race, type Source, sourceOf } from './race.js';
import { BRANCH_END, Table, type Tabled } from './table.js';
import { Archive, Tables } from './tables.js';

const newArchive = (state: RunState): Archive => new Archive(state.moment);
const newTables = (state: RunState): Tables => new Tables(state.engine, state.budget, state.kept(newArchive));
const tablesByRun = (): WeakMap<object, Tables> => new WeakMap();

function isTableAtWork(state: State): state is Table {
  return (state as RunState).isTable;
}

function tablesOf(state: RunState): Tables {
  if (isTableAtWork(state)) return state.tables as Tables;
  const run = state.nesting;
  if (run === null) return state.kept(newTables);
  const host = state instanceof Table ? (state.tables as Tables) : null;
  const byRun = state.kept(tablesByRun);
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
    const to = table.finalCount;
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

function callTabled(state: RunState, relation: Tabled, args: readonly Term[], next: Frame): Stream {
  requireBeforeLongWork(state, args);
  const targets: Variable[] = [];
  const tables = tablesOf(state);
  const table = tables.tableFor(state, relation, args, targets);
  if (!(table instanceof Table)) return feedAll(state, table, targets, next);
  const caller = isTableAtWork(state) ? state : null;
  table.startFor(caller);
  if (table.isComplete) return feedAll(state, table.answers, targets, next);
  // A question must learn that there is no answer, which a consumer never does.
  if (caller !== null && !isInQuestion(next)) {
    table.addConsumer(caller, targets, next);
    return state.proceed(null);
  }
  const source = sourceOf(table, targets);
  return state.proceed(new Reader(source, 0, next, caller === null ? new Race(tables, source, args) : null));
}

function feedAll(state: State, answers: AnswerStore, targets: readonly Variable[], next: Frame): Stream {
  if (next !== BRANCH_END) return new Feed(answers, 0, answers.size, targets, next, null).resume(state);
  (state as Table).absorb(answers, targets);
  return state.proceed(null);
}

/** The table is asked for the best value, whatever the caller has there. Only then are the two compared. */
function callRanked(state: RunState, relation: Tabled, args: readonly Term[], next: Frame): Stream {
  const { position } = relation.ranking as ArgumentRanking;
  const best = state.newVariable();
  const openArgs = args.map((arg, at) => (at === position ? best : arg));
  return callTabled(state, relation, openArgs, new GoalFrame(equation(best, args[position]), next));
}

export function withTable(definition: Definition, best?: Best): Definition {
  const { name, arity } = definition;
  const call = best ? callRanked : callTabled;
  const enter: Entry = (state, args, next) => call(state, relation, args, next);
  const entry: TabledDefinition = { ...directDefinition(name, arity, enter), untabled: definition };
  const relation = { definition, entry, ranking: best ? new ArgumentRanking(name, best) : null };
  return entry;
}

/**
 * `tabled((a, b) => goal)`: like `defrel`, but each different call is solved once in a run and gives each answer once.
 * So left recursion and cyclic data terminate, as long as there are finitely many different calls and answers.
 * With `{ min: 2 }` or `{ max: 2 }` it keeps only the best value of argument 2, from 0, for each value of the others.
 */
export function tabled<Types extends unknown[] = Untyped[]>(
  body: (...parameters: Vars<Types>) => Goals,
  options?: TabledOptions,
): Relation<Types>;
export function tabled<Types extends unknown[] = Untyped[]>(
  name: string,
  body: (...parameters: Vars<Types>) => Goals,
  options?: TabledOptions,
): Relation<Types>;
export function tabled(...args: unknown[]): Relation {
  const optionsAt = typeof args[0] === 'string' ? 2 : 1;
  const definition = readDefinition('tabled', args.length === optionsAt + 1 ? args.slice(0, optionsAt) : args);
  return relationOf(withTable(definition, readOptions(definition, args[optionsAt])));
}
