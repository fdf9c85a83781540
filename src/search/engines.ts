import { compilingCall } from './compile/link.js';
import { DepthFirst } from './depth-first.js';
import type { Engine } from './state.js';
import { WorkingAhead } from './work-ahead.js';

const ENGINES = {
  interleave: { fair: true, search: (state, stream) => new WorkingAhead(state, stream), call: compilingCall },
  'depth-first': { fair: false, search: (state, stream) => new DepthFirst(state, stream), call: compilingCall },
} satisfies Record<string, Engine>;

export function engineFor(search: keyof typeof ENGINES = 'interleave'): Engine {
  return ENGINES[search];
}
