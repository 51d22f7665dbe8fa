// Where to cut a panel in two, and how the tours of its sides meet. Everything here is written for
// a cut between two columns; for one between rows, the panel is transposed first.
import { area } from "../../board/board.js";
import { isDark, type Square, sameSquare, transposed } from "../../board/square.js";
import {
  MIN_SIDE,
  type Panel,
  preferredCut,
  type Side,
  sidesAfter,
  transposedSide,
} from "./panel.js";

/** A move over the cut, in the panel's coordinates. */
export type Gate = readonly [near: Square, far: Square];

export interface Cut {
  /** The side with the start, and the other. */
  readonly near: Side;
  readonly far: Side;
  /**
   * One if the ends are on different sides. Otherwise two, for a detour through the far side. They
   * leave from a corner that is not an end and from its neighbour, which any tour of `near` joins.
   */
  readonly gates: readonly Gate[];
}

/** One of these shifts from the preferred cut suits every panel that is 14 or more long. */
const SHIFTS = [0, 1, -2, 2, 3];

/** A division into two panels with sides of 6 or more, or null for a panel of at most 13×13. */
export type Cutter = (panel: Panel) => Cut | null;

/** Keeps the panels near to square. */
export const cutPanel: Cutter = (panel) =>
  panel.width >= panel.height ? cutColumns(panel) : cutRows(panel);

/** Cuts no column until the rows are down to a strip. Far fewer panels then differ. */
export const cutIntoStrips: Cutter = (panel) => cutRows(panel) ?? cutColumns(panel);

function cutRows({ width, height, start, end }: Panel): Cut | null {
  const cut = cutColumns({
    width: height,
    height: width,
    start: transposed(start),
    end: transposed(end),
  });
  if (!cut) return null;
  const gates = cut.gates.map(([near, far]): Gate => [transposed(near), transposed(far)]);
  return { near: transposedSide(cut.near), far: transposedSide(cut.far), gates };
}

function cutColumns(panel: Panel): Cut | null {
  const lastCut = panel.width - MIN_SIDE;
  const preferred = preferredCut(panel.width, MIN_SIDE);
  for (const shift of SHIFTS) {
    const columns = preferred + shift;
    if (columns < MIN_SIDE || columns > lastCut) continue;
    const cut = cutAfter(panel, columns);
    if (cut) return cut;
  }
  return null;
}

function cutAfter(panel: Panel, columns: number): Cut | null {
  const { start, end } = panel;
  const [left, right] = sidesAfter(panel, columns);
  // `edge` is the near side's column beside the cut, and `outward` leads from there over the cut.
  const [near, far, edge, outward] =
    start.x <= columns ? [left, right, columns, 1] : [right, left, columns + 1, -1];
  const [nearIsOdd, farIsOdd] = [area(near) % 2 === 1, area(far) % 2 === 1];
  if (start.x <= columns === end.x <= columns) {
    const gates = farIsOdd ? null : detourGates(panel, edge, outward);
    return gates && { near, far, gates };
  }
  // With two odd sides, the ends need not have the colours of their sides' corners.
  if (nearIsOdd && farIsOdd) return null;
  return { near, far, gates: [crossingGate(panel, edge, outward, nearIsOdd)] };
}

function crossingGate(
  { start, end }: Panel,
  edge: number,
  outward: number,
  nearIsOdd: boolean,
): Gate {
  // Of two exits with the right colour one is not the start, and of two entries one is not the end.
  const exitIsDark = isDark(start) === nearIsOdd;
  const row = isDark({ x: edge, y: 1 }) === exitIsDark ? 1 : 2;
  const exit = { x: edge, y: sameSquare(start, { x: edge, y: row }) ? row + 2 : row };
  const entry = { x: edge + outward, y: exit.y + 2 };
  return [exit, sameSquare(entry, end) ? { x: edge + 2 * outward, y: exit.y + 1 } : entry];
}

function detourGates({ height, start, end }: Panel, edge: number, outward: number): Gate[] | null {
  const isEnd = (square: Square): boolean => sameSquare(square, start) || sameSquare(square, end);
  const [row, inward] = isEnd({ x: edge, y: 1 }) ? [height, -1] : [1, 1];
  const corner = { x: edge, y: row };
  if (isEnd(corner)) return null;
  const neighbour = { x: edge - outward, y: row + 2 * inward };
  return [
    [corner, { x: edge + outward, y: row + 2 * inward }],
    [neighbour, { x: edge + outward, y: row + inward }],
  ];
}
