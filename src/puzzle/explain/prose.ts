// The English of an explanation.
import { plural } from '../../language/plural.js';
import { wordItem } from '../english/wording.js';
import { POSITION } from '../grid/model.js';
import { groupBy, runsIn } from '../groups.js';
import type { Axes, Label } from './axes.js';
import { cite, citeEarlier, cluesOf, type Grounded } from './citing.js';
import type { Claim, Contradiction, Grounds, Mark } from './sheet.js';

function listed(parts: readonly (string | number)[], word = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${word} ${parts.at(-1)}`;
}

/** Clauses that hold lists of their own need a stronger mark between them. */
function joined(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => / (and|or) /.test(clause))) return listed(clauses);
  const mark = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ';' : ',';
  return `${clauses.slice(0, -1).join(`${mark} `)}${mark} and ${clauses.at(-1)}`;
}

const wordClues = (clues: readonly number[]): string => `${plural(clues.length, 'clue')} ${listed(clues)}`;

/** Splits marks into runs that one sentence can state: crosses in a row that come from the same clue. */
export function runsOf(marks: readonly Mark[]): Mark[][] {
  const keyOf = (mark: Mark): string | undefined =>
    !mark.same && (mark.rule === 'clue' || mark.rule === 'stated') ? `${mark.rule} ${mark.grounds().clues}` : undefined;
  return runsIn(marks, (run, mark) => {
    const fits = keyOf(mark) !== undefined && keyOf(mark) === keyOf(run[0]);
    return fits && !cite(mark.grounds().premises).some((premise) => run.includes(premise));
  });
}

export class Prose {
  constructor(private readonly axes: Axes) {}

  /** Why a run of marks was made. */
  step(run: readonly Mark[], premises: readonly Mark[]): string {
    const [mark] = run;
    const { clues, chain } = mark.grounds();
    const [facts, result] = [this.claims(premises), this.claims(run)];
    const since = (rest: string): string =>
      `${facts ? `Since ${facts}, ${rest}` : rest[0].toUpperCase() + rest.slice(1)}.`;
    const suppose = `Suppose ${this.claims([{ ...mark, same: true }])}.`;
    switch (mark.rule) {
      case 'stated':
        return `Clue ${clues[0]} says that ${result}.`;
      case 'clue':
        return since(`clue ${clues[0]} means that ${result}`);
      case 'last':
        return since(`only ${this.name(mark.b)} is left for ${this.name(mark.a)}`);
      case 'disjoint':
        return since(`${result}: ${this.rule(mark)}`);
      case 'chain':
        return `${suppose} Then ${chain && this.chain(chain, mark.time, clues)}. So ${result}.`;
      default:
        return `${suppose} Then every way to fill in the rest contradicts ${wordClues(clues)}${facts && `, given that ${facts}`}. So ${result}.`;
    }
  }

  /** The row that a tick has put together. */
  row(labels: readonly Label[]): string {
    const sorted = labels.toSorted((a, b) => a - b);
    const names = sorted.map((label) => this.name(label));
    if (!sorted.some((label) => this.isPosition(label))) return `Now ${listed(names)} go together.`;
    return `Now ${names.pop()} has ${listed(names)}.`;
  }

  /** Facts that come only from carrying others across ticks. */
  carried(crosses: readonly Mark[], premises: readonly Mark[]): string {
    return `Since ${this.claims(premises)}, it follows that ${this.claims(crosses)}.`;
  }

  contradiction({ grounds, starved }: Contradiction, premises: readonly Mark[]): string {
    const { clues } = grounds();
    const facts = this.claims(premises);
    const fault = starved
      ? `But ${facts}, which ${this.starves(starved)}`
      : facts
        ? `But ${facts}, which contradicts ${wordClues(clues)}`
        : `There is no way to satisfy ${wordClues(clues)}`;
    return `${fault}. So the puzzle has no solution.`;
  }

  private chain({ links, end }: NonNullable<Grounds['chain']>, supposedAt: number, clues: readonly number[]): string {
    const earlier = (made: Grounded): string => {
      const facts = this.claims(citeEarlier(made, supposedAt));
      return facts && `, as ${facts}`;
    };
    const consequences = runsOf(links).map((run) => {
      const why = run[0].rule === 'clue' ? wordClues(cluesOf(run)) : this.rule(run[0]);
      return `${this.claims(run)} (${why}${earlier(run)})`;
    });
    const path = consequences.map((link, at) => (at === 0 ? '' : at % 2 === 1 ? ', so ' : '. Then ') + link).join('');
    const known = earlier([end]);
    if (!end.starved)
      return `${path ? `${path}, which` : 'that'} contradicts ${wordClues(end.grounds().clues)}${known}`;
    const blame = clues.length > 0 ? `, which contradicts ${wordClues(clues)}` : '';
    return `${path ? `${path}. That` : 'that'} ${this.starves(end.starved)}${known && ` (${known.slice(2)})`}${blame}`;
  }

  private rule({ rule, axis = 0 }: Mark): string {
    if (rule === 'last') return 'the only choice left';
    return `they have no ${this.axisName(axis) ?? 'option there'} in common`;
  }

  private starves({ label, axis }: NonNullable<Contradiction['starved']>): string {
    const name = this.axisName(axis);
    const values = (): string => this.names(this.axes.labelsOn(axis), 'or');
    return `leaves ${name === undefined ? `none of ${values()}` : `no ${name}`} for ${this.name(label)}`;
  }

  /** A category's name, unless it is too long to repeat. */
  private axisName(axis: number): string | undefined {
    const name = this.axes.puzzle.categories[axis]?.name ?? 'position';
    return name.split(' ').length > 2 ? undefined : name.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  }

  /** States claims, with those about one subject in one clause. */
  private claims(claims: readonly Claim[]): string {
    const mentions = (label: Label, same: boolean): number =>
      this.isPosition(label)
        ? 0
        : claims.filter((claim) => claim.same === same && [claim.a, claim.b].includes(label)).length;
    const turned = claims.map(({ a, b, same }) =>
      mentions(b, same) > mentions(a, same) ? { a: b, b: a, same } : { a, b, same },
    );
    const clauses = [...groupBy(turned, ({ a, b, same }) => `${a} ${same} ${this.isPosition(b)}`).values()];
    const keyOf = ([{ b, same }, ...more]: readonly Claim[], at: number): string =>
      !same && more.length === 0 && this.isPosition(b) ? `not in ${b}` : `${at}`;
    const wordAlike = (alike: readonly Claim[][]): string => {
      if (alike.length === 1) return this.clause(alike[0]);
      return `${listed(alike.map(([{ a }]) => this.name(a)))} are not in ${this.name(alike[0][0].b)}`;
    };
    return joined(Array.from(groupBy(clauses, keyOf).values(), wordAlike));
  }

  private clause(claims: readonly Claim[]): string {
    const [{ a, b, same }] = claims;
    const objects = [...new Set(claims.map((claim) => claim.b))].sort((x, y) => x - y);
    const [is, isNot, canOnly] = this.isPosition(b)
      ? ['is in', 'is not in', 'can only be in']
      : ['goes with', 'does not go with', 'can only go with'];
    if (same) return `${this.name(a)} ${is} ${this.names(objects, 'and')}`;
    const rest = this.axes.labelsOn(this.axes.axisOf(b)).filter((label) => !objects.includes(label));
    const isShorter =
      rest.length > 1 && rest.length < objects.length && rest.length + objects.length === this.axes.size;
    return `${this.name(a)} ${isShorter ? canOnly : isNot} ${this.names(isShorter ? rest : objects, 'or')}`;
  }

  private names(labels: readonly Label[], word: string): string {
    const isPlaces = this.isPosition(labels[0]);
    const names = labels.map((label) => (isPlaces ? this.axes.valueOf(label) + 1 : this.name(label)));
    return `${isPlaces ? 'position ' : ''}${listed(names, word)}`;
  }

  private name(label: Label): string {
    return wordItem(this.axes.itemOf(label), this.axes.puzzle.categories);
  }

  private isPosition(label: Label): boolean {
    return this.axes.itemOf(label).category === POSITION;
  }
}
