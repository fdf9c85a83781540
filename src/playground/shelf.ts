/** The user's own texts that an example has taken the place of, the latest last. They outlast a reload. */
export class Shelf {
  private readonly key: string;
  private texts: string[] = [];

  constructor(part: 'program' | 'puzzle') {
    this.key = `relato.1.shelf.${part}`;
    try {
      this.texts = JSON.parse(localStorage.getItem(this.key) ?? '[]').filter(
        (text: unknown) => typeof text === 'string',
      );
    } catch {
      // Storage is blocked, or holds something else.
    }
  }

  get isEmpty(): boolean {
    return this.texts.length === 0;
  }

  put(text: string): void {
    this.keep([...this.texts.filter((other) => other !== text), text]);
  }

  /** Takes the latest text. One given in exchange goes to the far end, so that taking again comes round to each. */
  take(inExchange?: string): string | undefined {
    const latest = this.texts.at(-1);
    this.keep([...(inExchange === undefined ? [] : [inExchange]), ...this.texts.slice(0, -1)]);
    return latest;
  }

  private keep(texts: string[]): void {
    this.texts = texts;
    try {
      localStorage.setItem(this.key, JSON.stringify(texts));
    } catch {
      // They are still kept in memory, and the page has said that it cannot save.
    }
  }
}
