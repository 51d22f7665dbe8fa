/** The mean and the spread of numbers that are known by their logarithms. */
export class Runs {
  count = 0;
  /** The sums are in units of e to the power of this. */
  private scale = Number.NEGATIVE_INFINITY;
  private sum = 0;
  private squares = 0;

  /** One run's number is the sum of these terms. */
  add(terms: readonly { log: number; factor: number }[]): void {
    this.count++;
    const scale = Math.max(this.scale, ...terms.map(({ log }) => log));
    if (scale === Number.NEGATIVE_INFINITY) return;
    const shrink = Math.exp(this.scale - scale);
    const value = terms.reduce((sum, { log, factor }) => sum + factor * Math.exp(log - scale), 0);
    this.scale = scale;
    this.sum = this.sum * shrink + value;
    this.squares = this.squares * shrink ** 2 + value ** 2;
  }

  get log(): number {
    return this.scale + Math.log(this.sum / this.count);
  }

  /** Infinite unless the mean is positive. */
  get spread(): number {
    const { count, sum, squares } = this;
    if (sum <= 0) return Number.POSITIVE_INFINITY;
    return Math.sqrt(Math.max(0, squares - sum ** 2 / count) / (count - 1)) / (sum / count);
  }
}
