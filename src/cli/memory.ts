import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Limits, signalWhen } from '../search/limits.js';

const CHECK_EVERY_MS = 2;
/** Shares of the heap. The room above them is for arrays that grow by copying, and for the collector's own work. */
const COLLECT_ABOVE = 0.6;
const STOP_ABOVE = 0.5;

const usedBytes = (): number => getHeapStatistics().used_heap_size;

/** V8's own figure counts the young generation too, which is most of a small heap and can keep nothing for long. */
function heapBytes(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const mebibytes = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
  return mebibytes * 2 ** 20 || getHeapStatistics().heap_size_limit;
}

const HEAP_BYTES = heapBytes();

let collect: (() => void) | undefined;

function collectGarbage(): void {
  if (collect === undefined) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
}

export class OutOfMemory extends Error {}

function isHeapFull(): boolean {
  if (usedBytes() < COLLECT_ABOVE * HEAP_BYTES) return false;
  // Most of it may be garbage, such as all that an earlier stopped query made.
  collectGarbage();
  return usedBytes() > STOP_ABOVE * HEAP_BYTES;
}

/** A search's `signal`, aborted while the heap is so full that V8 would soon end the process. */
export function memoryGuard(atEachCheck?: () => void): Limits['signal'] {
  const reason = new OutOfMemory('stopped before memory ran out (NODE_OPTIONS=--max-old-space-size=MB allows more)');
  let checkAt = performance.now() + CHECK_EVERY_MS;
  return signalWhen(() => {
    const now = performance.now();
    if (now < checkAt) return false;
    checkAt = now + CHECK_EVERY_MS;
    atEachCheck?.();
    return isHeapFull();
  }, reason);
}
