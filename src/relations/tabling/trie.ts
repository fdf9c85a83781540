/** A map whose keys are equally long sequences. */
export class Trie<Value> {
  private readonly root = new Map<unknown, unknown>();

  /** The value for the keys, which is `make()` if there was none. */
  intern(keys: readonly unknown[], make: () => Value): Value {
    const values = this.lastLevel(keys);
    const last = keys[keys.length - 1];
    if (!values.has(last)) values.set(last, make());
    return values.get(last) as Value;
  }

  /** Sets the value for the keys, and says whether they are new. */
  add(keys: readonly unknown[], value: Value): boolean {
    const values = this.lastLevel(keys);
    return values.size < values.set(keys[keys.length - 1], value).size;
  }

  private lastLevel(keys: readonly unknown[]): Map<unknown, unknown> {
    let node = this.root;
    const last = keys.length - 1;
    for (let at = 0; at < last; at++) {
      let child = node.get(keys[at]) as Map<unknown, unknown> | undefined;
      if (child === undefined) {
        child = new Map();
        node.set(keys[at], child);
      }
      node = child;
    }
    return node;
  }
}
