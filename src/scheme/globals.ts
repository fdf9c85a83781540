import { isWithinSlips } from '../language/typos.js';
import type { Value } from './procedures.js';
import { MISSING_NAMES } from './unsupported.js';

export class Global {
  value: Value | undefined;
  /** The user has a definition of it, which hides a special form of the same name. */
  claimed = false;
  /** Some `set!` names it, so a plan may not take its value as a constant. */
  varies = false;
  /** A plan may have taken its value as a constant. */
  reliedOn = false;

  constructor(
    readonly name: string,
    private readonly session: { edition: number },
  ) {}

  set(value: Value): void {
    this.withdraw();
    this.value = value;
  }

  /** Drops its session's plans and their code, if any relies on its value. */
  withdraw(): void {
    if (this.reliedOn) this.session.edition++;
    this.reliedOn = false;
  }
}

export function nearestName(typed: string, candidates: Iterable<string>): string | undefined {
  // A PDF has superscripts, ligatures and an asterisk of its own.
  const name = typed.normalize('NFKC').replaceAll('∗', '*');
  if (name.length > 100) return undefined;
  const others = [...candidates].filter((candidate) => candidate !== typed);
  const mostSlips = Math.min(Math.round(name.length / 3) || 1, name.length - 1, 3);
  for (let slips = 0; slips <= mostSlips; slips++) {
    const nearest = others.find((other) => isWithinSlips(slips, name.toLowerCase(), other.toLowerCase()));
    if (nearest !== undefined) return nearest;
  }
  return undefined;
}

/** The top-level names of one session. */
export class Globals {
  private readonly known = new Map<string, Global>();

  constructor(
    private readonly specialForms: readonly string[],
    private readonly session: { edition: number },
  ) {}

  get(name: string): Global {
    const global = this.known.get(name) ?? new Global(name, this.session);
    this.known.set(name, global);
    return global;
  }

  /** The latest come first, so that a user's name wins a tie with a built-in. */
  names(): string[] {
    const defined = [...this.known.values()].filter((global) => global.value !== undefined);
    return [...new Set([...defined.map((global) => global.name).reverse(), ...this.specialForms])];
  }

  /** The reason to give when a name is used without a value. */
  explainMissing(name: string, locals: readonly string[] = [], couldBeDatum = false): string {
    if (MISSING_NAMES.has(name)) return `unknown name ${name}: ${MISSING_NAMES.get(name)}`;
    const nearest = nearestName(name, [...locals, ...this.names()]);
    if (nearest !== undefined) return `unknown name ${name}; did you mean ${nearest}?`;
    return `unknown name ${name}${couldBeDatum ? `; for a symbol write '${name}, and for a variable use fresh` : ''}`;
  }
}
