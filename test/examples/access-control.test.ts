import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import { accessControl } from './access-control.js';

test('grants pass through nested and cyclic groups and down folders, unless one is denied', () => {
  const access = accessControl({
    users: [['ann'], ['bo'], ['cy']],
    members: [
      ['ann', 'design'],
      ['design', 'staff'],
      ['staff', 'design'],
      ['bo', 'staff'],
      ['bo', 'temps'],
    ],
    contents: [
      ['pay', 'private'],
      ['private', 'root'],
      ['menu', 'root'],
    ],
    rules: [
      ['allow', 'design', 'root'],
      ['deny', 'temps', 'private'],
      ['allow', 'bo', 'pay'],
    ],
  });
  expect(access.whoMaySee('pay')).toEqual(['ann']);
  expect(access.visibleTo('bo').sort()).toEqual(['menu', 'root']);
  expect(access.check('cy', 'menu')).toBe(false);

  access.member.add(['cy', 'staff'], ['cy', 'staff']);
  expect(access.check('cy', 'menu')).toBe(true);
  access.member.remove(['cy', 'staff'], ['bo', 'temps']);
  expect(access.check('cy', 'menu')).toBe(false);
  expect(access.whoMaySee('pay').sort()).toEqual(['ann', 'bo']);
});

let seed = 1;
function below(count) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % count;
}
const times = (count, make) => Array.from({ length: count }, (_item, at) => make(at));

const [USERS, GROUPS, FOLDERS, DOCUMENTS] = [6000, 1000, 2000, 25_000];
const anyUser = () => `user ${below(USERS)}`;
const anyGroup = () => `group ${below(GROUPS)}`;
const anyFolder = () => `folder ${below(FOLDERS)}`;
const anyDocument = () => `document ${below(DOCUMENTS)}`;

const tuples = {
  users: times(USERS, (at) => [`user ${at}`]),
  members: [
    ...times(12_000, () => [anyUser(), anyGroup()]),
    // A tree, in which each tenth group also holds its parent.
    ...times(GROUPS, (at) => [`group ${at}`, `group ${at >> 2}`]),
    ...times(GROUPS / 10, (at) => [`group ${(at * 10) >> 2}`, `group ${at * 10}`]),
  ],
  contents: [
    ...times(FOLDERS - 1, (at) => [`folder ${at + 1}`, `folder ${at >> 2}`]),
    ...times(DOCUMENTS, (at) => [`document ${at}`, anyFolder()]),
  ],
  rules: [
    ...times(2000, () => ['allow', anyGroup(), anyFolder()]),
    ...times(1401, () => ['allow', anyUser(), anyDocument()]),
    ...times(500, () => ['deny', anyGroup(), anyFolder()]),
  ],
};

/** The same in plain JavaScript. */
function modelOf({ members, contents, rules }) {
  const closure = (pairs) => {
    const steps = new Map();
    for (const [from, to] of pairs) steps.set(from, [...(steps.get(from) ?? []), to]);
    return (start) => {
      const reached = new Set([start]);
      for (const each of reached) for (const next of steps.get(each) ?? []) reached.add(next);
      return reached;
    };
  };
  const [subjectsOf, placesOf] = [closure(members), closure(contents)];
  const allows = (found) => found.length > 0 && found.every(([effect]) => effect === 'allow');
  const among = (some, column, values) => some.filter((rule) => values.has(rule[column]));
  return {
    check: (who, item) => allows(among(among(rules, 1, subjectsOf(who)), 2, placesOf(item))),
    whoMaySee(item) {
      const relevant = among(rules, 2, placesOf(item));
      return tuples.users.flat().filter((who) => allows(among(relevant, 1, subjectsOf(who))));
    },
    visibleTo(who) {
      const relevant = among(rules, 1, subjectsOf(who));
      return [...new Set(contents.flat())].filter((item) => allows(among(relevant, 2, placesOf(item))));
    },
  };
}

const access = accessControl(tuples);
const model = modelOf(tuples);

test('one set of rules answers all three questions over 50,000 tuples', () => {
  expect(Object.values(tuples).flat()).toHaveLength(50_000);
  const pairs = times(effort(100, 1000), () => [anyUser(), anyDocument()]);
  const verdicts = pairs.map((pair) => access.check(...pair));
  expect(verdicts).toEqual(pairs.map((pair) => model.check(...pair)));
  expect(new Set(verdicts).size).toBe(2);
  for (const [who, item] of pairs.filter((_pair, at) => verdicts[at]).slice(0, effort(1, 3))) {
    expect(access.whoMaySee(item).sort()).toEqual(model.whoMaySee(item).sort());
    expect(access.visibleTo(who).sort()).toEqual(model.visibleTo(who).sort());
  }
});

test('a right comes and goes at the next check', () => {
  for (const [who, item] of times(10, (at) => [anyUser(), `new document ${at}`])) {
    expect(access.check(who, item)).toBe(false);
    access.rule.add(['allow', who, item]);
    expect(access.whoMaySee(item)).toEqual([who]);
    access.rule.add(['deny', who, item]);
    expect(access.check(who, item)).toBe(false);
    access.rule.remove(['deny', who, item]);
    expect(access.check(who, item)).toBe(true);
    access.rule.remove(['allow', who, item]);
    expect(access.check(who, item)).toBe(false);
  }
});
