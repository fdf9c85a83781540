import { plainEngine } from '../kernel/solve.js';
import type { Engine } from '../kernel/streams.js';
import { compilingCall } from './compile/link.js';
import { DepthFirst } from './depth-first.js';

export const ENGINES = {
  interleave: { fair: true, search: plainEngine.search, call: compilingCall },
  'depth-first': { fair: false, search: (state, stream) => new DepthFirst(state, stream), call: compilingCall },
} satisfies Record<string, Engine>;

type SearchName = keyof typeof ENGINES;

/** Not public: the tests change it to run under each search. */
export const defaults: { search: SearchName } = { search: 'interleave' };
