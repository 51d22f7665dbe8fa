// Which of a table's marks stand for holes, and which for squares to fill in.
import { type Cell, cellsOf, HOLE, isBlank, isWritten, type Table, UNWRITTEN } from "./cells.js";
import { isFull } from "./shapes.js";

export interface Meaning {
  /** The mark for a hole. */
  readonly hole: Cell;
  /** The marks that the text alone does not settle. */
  readonly marks: readonly Cell[];
}

/** Some people write these for a hole, and others for a square to fill in. */
const DOUBTFUL = /^(?:[-‑‒–—−]+|[*×\u2580-\u25ff]+|x+|null|none|nil|n\/?a|nan|-1)$/;

export const isDoubtful = (cell: Cell): boolean => !isBlank(cell) && DOUBTFUL.test(String(cell));

/** First that "#" alone marks holes, and then that another mark does, if one may. */
export function meaningsOf(table: Table, highest: number): Meaning[] {
  const cells = cellsOf(table);
  const counts = new Map<Cell, number>();
  for (const cell of cells)
    if (typeof cell === "string" && cell !== HOLE) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  // Round a full grid of blanks, empty cells are a margin. A short row has some that are not counted.
  if (!isFull(table.rows.map((row) => row.cells)))
    counts.set(UNWRITTEN, counts.get(UNWRITTEN) ?? 1);
  else if (cells.some(isBlank)) counts.delete(UNWRITTEN);
  const marks = [...counts.keys()];
  const doubtful = marks.filter(isDoubtful);
  const hasHoles = cells.includes(HOLE);
  if (marks.length < 2) {
    const mayBeSolved =
      highest > 1 && highest === cells.filter((cell) => typeof cell === "number").length;
    return [{ hole: HOLE, marks: mayBeSolved && !hasHoles ? doubtful : [] }];
  }
  // Were the commoner of two like marks taken for holes, a low number could pass for the last step.
  const countOf = (mark: Cell): number => counts.get(mark) ?? 0;
  const [rarest, next] = (doubtful.length > 0 ? doubtful : marks).toSorted(
    (a, b) => countOf(a) - countOf(b),
  );
  const mayBeHole = !hasHoles && isWritten(rarest) && countOf(rarest) !== countOf(next);
  return [HOLE, ...(mayBeHole ? [rarest] : [])].map((hole) => ({ hole, marks }));
}
