// Which marks a reader needs to be told of.
import type { Grounds, Mark } from './sheet.js';

export const inOrder = (marks: Iterable<Mark>): Mark[] => [...new Set(marks)].sort((a, b) => a.time - b.time);

/** Marks, or a contradiction. */
type Grounded = readonly { readonly grounds: () => Grounds }[];

export const premisesOf = (made: Grounded): Mark[] => made.flatMap(({ grounds }) => grounds().premises);

export const cluesOf = (made: Grounded): number[] =>
  [...new Set(made.flatMap(({ grounds }) => grounds().clues))].sort((a, b) => a - b);

/**
 * A carried cross gets no step of its own: what it came from is cited in its place.
 * So it is with ticks joined within a supposition, which starts at time `supposedAt`.
 */
export function cite(premises: readonly Mark[], supposedAt = Infinity): Mark[] {
  const cited = new Set<Mark>();
  const visit = (mark: Mark): void => {
    if (mark.rule === 'carried' || (mark.rule === 'joined' && mark.time >= supposedAt))
      mark.grounds().premises.forEach(visit);
    else cited.add(mark);
  };
  premises.forEach(visit);
  return [...cited];
}

/** The marks that the premises rest on, themselves included, going back only through those that are `isNew`. */
export function traceBack(premises: readonly Mark[], isNew: (mark: Mark) => boolean, supposedAt?: number): Mark[] {
  const found = new Set(cite(premises, supposedAt).filter(isNew));
  for (const mark of found)
    for (const premise of cite(mark.grounds().premises, supposedAt)) if (isNew(premise)) found.add(premise);
  return inOrder(found);
}

/** Leaves out each part, in `order`, that the rest can do without. */
export function spare<T>(parts: readonly T[], isEnough: (rest: readonly T[]) => boolean, order = parts): readonly T[] {
  return order.reduce((kept, part) => {
    const rest = kept.filter((other) => other !== part);
    return isEnough(rest) ? rest : kept;
  }, parts);
}
