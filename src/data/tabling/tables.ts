import type { Definition, State } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import type { Budget } from '../../search/limits.js';
import type { Moment } from '../../search/moments.js';
import { constraintsOfCall } from '../../search/reach.js';
import type { Engine } from '../../search/state.js';
import { Turns } from '../../search/turns.js';
import { type Copy, Variants } from '../../search/variants.js';
import { isConstrained } from '../../search/waits.js';
import type { AnswerStore } from './answer-set.js';
import { chargeForCells, type Failure, type Family, type Listener, Table, type Tabled } from './table.js';
import { TermTuples } from './term-tuples.js';

/** What a run shares with those inside it. A table with work left stays its maker's, whose limits may end that work. */
export class Archive {
  readonly variants = new Variants();
  private readonly calls = new Map<Definition, { readonly known: TermTuples; readonly keys: number[] }>();
  private callCount = 0;
  private readonly completeByEngine = new Map<Engine, (AnswerStore | undefined)[]>();

  constructor(readonly moment: Moment) {}

  /** Numbers the different calls from 0. */
  keyOf(definition: Definition, { terms, constraints }: Copy): number {
    let calls = this.calls.get(definition);
    if (calls === undefined) {
      calls = { known: new TermTuples(this.variants, terms.length), keys: [] };
      this.calls.set(definition, calls);
    }
    const number = calls.known.numberOf(terms, this.variants.keyOfConstraints(constraints));
    if (number === calls.keys.length) calls.keys.push(this.callCount++);
    return calls.keys[number];
  }

  /** By the key of a call: all that is kept of its general table, once that is complete. */
  completeUnder(engine: Engine): (AnswerStore | undefined)[] {
    if (!this.completeByEngine.has(engine)) this.completeByEngine.set(engine, []);
    return this.completeByEngine.get(engine) as AnswerStore[];
  }
}

/**
 * A family of tables that call each other. General tables leave out the caller's constraints and label even wide
 * domains, which keeps calls and answers finite. Exact ones do neither, and so end where `defrel` would: see race.ts.
 */
export class Tables implements Family {
  readonly variants: Variants;
  readonly moment: Moment;
  readonly turns: Turns;
  awaited: Table | null = null;
  listener: Listener | null = null;
  readonly failures: Failure[] = [];
  hasDroppedConstraints = false;
  hasEnumeratedMany = false;
  #exact: Tables | undefined;
  private readonly complete: (AnswerStore | undefined)[];
  /** A general table leaves this when it is complete. */
  private readonly byCall: (Table | undefined)[] = [];

  constructor(
    readonly engine: Engine,
    private readonly budget: Budget,
    readonly archive: Archive,
    readonly isGeneral = true,
  ) {
    this.variants = archive.variants;
    this.moment = archive.moment;
    this.turns = new Turns(budget);
    this.complete = isGeneral ? archive.completeUnder(engine) : [];
  }

  get exact(): Tables {
    this.#exact ??= new Tables(this.engine, this.budget, this.archive, false);
    return this.#exact;
  }

  /** `targets` receives the caller's variables that an answer has values for. */
  tableFor(state: State, relation: Tabled, args: readonly Term[], targets: Variable[]): Table | AnswerStore {
    const { variants } = this;
    const keyedBefore = variants.compoundsKeyed;
    const call = variants.copyCall(args, targets, this.isGeneral ? undefined : (own) => constraintsOfCall(state, own));
    this.noteConstraintsOn(targets);
    const key = this.archive.keyOf(relation.definition, call);
    chargeForCells(state, variants.compoundsKeyed - keyedBefore);
    const known = this.complete[key] ?? this.byCall[key];
    if (known !== undefined) return known;
    const table = new Table(this, relation, call, key);
    this.byCall[key] = table;
    return table;
  }

  noteConstraintsOn(targets: readonly Variable[]): void {
    this.hasDroppedConstraints ||= this.isGeneral && targets.some(isConstrained);
  }

  noteComplete(table: Table): void {
    this.listener?.noteComplete(table);
    if (!this.isGeneral) return;
    this.byCall[table.key] = undefined;
    // An array with wide gaps would turn into a slow dictionary.
    while (this.complete.length < table.key) this.complete.push(undefined);
    this.complete[table.key] = table.answers;
  }

  /** Ends the turn of the table at work, which must know more of this one first. */
  waitFor(table: Table): void {
    this.awaited = table;
    this.turns.end();
  }
}
