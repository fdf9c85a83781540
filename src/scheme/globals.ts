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

/** The number of insertions, deletions, changes and swaps between two names. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_cell, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped,
      );
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

export function nearestName(typed: string, candidates: Iterable<string>): string | undefined {
  // A PDF has superscripts, ligatures and an asterisk of its own.
  const name = typed.normalize('NFKC').replaceAll('∗', '*');
  let nearest: string | undefined;
  let least = Math.min(Math.round(name.length / 3) || 1, name.length - 1, 3) + 1;
  for (const candidate of candidates) {
    if (candidate === typed || Math.abs(candidate.length - name.length) >= least || name.length > 100) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** The top-level names of one session. */
export class Globals {
  /** It changes whenever a name that a plan relies on does. */
  edition = 0;
  private readonly known = new Map<string, Global>();

  constructor(private readonly specialForms: readonly string[]) {}

  get(name: string): Global {
    const global = this.known.get(name) ?? new Global(name, this);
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
