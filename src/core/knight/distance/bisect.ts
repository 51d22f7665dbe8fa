/** The largest number from `low` to `high` that passes a test, which `low` is taken to pass. */
export function largestThat(passes: (value: number) => boolean, low: number, high: number): number {
  while (low < high) {
    const middle = high - ((high - low) >>> 1);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
