// Appends one item to a list of the length asked for. Peak memory never falls, so a process gives one sample.
import { deepStrictEqual } from 'node:assert';
import { appendo, runAll } from 'relato';
import { serve } from '../common/processes.js';

const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

serve((length) => {
  const before = peakMegabytes();
  const items = Array.from({ length }, (_, at) => at);
  const started = performance.now();
  const answers = runAll((whole) => appendo(items, ['end'], whole));
  const sample = { ms: performance.now() - started, megabytes: peakMegabytes() - before };
  deepStrictEqual(answers, [[...items, 'end']]);
  return sample;
});
