import type { Job, Replies, Report } from './jobs.js';
import type { Line } from './programs/transcript.js';

/** A worker that does one job at a time. Stopping ends it, whatever it is doing, and the next job starts another. */
export class Background {
  private worker?: Worker;
  private waiting?: { resolve(reply: unknown): void; reject(error: Error): void };

  constructor(private readonly onLine?: (line: Line) => void) {}

  get isBusy(): boolean {
    return this.waiting !== undefined;
  }

  /** Gives nothing if the job is stopped, or another takes its place. */
  ask<Asked extends Job>(job: Asked): Promise<Replies[Asked['kind']] | undefined> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage(job);
      this.waiting = { resolve, reject };
    });
  }

  /** An idle worker is left as it is. */
  stop(): void {
    this.waiting?.resolve(undefined);
    if (this.waiting) this.endWorker();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = this.waiting = undefined;
  }

  private start(): Worker {
    if (location.protocol === 'file:') {
      throw new Error('A page opened from a file cannot search. Serve it with `relato playground` or any web server.');
    }
    const worker = new Worker('worker.js');
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if (worker !== this.worker) return;
      if ('line' in data) return this.onLine?.(data.line);
      if ('message' in data) this.waiting?.reject(new Error(data.message));
      else this.waiting?.resolve(data);
      this.waiting = undefined;
    });
    worker.addEventListener('error', ({ message }) => {
      const reason = message || 'The search could not start: worker.js did not load. Is the server running?';
      this.waiting?.reject(new Error(reason));
      this.endWorker();
    });
    return worker;
  }
}
