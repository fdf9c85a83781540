import { asInBook, BookSearch, bookCall } from './book.js';
import { compilingCall } from './compile/link.js';
import { DepthFirst } from './depth-first.js';
import { arranged } from './reorder/arrange.js';
import type { Engine } from './state.js';
import { WorkingAhead } from './work-ahead.js';

const interleaving: Engine['search'] = (state, stream) => new WorkingAhead(state, stream);

const ENGINES = {
  interleave: { fair: true, search: interleaving, call: compilingCall },
  'depth-first': { fair: false, search: (state, stream) => new DepthFirst(state, stream), call: compilingCall },
  reorder: { fair: true, search: interleaving, call: compilingCall, arrange: arranged },
  book: {
    fair: true,
    isBook: true,
    search: (state, stream) => new BookSearch(state, stream),
    call: bookCall,
    arrange: asInBook,
  },
} satisfies Record<string, Engine>;

export type SearchName = keyof typeof ENGINES;

export const SEARCHES = /* @__PURE__ */ Object.keys(ENGINES) as SearchName[];

export function engineFor(search: SearchName = 'interleave'): Engine {
  return ENGINES[search];
}
