import { counted } from '../language/plural.js';

/** `1.5 ms, 12 steps`, for work that began at `startedAt` and ends now. */
export function describeCost(steps: number, startedAt: number): string {
  const ms = performance.now() - startedAt;
  const time = ms < 1000 ? `${ms.toFixed(1)} ms` : `${(ms / 1000).toFixed(2)} s`;
  return `${time}, ${counted(steps, 'step')}`;
}
