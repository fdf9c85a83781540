/** Whether so many slips can turn one word into the other. A slip adds, drops or changes a letter, or swaps two. */
export function isWithinSlips(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const matchesAfter = (skipA: number, skipB: number): boolean =>
    isWithinSlips(slips - 1, a.slice(at + skipA), b.slice(at + skipB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return (isSwap && matchesAfter(2, 2)) || matchesAfter(1, 1) || matchesAfter(1, 0) || matchesAfter(0, 1);
}
