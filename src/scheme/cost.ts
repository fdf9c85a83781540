import { counted } from '../language/plural.js';

export function describeTime(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(1)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

/** `1.5 ms, 12 steps`, for work that began at `startedAt` and ends now. */
export function describeCost(steps: number, startedAt: number): string {
  return `${describeTime(performance.now() - startedAt)}, ${counted(steps, 'step')}`;
}
