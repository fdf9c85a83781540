// The data that both engines get. It is the same at every call.
const TUPLES = 50_000;
const CHECKS = 2000;
const COUNTS = { user: 5000, group: 500, folder: 2000, doc: 20_000 };
const CHILDREN = 4;

/** Gives whole numbers below its argument (Park and Miller's generator). */
function seededRandom() {
  let state = 1;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

const times = (length, make) => Array.from({ length }, (_item, at) => make(at));
const parentOf = (child) => Math.floor((child - 1) / CHILDREN);

export const ringEdges = (nodes) => times(nodes, (at) => [at, (at + 1) % nodes]);

/** From each node to its parent. */
export const treeEdges = (nodes) => times(nodes - 1, (at) => [at + 1, parentOf(at + 1)]);

/** Tuples of an object, a relation and a subject; checks of a user and a document; changes of a tuple and a check. */
export function accessRows() {
  const below = seededRandom();
  const any = (kind) => `${kind}${below(COUNTS[kind])}`;
  const byText = new Map();
  const add = (...tuple) => byText.set(tuple.join(), tuple);
  for (let at = 1; at < COUNTS.group; at++) {
    add(`group${parentOf(at)}`, 'member', `group${at}`);
    if (at % 10 === 0) add(`group${at}`, 'member', `group${parentOf(at)}`);
  }
  for (let at = 0; at < 2 * COUNTS.user; at++) add(any('group'), 'member', `user${at % COUNTS.user}`);
  for (let at = 1; at < COUNTS.folder; at++) add(`folder${at}`, 'parent', `folder${parentOf(at)}`);
  for (let at = 0; at < COUNTS.doc; at++) add(`doc${at}`, 'parent', any('folder'));
  for (let at = 0; at < 3 * COUNTS.folder; at++) add(any('folder'), 'viewer', any('group'));
  for (let at = 0; at < COUNTS.folder / 2; at++) add(any('folder'), 'denied', any('group'));
  while (byText.size < TUPLES) add(any('doc'), below(10) === 0 ? 'denied' : 'viewer', any('user'));
  const change = (at) => {
    const [user, doc] = [any('user'), any('doc')];
    const tuple = at % 2 === 0 ? [any('group'), 'member', user] : [doc, 'viewer', user];
    return [...tuple, user, doc];
  };
  return {
    tuple: [...byText.values()],
    check: times(CHECKS, () => [any('user'), any('doc')]),
    change: times(CHECKS, change),
  };
}
