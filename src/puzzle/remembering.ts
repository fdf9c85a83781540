const MOST_REMEMBERED = 10_000;
const LONGEST_REMEMBERED = 10_000;

/** Caches a pure function of a short text, as puzzles use the same words and values over and over. Its memory is bounded. */
export function remembering<Result>(compute: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => {
    if (word.length > LONGEST_REMEMBERED) return compute(word);
    let result = known.get(word);
    if (result === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      // A copy, as a slice would keep the whole puzzle's text alive.
      const own = [...word].join('');
      result = compute(own);
      known.set(own, result);
    }
    return result;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
