export * from './constraints/index.js';
export * from './language/index.js';
export * from './relations/index.js';
export type { Options } from './search/options.js';
export { type Query, query, run, runAll } from './search/run.js';
