import { isatty } from 'node:tty';
import { counted } from '../../language/plural.js';
import { showStatus } from '../output.js';

const REDRAW_MS = 100;

/** A running count of a batch's outcomes, on standard error if that is a terminal. */
export class Progress {
  private readonly shown = isatty(2) && process.env.TERM !== 'dumb';
  /** Results on the same terminal would be written into the count. */
  private readonly sharesScreen = this.shown && isatty(1);
  private readonly counts = new Map<string, number>();
  private total = 0;
  private drawAt = 0;

  /** Counts a result, and keeps out of the way while it is printed. */
  add(status: string, printResult: () => void): void {
    if (this.sharesScreen) showStatus('');
    printResult();
    this.total++;
    this.counts.set(status, (this.counts.get(status) ?? 0) + 1);
    if (this.sharesScreen || performance.now() >= this.drawAt) this.draw();
  }

  finish(): void {
    if (this.total > 0) this.draw('\n');
  }

  private draw(ending = ''): void {
    if (!this.shown) return;
    this.drawAt = performance.now() + REDRAW_MS;
    const parts = [...this.counts].map(([status, count]) => `${count.toLocaleString('en-US')} ${status}`);
    showStatus(`${counted(this.total, 'puzzle')}: ${parts.join(', ')}${ending}`);
  }
}
