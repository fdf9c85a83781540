// Takes one sample of a table of facts, or of some work with tabled relations.
import { strictEqual } from 'node:assert';
import { aggregate, conde, facts, fresh, runAll, tabled } from 'relato';
import { serve } from '../common/processes.js';
import { accessControl } from './access.js';
import { accessRows, ringEdges, treeEdges } from './rows.js';

const LOOK_UPS = 20_000;
// A prime, so that successive look-ups are far apart and none repeats.
const STRIDE = 7919;

function timed(work) {
  const started = performance.now();
  const result = work();
  return { result, ms: performance.now() - started };
}

function sampleFacts(size) {
  const rows = Array.from({ length: size }, (_, id) => ({ id, team: id % 100, name: `user ${id}` }));
  const { result: user, ms: loadMs } = timed(() => facts(rows));
  const lookUp = (id) => strictEqual(runAll((name) => user({ id, name }))[0], `user ${id}`);
  const indexMs = timed(() => lookUp(0)).ms;
  const lookUpMany = (from) => {
    for (let at = from; at < from + LOOK_UPS; at++) lookUp((at * STRIDE) % size);
  };
  lookUpMany(0);
  return { loadMs, indexMs, lookUpMicroseconds: (timed(() => lookUpMany(LOOK_UPS)).ms * 1e3) / LOOK_UPS };
}

function closureOf(edges, recursion) {
  const edge = facts(edges);
  const path = tabled((a, b) =>
    conde(
      edge(a, b),
      fresh((m) => (recursion === 'left' ? [path(a, m), edge(m, b)] : [edge(a, m), path(m, b)])),
    ),
  );
  return path;
}

/** The first check builds the indexes, and is not timed. */
function preparedAccess(search) {
  const rows = accessRows();
  const access = accessControl(rows.tuple, search);
  access.verdict('user0', 'doc0');
  return { rows, ...access };
}

const SAMPLERS = {
  facts: ({ size }) => sampleFacts(size),
  ring({ size, recursion, search }) {
    const path = closureOf(ringEdges(size), recursion);
    return timed(() => runAll((a, b) => path(a, b), { search }).length);
  },
  tree({ size, recursion, search }) {
    const path = closureOf(treeEdges(size), recursion);
    return timed(() => runAll((count) => aggregate('count', (a, b) => path(a, b), count), { search })[0]);
  },
  checks({ search }) {
    const { rows, verdict } = preparedAccess(search);
    return timed(() => rows.check.map(([user, doc]) => verdict(user, doc)));
  },
  changes({ search }) {
    const { rows, tuple, verdict } = preparedAccess(search);
    const addAndCheck = ([object, relation, subject, user, doc]) => {
      tuple.add([object, relation, subject]);
      return verdict(user, doc);
    };
    return timed(() => rows.change.map(addAndCheck));
  },
};

serve((request) => ({ ...SAMPLERS[request.work](request), peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
