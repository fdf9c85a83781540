// Finds what keeps a search from ending.

import type { Allowance } from '../kernel/streams.js';
import { show } from '../language/answers.js';
import { groupBy } from '../language/groups.js';
import { type Position, placeOf } from '../plan/places.js';
import { type Rule, UNNAMED } from '../plan/rule.js';
import { abridged } from './abridged.js';
import type { Attempt, Mark, Observer, Subject } from './attempts.js';
import { goBackTo, Names, type ShownGoal } from './values.js';

export interface Growth {
  /**
   * - `changes`: a relation calls itself with ever other arguments. The samples are its first calls.
   * - `cycles`: it comes back to a call that it has made. The samples are the same.
   * - `repeats`: each call knows no more than the one before. They are the outermost call, as the first few left it.
   * - `answers`: a table keeps gaining answers. They are its first ones.
   * - `function`: a plain function calls itself, whose calls cannot be seen. There are none.
   */
  readonly kind: 'changes' | 'cycles' | 'repeats' | 'answers' | 'function';
  readonly samples: ShownGoal[];
  /** How deep it went, or how many answers the table had. */
  readonly count: number;
  /** Where it calls itself, if that is known. One of relato's own relations has the place of its call. */
  readonly place?: Position;
}

const SAMPLES = 4;
const CALLS_COMPARED = 40;
const CELLS_COMPARED = 500;
/** Up to these, it is taken for the usual work of a program. */
const SHALLOW = 4;
const FEW_CHOICES = 30;
const FEW_ANSWERS = 100;

/** A call, linked to the one that it is inside, even if a table lies between them. */
interface Link {
  readonly call: Attempt;
  readonly site: Subject['site'];
  readonly outer: Link | undefined;
  readonly depth: number;
}

/** One text may have several plans, so a relation is known by its name if it has one. */
export function relationOf({ subject: { definition } }: Attempt): unknown {
  return definition?.name === UNNAMED ? definition : definition?.name;
}

/** The largest group of links that have the same key. Of equal ones, the first. */
function mostAlike(links: readonly Link[], keyOf: (link: Link) => unknown): Link[] {
  const groups = groupBy(links, keyOf);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** The calls of the relation that the deepest call is most often inside, outermost first. */
function recursionAround(deepest: Link | undefined): Link[] {
  const links: Link[] = [];
  for (let link = deepest; link !== undefined; link = link.outer) links.push(link);
  return mostAlike(links.reverse(), ({ call }) => relationOf(call));
}

function shownAt(mark: Mark, subject: Subject, names: Names, budget: Allowance): ShownGoal {
  goBackTo(mark, budget);
  return names.goal(subject);
}

const textOf = ({ args }: ShownGoal): string => show(abridged(args, CELLS_COMPARED));

const distinct = (samples: ShownGoal[]): ShownGoal[] =>
  samples.filter((sample, at) => at === 0 || textOf(sample) !== textOf(samples[at - 1]));

function growthOf(links: Link[], budget: Allowance): Growth {
  const calls = links.slice(0, SAMPLES).map(({ call }) => call);
  const [start] = calls;
  const texts = links
    .slice(1, CALLS_COMPARED)
    .map(({ call }) => textOf(shownAt(call.entry, call.subject, new Names(), budget)));
  const different = new Set(texts).size;
  const repeats = different === 1;
  const kind = repeats ? 'repeats' : different <= texts.length / 2 ? 'cycles' : 'changes';
  const names = new Names();
  const samples = calls.map(({ entry, subject, state }) =>
    shownAt(entry, repeats && state === start.state ? start.subject : subject, names, budget),
  );
  const place = placeOf(mostAlike(links, ({ site }) => site)[0].site);
  return { kind, samples: distinct(samples), count: links.length, place };
}

/** The most that something has come to, and when. */
class Peak<Item> {
  count = 0;
  item: Item | undefined;
  #time = 0;

  note(count: number, item: Item, time: number): void {
    if (count <= this.count) return;
    this.count = count;
    this.item = item;
    this.#time = time;
  }

  /** What reached its size early in the search is not what keeps it going. */
  isRisingPast(usual: number, now: number): boolean {
    return this.count > usual && this.#time > now / 10;
  }
}

export class Growths implements Observer {
  #time = 0;
  readonly #calls = new Peak<Link>();
  readonly #choices = new Peak<Attempt>();
  readonly #answers = new Peak<Attempt>();
  readonly #links = new WeakMap<Attempt, Link>();
  /** How many choices of its own body a choice or a clause is in. */
  readonly #nesting = new WeakMap<Attempt, number>();
  readonly #firstAnswers = new WeakMap<Attempt, Mark[]>();
  #lastTabled: Attempt | undefined;

  enter(attempt: Attempt): void {
    const { subject, parent, state } = attempt;
    const time = ++this.#time;
    if (subject.kind === 'tabled') this.#lastTabled = attempt;
    if (subject.kind === 'choice' || subject.kind === 'clause') {
      const nesting = (this.#nesting.get(parent as Attempt) ?? 0) + Number(subject.kind === 'choice');
      this.#nesting.set(attempt, nesting);
      this.#choices.note(nesting, attempt, time);
    }
    if (subject.kind !== 'call') return;
    const written = (parent === null && state.isTable && this.#lastTabled) || attempt;
    const outer = this.#links.get(written.caller as Attempt);
    const link = { call: attempt, site: written.subject.site ?? outer?.site, outer, depth: 1 + (outer?.depth ?? 0) };
    this.#links.set(attempt, link);
    this.#calls.note(link.depth, link, time);
  }

  exit(mark: Mark): void {
    const { attempt } = mark;
    if (attempt.parent !== null || !attempt.state.isTable) return;
    this.#answers.note(attempt.answers, attempt, this.#time);
    if (attempt.answers <= SAMPLES) this.#firstAnswers.set(attempt, [...(this.#firstAnswers.get(attempt) ?? []), mark]);
  }

  /** `call` is the outermost of a recursion. */
  find(budget: Allowance): { growth: Growth; call?: Attempt } | undefined {
    const links = this.#calls.isRisingPast(SHALLOW, this.#time) ? recursionAround(this.#calls.item) : [];
    if (links.length > SHALLOW) return { growth: growthOf(links, budget), call: links[0].call };
    if (this.#choices.isRisingPast(FEW_CHOICES, this.#time)) {
      const { count, item } = this.#choices;
      return { growth: { kind: 'function', samples: [], count, place: placeOf(item?.parent?.subject.site) } };
    }
    if (!this.#answers.isRisingPast(FEW_ANSWERS, this.#time)) return undefined;
    const table = this.#answers.item as Attempt;
    const names = new Names();
    const samples = (this.#firstAnswers.get(table) as Mark[]).map((mark) =>
      shownAt(mark, table.subject, names, budget),
    );
    return {
      growth: {
        kind: 'answers',
        samples: distinct(samples),
        count: table.answers,
        place: (table.subject.definition as Rule).place,
      },
    };
  }
}
