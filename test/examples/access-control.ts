// Who may see what, with groups inside groups, folders inside folders, and denials that beat every grant.
import {
  conde,
  defrel,
  eq,
  facts,
  fresh,
  type Goal,
  holds,
  isVar,
  not,
  project,
  type Relation,
  runAll,
  tabled,
  type Var,
} from 'relato';

/** A user or a group. */
type Subject = string;
/** A document or a folder. */
type Item = string;
type Effect = 'allow' | 'deny';

export interface Tuples {
  readonly users: readonly [Subject][];
  readonly members: readonly [member: Subject, group: Subject][];
  readonly contents: readonly [item: Item, folder: Item][];
  readonly rules: readonly [Effect, Subject, Item][];
}

/** Goals that lead away from `start`. If that is unknown they run from the other end, which changes only the speed. */
function fromKnownEnd(start: Var<string>, goals: Goal[]): Goal {
  return project([start], (value) => (isVar(value) ? goals.toReversed() : goals));
}

/** No steps or more. The table lets it end on a cycle. */
function closure(step: Relation<[string, string]>): Relation<[string, string]> {
  const reaches: Relation<[string, string]> = tabled((from, to) =>
    conde(
      eq(from, to),
      fresh((middle) => fromKnownEnd(from, [reaches(from, middle), step(middle, to)])),
    ),
  );
  return reaches;
}

export function accessControl(tuples: Tuples) {
  const user = facts(tuples.users);
  const member = facts(tuples.members);
  const inFolder = facts(tuples.contents);
  const rule = facts(tuples.rules);

  const actsAs = closure(member);
  const isUnder = closure(inFolder);

  const applies: Relation<[Effect, Subject, Item]> = tabled((effect, who, item) =>
    fresh((subject, place) =>
      fromKnownEnd(who, [actsAs(who, subject), rule(effect, subject, place), isUnder(item, place)]),
    ),
  );

  const maySee: Relation<[Subject, Item]> = defrel((who, item) => [
    applies('allow', who, item),
    user(who),
    not(applies('deny', who, item)),
  ]);

  return {
    member,
    inFolder,
    rule,
    check: (who: Subject, item: Item): boolean => holds(maySee(who, item)),
    whoMaySee: (item: Item): Subject[] => runAll<[Subject]>((who) => maySee(who, item), { ground: true }),
    visibleTo: (who: Subject): Item[] => runAll<[Item]>((item) => maySee(who, item), { ground: true }),
  };
}
