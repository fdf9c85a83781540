import { isWithinSlips } from '../language/typos.js';
import { spellingOf } from './identifiers.js';
import type { Value } from './procedures.js';
import { MISSING_NAMES } from './unsupported.js';

export class Global {
  /** The user has a definition of it, which hides a special form of the same name. */
  claimed = false;
  /** The `Macro` that it names, if it does. */
  macro: object | undefined;
  /** Some `set!` names it, so a plan may not take its value as a constant. */
  varies = false;
  /** A plan may have taken its value as a constant. */
  reliedOn = false;

  constructor(
    readonly name: string,
    readonly owner: Globals,
    public value: Value | undefined,
  ) {}

  set(value: Value): void {
    this.withdraw();
    this.value = value;
  }

  /** Drops its session's plans and their code, if any relies on its value. */
  withdraw(): void {
    if (this.reliedOn) this.owner.library.home.edition++;
    this.reliedOn = false;
  }
}

export function nearestName(typed: string, candidates: Iterable<string>): string | undefined {
  // A PDF has superscripts, ligatures and an asterisk of its own.
  const name = typed.normalize('NFKC').replaceAll('∗', '*');
  if (name.length > 100) return undefined;
  // `runN` only stands for `run1`, `run2`, …
  const others = [...candidates].filter((candidate) => candidate !== typed && candidate !== 'runN');
  const mostSlips = Math.min(Math.round(name.length / 3) || 1, name.length - 1, 3);
  for (let slips = 0; slips <= mostSlips; slips++) {
    const nearest = others.find((other) => isWithinSlips(slips, name.toLowerCase(), other.toLowerCase()));
    if (nearest !== undefined) return nearest;
  }
  return undefined;
}

/** What all the modules of a session start with. */
export interface Library {
  readonly home: { edition: number };
  /** Those of special forms too. */
  names(): string[];
  valueOf(name: string): Value | undefined;
  /** A better reason than any other that a name has no value, if there is one. */
  excuseFor(name: string): string | undefined;
}

/** The top-level names of a session, or of one module. One that is imported is the very `Global` of its own module. */
export class Globals {
  private readonly known = new Map<string, Global>();

  /** A submodule sees the names of its `parent`. */
  constructor(
    readonly library: Library,
    private readonly parent?: Globals,
  ) {}

  has(key: string): boolean {
    return this.known.has(key) || this.parent?.has(key) === true;
  }

  get(key: string): Global {
    const inherited = this.known.has(key) ? undefined : this.parent?.get(key);
    return inherited?.claimed ? inherited : (this.known.get(key) ?? this.create(key));
  }

  /** A definition hides a name from elsewhere, and leaves its value there as it is. */
  claim(key: string, macro?: object): Global {
    const known = this.known.get(key);
    const global = known?.owner === this ? known : this.create(key);
    global.claimed = true;
    global.macro = macro;
    return global;
  }

  adopt(name: string, global: Global): void {
    this.known.get(name)?.withdraw();
    this.known.set(name, global);
  }

  /** What it has defined or imported, in order. */
  claimed(): [string, Global][] {
    return [...this.known].filter(([key, { claimed }]) => claimed && spellingOf(key) === key);
  }

  /** The user's latest come first, so that they win a tie. */
  names(): string[] {
    const defined = this.claimed().filter(([, { value, macro }]) => (value ?? macro) !== undefined);
    return [...new Set([...defined.map(([name]) => name).reverse(), ...(this.parent ?? this.library).names()])];
  }

  /** The reason to give when a name is used without a value. */
  explainMissing(name: string, locals: readonly string[] = [], couldBeDatum = false): string {
    const excuse = this.library.excuseFor(name) ?? MISSING_NAMES.get(name);
    if (excuse !== undefined) return `unknown name ${name}: ${excuse}`;
    const nearest = nearestName(name, [...locals, ...this.names()]);
    if (nearest !== undefined) return `unknown name ${name}; did you mean ${nearest}?`;
    return `unknown name ${name}${couldBeDatum ? `; for a symbol write '${name}, and for a variable use fresh` : ''}`;
  }

  private create(key: string): Global {
    const global = new Global(spellingOf(key), this, this.library.valueOf(key));
    this.known.set(key, global);
    return global;
  }
}
