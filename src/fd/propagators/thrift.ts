const MOST_SKIPPED = 64;

/** Spares costly reasoning that finds nothing: each time that it does not, it is skipped for twice as long. */
export class Thrift {
  private skipped = 0;
  private pause = 0;

  isDue(): boolean {
    return this.skipped++ >= this.pause;
  }

  note(hasPaid: boolean): void {
    this.skipped = 0;
    this.pause = hasPaid ? 0 : Math.min(2 * this.pause + 1, MOST_SKIPPED);
  }
}
