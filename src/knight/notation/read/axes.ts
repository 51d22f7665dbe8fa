// Takes numbered axes and empty margins off a table. Neighbouring cells are never a knight's move
// apart, so a line that counts 1, 2, 3 is an axis, provided that the tour has a 1 of its own.
import { EMPTY, filledLength, hasNumbers, keepRows, type Table } from "./table.js";

export function withoutAxes(whole: Table): Table {
  let table = whole;
  const ones = countOnes(table);
  if (ones > 1) {
    const last = table.starts.length - 1;
    const headed = table;
    table = keepRows(table, (row) => (row > 0 && row < last) || !isHeading(headed, row));
  }
  const { cells, starts } = table;
  if (countOnes(table) > 1) {
    const lasts = starts.map((start, row) => start + filledLength(table, row) - 1);
    const hasLeftAxis = isAxis(starts.map((cell) => cells[cell]));
    if (isAxis(lasts.map((cell) => cells[cell]))) table = { ...table, ends: lasts };
    if (hasLeftAxis) table = { ...table, starts: starts.map((cell) => cell + 1) };
  }
  return withoutIndent(table);
}

function countOnes({ cells, starts, ends }: Table): number {
  let ones = 0;
  for (let row = 0; row < starts.length; row++) {
    for (let cell = starts[row]; cell < ends[row]; cell++) if (cells[cell] === 1) ones++;
  }
  return ones;
}

function isHeading({ cells, starts, ends }: Table, row: number): boolean {
  return isAxis(cells.subarray(starts[row], ends[row]).filter((cell) => cell !== EMPTY));
}

/** Whether the labels count up from 0 or 1, or down to either. */
export function isAxis(labels: Int32Array): boolean {
  const step = labels[1] - labels[0];
  const lowest = Math.min(labels[0], labels[labels.length - 1]);
  if (Math.abs(step) !== 1 || (lowest !== 0 && lowest !== 1)) return false;
  return labels.every((label, i) => label === labels[0] + i * step);
}

function withoutIndent(table: Table): Table {
  const { cells, starts, ends } = table;
  let indent = Number.POSITIVE_INFINITY;
  for (let row = 0; row < starts.length; row++) {
    if (!hasNumbers(table, row)) continue;
    let empty = 0;
    while (cells[starts[row] + empty] === EMPTY) empty++;
    indent = Math.min(indent, empty);
  }
  return { ...table, starts: starts.map((start, row) => Math.min(start + indent, ends[row])) };
}
