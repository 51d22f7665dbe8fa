// A game is the list of a player's edits. The board is what the first `done` of them leave on it, so
// undoing, redoing and keeping a game need nothing more.
import { BLANK, type Grid, type Numbers, placesOf } from "./grid.js";

/** Where the player counts from, and whether up or down. */
export interface Pen {
  readonly from: number;
  readonly way: 1 | -1;
}

/** Writes a number or `BLANK` in a cell. With no cell, it clears the board. */
interface Edit {
  readonly cell?: number;
  readonly number: number;
  /** As it was before. */
  readonly pen: Pen;
}

export interface Game {
  readonly edits: readonly Edit[];
  readonly done: number;
  readonly pen: Pen;
  readonly hints: number;
}

export const NEW_GAME: Game = { edits: [], done: 0, pen: { from: 1, way: 1 }, hints: 0 };

export function numbersOf(grid: Grid, { edits, done }: Game): Numbers {
  let numbers = [...grid.printed];
  for (const { cell, number } of edits.slice(0, done)) {
    if (cell === undefined) numbers = [...grid.printed];
    else {
      // A number is in one place only, so writing it again moves it.
      if (numbers.includes(number)) numbers[numbers.indexOf(number)] = BLANK;
      numbers[cell] = number;
    }
  }
  return numbers;
}

export function edited(game: Game, cell: number | undefined, number: number, pen: Pen): Game {
  const edits = [...game.edits.slice(0, game.done), { cell, number, pen: game.pen }];
  return { ...game, edits, done: edits.length, pen };
}

export function undone(game: Game): Game {
  return { ...game, done: game.done - 1, pen: game.edits[game.done - 1].pen };
}

export function redone(game: Game): Game {
  const { number, pen } = game.edits[game.done];
  return { ...game, done: game.done + 1, pen: { ...pen, from: number || pen.from } };
}

export const turned = ({ from, way }: Pen): Pen => ({ from, way: way === 1 ? -1 : 1 });

/** The number that a click writes, a move away from `cell`, which holds the pen's number. */
export interface Next extends Pen {
  readonly number: number;
  readonly cell: number;
}

/**
 * Skips the numbers that are known, and turns round at the route's end. There is nothing to write on a
 * board that is full or has no number.
 */
export function nextOf(grid: Grid, numbers: Numbers, pen: Pen): Next | undefined {
  const places = placesOf(numbers);
  if (places.size === 0 || places.size === grid.last) return undefined;
  const distance = (number: number): number => Math.abs(number - pen.from + pen.way / 4);
  const [nearest] = [...places.keys()].sort((one, other) => distance(one) - distance(other));
  let at = { ...pen, from: nearest };
  for (;;) {
    const beyond = at.from + at.way;
    const number = grid.closed ? ((beyond + grid.last - 1) % grid.last) + 1 : beyond;
    if (number < 1 || number > grid.last) at = turned(at);
    else if (places.has(number)) at = { ...at, from: number };
    else return { ...at, number, cell: places.get(at.from) as number };
  }
}

/** The pen on a number that was chosen. It counts upwards, unless only the number below is missing. */
export function penOn(grid: Grid, numbers: Numbers, from: number): Pen {
  const up: Pen = { from, way: 1 };
  const staysPut = (pen: Pen): boolean => nextOf(grid, numbers, pen)?.from === from;
  return !staysPut(up) && staysPut(turned(up)) ? turned(up) : up;
}
