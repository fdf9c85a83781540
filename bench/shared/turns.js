/**
 * Takes one sample from each contestant in turn, `rounds` times, so that a busy spell of the machine falls on all
 * alike. Returns each contestant's samples.
 */
export async function takeTurns(contestants, rounds, sample) {
  const samples = contestants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contestant] of contestants.entries()) samples[at].push(await sample(contestant));
  }
  return samples;
}

/** Calls `work` at least once and until `durationMs` has passed. Returns the milliseconds per call. */
export async function timePerCall(work, durationMs) {
  const started = performance.now();
  let calls = 0;
  do {
    await work();
    calls++;
  } while (performance.now() - started < durationMs);
  return (performance.now() - started) / calls;
}
