// Finds the relation that a search is busiest in, at no cost to a step: each check of the limits asks for one sample.
import type { Definition, Frame } from '../kernel/streams.js';
import { describePlace } from '../plan/places.js';
import { type Rule, UNNAMED } from '../plan/rule.js';

/** Those that the next call, or the next step of compiled code, counts in. */
export const sampling: { due: Samples | null } = { due: null };

export const ownerOfCode = /* @__PURE__ */ new WeakMap<object, Definition>();

/** A program may make relations without end. */
const MOST_RELATIONS = 1000;

export class Samples {
  /** By name. A relation with none stands for itself. */
  readonly #counts = new Map<string | Definition, number>();
  /** Those of the run that this one is inside. */
  #outer: Samples | undefined;

  takeNext(outer: Samples | undefined): void {
    this.#outer = outer;
    sampling.due = this;
  }

  add(relation: Definition): void {
    const key = relation.name === UNNAMED ? relation : relation.name;
    if (this.#counts.size < MOST_RELATIONS) this.#counts.set(key, 1 + (this.#counts.get(key) ?? 0));
    this.#outer?.add(relation);
  }

  busiest(): string | undefined {
    const [[relation] = []] = [...this.#counts].sort(([, a], [, b]) => b - a);
    if (typeof relation !== 'object') return relation;
    const { place } = relation as Partial<Rule>;
    return place && `the relation at ${describePlace(place)}`;
  }
}

/** A look-up in facts counts for the relation that comes next. */
export function sampleCall(relation: Definition): void {
  if (relation.name === '' || 'countRows' in relation) return;
  sampling.due?.add(relation);
  sampling.due = null;
}

export function sampleFrame(frame: Frame & { readonly code?: object }): void {
  const relation = frame.code && ownerOfCode.get(frame.code);
  if (relation) sampleCall(relation);
}
