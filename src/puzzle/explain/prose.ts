// The English of an explanation.

import { groupBy, runsIn } from '../../language/groups.js';
import { plural } from '../../language/plural.js';
import { listed, wordItem } from '../english/wording.js';
import { POSITION } from '../grid/model.js';
import type { Axes, Label } from './axes.js';
import { cite, premisesOf } from './citing.js';
import type { Claim, Contradiction, Grounds, Mark } from './sheet.js';

const MOST_FACTS_IN_LINK = 3;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Clauses that hold lists of their own need a stronger mark between them. */
function joined(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => / (and|or) /.test(clause))) return listed(clauses, 'and');
  const mark = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ';' : ',';
  return `${clauses.slice(0, -1).join(`${mark} `)}${mark} and ${clauses.at(-1)}`;
}

/** A clue as its puzzle prints it. */
export interface PrintedClue {
  readonly label: string;
  readonly text: string;
}

/** Such as "clues 2 and 7". `places` count from 1. */
export function wordClues(places: readonly number[], clues: readonly PrintedClue[]): string {
  const labels = places.map((place) => clues[place - 1].label);
  return `${plural(places.length, 'clue')} ${listed(labels, 'and')}`;
}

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
  constructor(
    private readonly axes: Axes,
    private readonly clues: readonly PrintedClue[],
  ) {}

  /** Why a run of marks was made. A supposition has a line for each thing that it leads to, which starts with "- ". */
  step(run: readonly Mark[], premises: readonly Mark[]): string {
    const [mark] = run;
    const { clues, chain } = mark.grounds();
    const [facts, result, source] = [this.claims(premises), this.claims(run), wordClues(clues, this.clues)];
    const since = (rest: string): string => (facts ? `Since ${facts}, ${rest}.` : `${capitalised(rest)}.`);
    if (mark.rule === 'stated') return since(`${source} says that ${result}`);
    if (mark.rule === 'clue') return since(`${source} means that ${result}`);
    if (mark.rule === 'last') return since(`only ${this.name(mark.b)} is left for ${this.name(mark.a)}`);
    if (mark.rule === 'disjoint')
      return since(`${result}: they have no ${this.axisName(mark.axis ?? 0) ?? 'option there'} in common`);
    const links = chain ? this.chain(chain, mark.time) : [since(`every way to fill in the rest contradicts ${source}`)];
    const suppose = `Suppose ${this.claims([{ ...mark, same: true }])}. Then:`;
    return [suppose, ...links.map((link) => `- ${link}`), `So ${result}.`].join('\n');
  }

  /** The row that a tick has put together. */
  row(labels: readonly Label[]): string {
    const sorted = labels.toSorted((a, b) => a - b);
    const names = sorted.map((label) => this.name(label));
    if (!sorted.some((label) => this.isPosition(label))) return `Now ${listed(names, 'and')} go together.`;
    return `Now ${names.pop()} has ${listed(names, 'and')}.`;
  }

  /** Facts that come only from carrying others across ticks. */
  carried(crosses: readonly Claim[], premises: readonly Claim[]): string {
    return `Since ${this.claims(premises)}, it follows that ${this.claims(crosses)}.`;
  }

  /** How the premises break a clue, or the rule that each value has a row. */
  contradiction({ grounds, starved }: Contradiction, premises: readonly Mark[]): string {
    const { clues } = grounds();
    const facts = this.claims(premises);
    if (starved) {
      const lacking = this.axisName(starved.axis);
      const none = lacking ? `no ${lacking}` : `none of ${this.names(this.axes.labelsOn(starved.axis), 'or')}`;
      return `But ${facts}, which leaves ${none} for ${this.name(starved.label)}.`;
    }
    const quoted = clues.length === 1 ? `: "${this.clues[clues[0] - 1].text}"` : '.';
    return `${facts ? `But ${facts}, which contradicts` : 'There is no way to satisfy'} ${wordClues(clues, this.clues)}${quoted}`;
  }

  /** To stay short, a link does not repeat the line before it, or list many facts that the grid shows. */
  private chain({ links, end }: NonNullable<Grounds['chain']>, supposedAt: number): string[] {
    const lines = runsOf(links).map((run, at, runs) => {
      const isJustSaid = (mark: Mark): boolean => (at === 0 ? mark.time === supposedAt : runs[at - 1].includes(mark));
      const premises = cite(premisesOf(run), supposedAt).filter((mark) => !isJustSaid(mark));
      return this.step(run, premises.length > MOST_FACTS_IN_LINK ? [] : premises);
    });
    return [...lines, this.contradiction(end, cite(end.grounds().premises, supposedAt))];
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
      const subjects = alike.map(([{ a }]) => this.name(a));
      return `${listed(subjects, 'and')} are not in ${this.name(alike[0][0].b)}`;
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
    const names = labels.map((label) => (isPlaces ? String(this.axes.valueOf(label) + 1) : this.name(label)));
    return `${isPlaces ? 'position ' : ''}${listed(names, word)}`;
  }

  private name(label: Label): string {
    return wordItem(this.axes.itemOf(label), this.axes.puzzle.categories);
  }

  private isPosition(label: Label): boolean {
    return this.axes.itemOf(label).category === POSITION;
  }
}
