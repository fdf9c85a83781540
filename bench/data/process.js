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

/** Each loads its data, and gives the work to time. */
const WORKS = {
  ring({ size, recursion }) {
    const path = closureOf(ringEdges(size), recursion);
    return () => runAll((a, b) => path(a, b)).length;
  },
  tree({ size, recursion }) {
    const path = closureOf(treeEdges(size), recursion);
    return () => runAll((count) => aggregate('count', (a, b) => path(a, b), count))[0];
  },
  checks() {
    const rows = accessRows();
    const { verdict } = accessControl(rows.tuple);
    return () => rows.check.map(([user, doc]) => verdict(user, doc));
  },
  changes() {
    const rows = accessRows();
    const { tuple, verdict } = accessControl(rows.tuple);
    const addAndCheck = ([object, relation, subject, user, doc]) => {
      tuple.add([object, relation, subject]);
      return verdict(user, doc);
    };
    return () => rows.change.map(addAndCheck);
  },
};

function sampleTwice(work) {
  const first = { ...timed(work), peakMegabytes: process.resourceUsage().maxRSS / 1024 };
  return [first, timed(work)];
}

serve((request) => (request.work ? sampleTwice(WORKS[request.work](request)) : sampleFacts(request.size)));
