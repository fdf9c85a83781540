import type { Solver } from '../solver.js';
import type { Step } from './descent.js';

const MOST_PATHS = 8;

/**
 * What a search had been through before each restart, so that it need not go there again. After Lecoutre and others,
 * "Recording and minimizing nogoods from restarts", 2007.
 */
export class Searched {
  /** Those that took the most failures. The steps of each are in order, from the root. */
  private paths: { readonly steps: readonly Step[]; readonly failures: number }[] = [];

  constructor(private readonly solver: Solver) {}

  add(last: Step, failures: number): void {
    const steps: Step[] = [];
    for (let step: Step | null = last; step !== null; step = step.previous) steps.push(step);
    this.paths.push({ steps: steps.reverse(), failures });
    this.paths = this.paths.sort((a, b) => b.failures - a.failures).slice(0, MOST_PATHS);
  }

  /** Where the choices of a path hold again, so do the steps that were forced after them. It does not propagate. */
  avoid(): boolean {
    const { solver } = this;
    for (const { steps } of this.paths) {
      for (const { variable, domain, isForced } of steps) {
        const values = solver.valuesOf(variable);
        if (values.intersect(domain) === values) continue;
        if (!isForced) break;
        if (!solver.restrict(variable, domain)) return false;
      }
    }
    return true;
  }
}
