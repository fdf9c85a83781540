import type { Job, Replies, Report } from './messages.js';
import type { Line } from './programs/runner.js';

export class Stopped extends Error {}

interface Waiting {
  resolve(reply: Replies[Job['kind']]): void;
  reject(error: Error): void;
}

/** A worker that does jobs in order. Stopping ends it, whatever it is doing, and the next job starts another. */
export class Background {
  private worker?: Worker;
  private readonly waiting: Waiting[] = [];

  constructor(private readonly onLine?: (line: Line) => void) {}

  ask<Asked extends Job>(job: Asked): Promise<Replies[Asked['kind']]> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage(job);
      this.waiting.push({ resolve: resolve as Waiting['resolve'], reject });
    });
  }

  stop(reason: Error = new Stopped('Stopped.')): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    if (location.protocol === 'file:') {
      throw new Error('A page opened from a file cannot search. Serve it with `relato playground` or any web server.');
    }
    const worker = new Worker('worker.js');
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if (worker !== this.worker) return;
      if ('line' in data) this.onLine?.(data.line);
      else if ('reply' in data) this.waiting.shift()?.resolve(data.reply);
      else this.waiting.shift()?.reject(new Error(data.failure));
    });
    worker.addEventListener('error', ({ message }) => {
      this.stop(new Error(message || 'The search could not start: worker.js did not load. Is the server running?'));
    });
    return worker;
  }
}
