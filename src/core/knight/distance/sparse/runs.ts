// Sets of squares of one colour on one line, where they lie two apart.

/** The first and last place of each unbroken run in turn, in rising order. */
export type Runs = readonly number[];

export const NO_RUNS: Runs = [];

/** The squares of `kept`, and those of `added` with `low` put on each start and `high` on each end. */
export function unite(kept: Runs, added: Runs, low: number, high: number): Runs {
  if (added.length === 0) return kept;
  const united: number[] = [];
  for (let k = 0, a = 0; k < kept.length || a < added.length; ) {
    const isKept = a === added.length || (k < kept.length && kept[k] < added[a] + low);
    const start = isKept ? kept[k++] : added[a++] + low;
    const end = isKept ? kept[k++] : added[a++] + high;
    const last = united.length - 1;
    if (last < 0 || start > united[last] + 2) united.push(start, end);
    else if (end > united[last]) united[last] = end;
  }
  return united;
}

export function subtract(runs: Runs, removed: Runs): Runs {
  if (runs.length === 0 || removed.length === 0) return runs;
  const left: number[] = [];
  for (let at = 0, r = 0; at < runs.length; at += 2) {
    let start = runs[at];
    const end = runs[at + 1];
    for (; r < removed.length && removed[r] <= end; r += 2) {
      if (removed[r] > start) left.push(start, removed[r] - 2);
      start = Math.max(start, removed[r + 1] + 2);
      // It may cover part of the next run too.
      if (start > end) break;
    }
    if (start <= end) left.push(start, end);
  }
  return left;
}

/** The squares from `low` to `high`, places which need not have the runs' colour. */
export function clip(runs: Runs, low: number, high: number): Runs {
  const clipped: number[] = [];
  for (let at = 0; at < runs.length; at += 2) {
    const start = runs[at] >= low ? runs[at] : low + ((low - runs[at]) & 1);
    const end = runs[at + 1] <= high ? runs[at + 1] : high - ((runs[at + 1] - high) & 1);
    if (start <= end) clipped.push(start, end);
  }
  // A copy has no spare capacity, and a sweep keeps a great many.
  return clipped.length > 0 ? clipped.slice() : NO_RUNS;
}

/** The square nearest to a place. There has to be one. */
export function nearest(runs: Runs, place: number): number {
  let at = 0;
  while (at + 2 < runs.length && runs[at + 2] - place < place - runs[at + 1]) at += 2;
  if (place <= runs[at]) return runs[at];
  return place >= runs[at + 1] ? runs[at + 1] : place - ((place - runs[at]) & 1);
}
