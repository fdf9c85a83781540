/** Seeded choices, by Tommy Ettinger's Mulberry32. Its integer arithmetic is the same on every machine. */
export class Random {
  private state: number;

  /** `seed` is any safe integer. Its high bits count too. */
  constructor(seed: number) {
    this.state = Math.floor(seed / 2 ** 32) | 0;
    this.state = this.next() ^ seed;
  }

  private next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
  }

  below(count: number): number {
    return this.next() % count;
  }

  pick<Option>(options: readonly Option[]): Option {
    return options[this.below(options.length)];
  }

  shuffled<Option>(options: readonly Option[]): Option[] {
    const left = [...options];
    return options.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  /** `count` of the options, in their own order. */
  sample<Option>(options: readonly Option[], count: number): Option[] {
    const chosen = this.shuffled([...options.keys()]).slice(0, count);
    return options.filter((_option, at) => chosen.includes(at));
  }
}
