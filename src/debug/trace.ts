// Shows calls, answers and failures as they happen.
import type { Definition, State } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import type { Engine } from '../search/state.js';
import { workAhead } from '../search/work-ahead.js';
import { type Attempt, attemptAt, callAround, latestMark, type Mark, type Observer, type Subject } from './attempts.js';
import { indentOf } from './report/lines.js';
import { type Notation, Writer } from './report/writer.js';
import { subjectOfCall } from './subjects.js';
import { Names } from './values.js';
import { Watcher } from './watcher.js';

export interface TraceSettings {
  readonly notation: Notation;
  /** The relations to show. With none, all are. */
  readonly only: readonly string[];
  readonly mostLines: number;
  show(line: string): void;
  onFull(): void;
}

class Tracer implements Observer {
  isFull = false;
  #lines = 0;
  readonly #names = new Names();
  readonly #write: Writer;
  /** Each call that is shown, as it was made. */
  readonly #calls = new WeakMap<Attempt, string>();

  constructor(private readonly settings: TraceSettings) {
    this.#write = new Writer(settings.notation);
  }

  enter(attempt: Attempt): void {
    const { subject, parent, state, depth } = attempt;
    // A table's own call would repeat the one that made the table.
    if (!this.#isShown(subject) || (parent === null && state.isTable)) return;
    this.#calls.set(attempt, this.#textOf(subject));
    this.#show('call', depth, this.#calls.get(attempt) as string);
  }

  exit({ attempt }: Mark): void {
    if (this.#calls.has(attempt) && !this.isFull) this.#show('exit', attempt.depth, this.#textOf(attempt.subject));
  }

  fail(attempt: Attempt): void {
    if (this.#calls.has(attempt)) this.#show('fail', attempt.depth, this.#calls.get(attempt) as string);
  }

  /** A reordering search tries a clause without calling its relation. */
  tried(state: State, definition: Definition, args: Term[]): void {
    const subject = subjectOfCall(definition, args);
    const around = callAround(attemptAt(latestMark(state)));
    if (this.#isShown(subject)) this.#show('try ', around === null ? 0 : around.depth + 1, this.#textOf(subject));
  }

  #isShown({ definition, name }: Subject): boolean {
    const { only } = this.settings;
    return !this.isFull && definition !== undefined && name !== '' && (only.length === 0 || only.includes(name));
  }

  #textOf(subject: Subject): string {
    return this.#write.goal(this.#names.goal({ ...subject, site: undefined }));
  }

  #show(port: string, depth: number, text: string): void {
    if (this.isFull) return;
    this.isFull = this.#lines++ === this.settings.mostLines;
    if (this.isFull) this.settings.onFull();
    else this.settings.show(`${indentOf(depth)}${port} ${text}`);
  }
}

/** Once the trace is full, the search goes on at its usual speed. */
export function tracing(plain: Engine, settings: TraceSettings): Engine {
  const tracer = new Tracer(settings);
  // Calls show in the order of their turns, so the search must not work ahead.
  const watcher = new Watcher(plain, tracer, (ticks) => (tracer.isFull ? workAhead(ticks) : 1));
  return {
    ...watcher,
    call: (...args) => (tracer.isFull ? plain : watcher).call(...args),
    watch: (state, definition, args) => tracer.tried(state, definition, args),
  };
}
