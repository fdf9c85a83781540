const ALLOWANCE_MS = 6000;

/**
 * Takes one sample from each contestant in turn, `rounds` times, so that a busy spell of the machine falls on all
 * alike. One that has used up its allowance of time sits out the remaining rounds. Returns each contestant's samples.
 */
export async function takeTurns(contestants, rounds, sample, allowanceMs = ALLOWANCE_MS) {
  const records = contestants.map((contestant) => ({ contestant, samples: [], usedMs: 0 }));
  for (let round = 0; round < rounds; round++) {
    for (const record of records.filter(({ usedMs }) => usedMs < allowanceMs)) {
      const started = performance.now();
      record.samples.push(await sample(record.contestant));
      record.usedMs += performance.now() - started;
    }
  }
  return records.map(({ samples }) => samples);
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
