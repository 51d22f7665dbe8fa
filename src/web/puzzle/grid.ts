// A puzzle as the page lays it out. A cell is a square's place in reading order, from the top left.
import { afterMove, isMove, isOnBoard, type Size, type Square } from "../../core/boards.js";
import { nameSquare } from "../names.js";
import type { Params } from "../params.js";

/** All that an address says of a puzzle. Nothing in it tells the solution. */
export type Terms = Pick<Params, "width" | "height" | "piece" | "blocked" | "closed" | "given">;

export const BLANK = 0;
export const HOLE = -1;

/** What each cell holds: a number, `BLANK` or `HOLE`. */
export type Numbers = readonly number[];

export interface Grid extends Terms {
  readonly printed: Numbers;
  /** The highest number. */
  readonly last: number;
}

export function cellOf({ width, height }: Size, { x, y }: Square): number {
  return (height - y) * width + x - 1;
}

export function squareOf({ width, height }: Size, cell: number): Square {
  return { x: (cell % width) + 1, y: height - Math.floor(cell / width) };
}

export function nameCell(size: Size, cell: number): string {
  return nameSquare(squareOf(size, cell));
}

export function termsOf({ width, height, piece, blocked, closed, given }: Terms): Terms {
  return { width, height, piece, blocked, closed, given };
}

export function gridOf(terms: Terms): Grid {
  const printed = Array<number>(terms.width * terms.height).fill(BLANK);
  for (const hole of terms.blocked) printed[cellOf(terms, hole)] = HOLE;
  for (const { step, square } of terms.given) printed[cellOf(terms, square)] = step;
  return { ...termsOf(terms), printed, last: printed.filter((each) => each !== HOLE).length };
}

/** The cells that are a move away. */
export function reachOf(grid: Grid, cell: number): number[] {
  return grid.piece.moves
    .map((move) => afterMove(grid.piece, squareOf(grid, cell), move))
    .filter((square) => isOnBoard(grid, square))
    .map((square) => cellOf(grid, square));
}

export function freeFrom(grid: Grid, numbers: Numbers, cell: number): number[] {
  return reachOf(grid, cell).filter((each) => numbers[each] === BLANK);
}

/** The cell of each number that is on the board. */
export function placesOf(numbers: Numbers): Map<number, number> {
  return new Map(numbers.flatMap((number, cell) => (number > 0 ? [[number, cell] as const] : [])));
}

/** Two cells whose numbers follow each other. It is sound if they are a move apart. */
export interface Link {
  readonly number: number;
  readonly from: number;
  readonly to: number;
  readonly isSound: boolean;
}

export function linksOf(grid: Grid, numbers: Numbers): Link[] {
  const places = placesOf(numbers);
  return [...places].flatMap(([number, from]) => {
    const to = places.get(grid.closed && number === grid.last ? 1 : number + 1);
    if (to === undefined) return [];
    const isSound = isMove(grid.piece, squareOf(grid, from), squareOf(grid, to));
    return [{ number, from, to, isSound }];
  });
}

export function isSolved(grid: Grid, numbers: Numbers): boolean {
  const isFull = placesOf(numbers).size === grid.last;
  return isFull && linksOf(grid, numbers).every(({ isSound }) => isSound);
}

/** The player's numbers that differ from the only solution or, without one, that break the route. */
export function mistakesIn(grid: Grid, numbers: Numbers, solution?: Numbers): number[] {
  const suspects = solution
    ? [...placesOf(numbers).values()].filter((cell) => numbers[cell] !== solution[cell])
    : linksOf(grid, numbers).flatMap(({ from, to, isSound }) => (isSound ? [] : [from, to]));
  return [...new Set(suspects)].filter((cell) => grid.printed[cell] === BLANK);
}
