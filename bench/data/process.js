// Takes one sample of a table of facts, or of a ring's transitive closure.
import { strictEqual } from 'node:assert';
import { conde, facts, fresh, runAll, tabled } from 'relato';
import { serve } from '../common/processes.js';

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

function sampleRing(recursion, nodes, search) {
  const edge = facts(Array.from({ length: nodes }, (_, at) => [at, (at + 1) % nodes]));
  const path = tabled((a, b) =>
    conde(
      edge(a, b),
      fresh((m) => (recursion === 'left' ? [path(a, m), edge(m, b)] : [edge(a, m), path(m, b)])),
    ),
  );
  const { result, ms } = timed(() => runAll((a, b) => path(a, b), { search }));
  return { count: result.length, ms };
}

serve(({ size, recursion, search }) => (recursion ? sampleRing(recursion, size, search) : sampleFacts(size)));
