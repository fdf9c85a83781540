interface Link<Item> {
  readonly item: Item;
  next: Link<Item> | null;
}

/** First in, first out. It mostly holds one item or none, for which an array would be allocated again each time. */
export class Queue<Item> {
  size = 0;
  private first: Link<Item> | null = null;
  private last: Link<Item> | null = null;

  push(item: Item): void {
    const link = { item, next: null };
    if (this.last === null) this.first = link;
    else this.last.next = link;
    this.last = link;
    this.size++;
  }

  /** It must not be empty. */
  shift(): Item {
    const { item, next } = this.first as Link<Item>;
    this.first = next;
    if (--this.size === 0) this.last = null;
    return item;
  }
}
