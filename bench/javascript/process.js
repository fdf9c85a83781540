// One engine, named by the argument. It times a problem only once its answers have been checked.
import { deepStrictEqual } from 'node:assert';
import { serve } from '../common/processes.js';
import { timePerCall } from '../common/turns.js';
import { PROBLEMS } from './problems.js';

const WARM_UP_MS = 600;
const TURN_MS = 200;

const { default: engine } = await import(`./engines/${process.argv[2]}.js`);
const checked = new Set();

serve(async (problem) => {
  if (!checked.has(problem)) {
    // Checking again and again also warms up the JIT.
    await timePerCall(async () => deepStrictEqual(await engine[problem](), PROBLEMS[problem].answers), WARM_UP_MS);
    checked.add(problem);
  }
  return timePerCall(engine[problem], TURN_MS);
});
