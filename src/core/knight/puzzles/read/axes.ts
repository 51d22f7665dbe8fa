// The labels of a table's rows and columns. Numbers that count along an edge may be clues instead.
import type { Size } from "../../board/board.js";
import { columnNumber } from "../../board/square.js";
import { type Cell, isWritten, type Table, type TableRow, widthOf } from "./cells.js";

export interface Unlabelled extends Table {
  /** The sides that its axes count. */
  readonly counted: Partial<Size>;
  /** The numbers that were taken for labels. */
  readonly labels: readonly number[];
}

/** Two numbers in a row are too often clues. */
const SHORTEST_AXIS = 3;

const isLetter = (cell: Cell): cell is string =>
  typeof cell === "string" && /^[a-z]{1,2}$/i.test(cell);

/** Whether cells count up from 0, 1 or a, or down to it. A 0 has been read as a mark. */
function isAxis(cells: readonly Cell[]): boolean {
  const numberOf = (cell: Cell): Cell => (cell === "0" ? 0 : cell);
  const hasLetters = cells.every(isLetter);
  const values = cells.map((cell) => (hasLetters ? columnNumber(cell as string) : numberOf(cell)));
  const countsUp = (list: Cell[]): boolean =>
    [0, 1].some((first) => list.every((value, i) => value === first + i));
  return (
    cells.length >= (hasLetters ? 2 : SHORTEST_AXIS) &&
    (countsUp(values) || countsUp(values.toReversed()))
  );
}

const isInked = ({ cells }: TableRow): boolean => cells.some(isWritten);
const numbersOf = (cells: readonly Cell[]): number[] =>
  cells.filter((cell) => typeof cell === "number");

/** The table without its letters, and then also without the numbers that may be labels, if it has any. */
export function withoutAxes(table: Table): Unlabelled[] {
  const lettered = peeled({ ...table, counted: {}, labels: [] }, (cells) => cells.every(isLetter));
  const bare = peeled(lettered, () => true);
  if (bare.labels.length === 0) return [lettered];
  // Labels on two sides that count each other's lines are no clues.
  const isShown =
    bare.counted.height !== undefined &&
    bare.counted.width === widthOf(bare.rows.map(({ cells }) => cells));
  return isShown ? [bare] : [lettered, bare];
}

function peeled(table: Unlabelled, mayPeel: (cells: readonly Cell[]) => boolean): Unlabelled {
  let { rows, counted, labels } = table;
  const take = (side: keyof Size, cells: readonly Cell[]): boolean => {
    if (!isAxis(cells) || !mayPeel(cells)) return false;
    [counted, labels] = [{ ...counted, [side]: cells.length }, [...labels, ...numbersOf(cells)]];
    return true;
  };
  /** A corner above the rows' labels may be empty or have a mark. */
  const takeRow = (row: TableRow | undefined): boolean => {
    const cells = row?.cells.filter(isWritten) ?? [];
    return take("width", cells) || (typeof cells[0] === "string" && take("width", cells.slice(1)));
  };
  const top = rows.findIndex(isInked);
  if (takeRow(rows[top]))
    rows = rows.slice(top + 1).map((row, i) => (i ? row : { ...row, blanks: 0 }));
  const bottom = rows.findLastIndex(isInked);
  if (bottom > 0 && takeRow(rows[bottom])) rows = rows.slice(0, bottom);

  const inked = rows.filter(isInked);
  const left = Math.min(...inked.map(({ cells }) => cells.findIndex(isWritten)));
  if (
    take(
      "height",
      inked.map(({ cells }) => cells[left]),
    )
  )
    rows = inked.map((row) => ({ ...row, cells: row.cells.slice(left + 1), blanks: 0 }));
  const labelled = rows.filter(isInked);
  const right = Math.max(...labelled.map(({ cells }) => cells.findLastIndex(isWritten)));
  if (
    right > 0 &&
    take(
      "height",
      labelled.map(({ cells }) => cells[right]),
    )
  )
    rows = labelled.map((row) => ({ ...row, cells: row.cells.slice(0, right), blanks: 0 }));
  return { ...table, rows, counted, labels };
}
