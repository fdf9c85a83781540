const RETRY_MS = 1;
const neverChanged = new Int32Array(new SharedArrayBuffer(4));

/** Does a read or write, and waits for it even if the descriptor was left in non-blocking mode. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(neverChanged, 0, 0, RETRY_MS);
    }
  }
}
