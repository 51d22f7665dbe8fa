import type { Square } from "../../board/square.js";

/** The holes that have one of `centres`, other than themselves, within `reach` rows and columns. */
export function holesNear(
  holes: readonly Square[],
  centres: readonly Square[],
  reach: number,
): Square[] {
  // Whatever is within reach of a cell of this size lies in that cell or one of the eight round it.
  const cells = new Map<number, Map<number, Square[]>>();
  const cellOf = (line: number): number => Math.floor(line / reach);
  for (const centre of centres) {
    const row = cells.get(cellOf(centre.y)) ?? new Map<number, Square[]>();
    const cell = row.get(cellOf(centre.x)) ?? [];
    cell.push(centre);
    cells.set(cellOf(centre.y), row.set(cellOf(centre.x), cell));
  }
  const sides = [0, -1, 1];
  return holes.filter((hole) => {
    const isNear = (centre: Square): boolean =>
      centre !== hole &&
      Math.abs(centre.x - hole.x) <= reach &&
      Math.abs(centre.y - hole.y) <= reach;
    return sides.some((down) => {
      const row = cells.get(cellOf(hole.y) + down);
      return row && sides.some((across) => row.get(cellOf(hole.x) + across)?.some(isNear));
    });
  });
}
