const MOST_UNDONE = 500;

/** The marks of the open document, as it keeps them, with those that Undo and Redo lead to. */
export class History {
  present: unknown;
  private past: unknown[] = [];
  private future: unknown[] = [];

  constructor(private readonly save: (marks: unknown) => void) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  restart(marks?: unknown): void {
    [this.past, this.present, this.future] = [[], marks, []];
  }

  /** Starts again from the document's marks if they were not made here, and says whether it did. */
  follow(marks: unknown): boolean {
    const isNews = marks !== this.present && JSON.stringify(marks) !== JSON.stringify(this.present);
    if (isNews) this.restart(marks);
    return isNews;
  }

  record(marks: unknown): void {
    [this.past, this.future] = [this.past.slice(1 - MOST_UNDONE), [marks]];
    this.redo();
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: unknown[], to: unknown[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop();
    this.save(this.present);
  }
}
