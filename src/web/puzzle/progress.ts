// What the browser keeps of each game. It goes by what the board shows, however the puzzle was reached.
import type { Game } from "./game.js";
import type { Grid } from "./grid.js";

const MARKS_ITEM = "knightroute-puzzle-marks";

type Face = Pick<Grid, "piece" | "width" | "closed" | "printed">;

interface Progress {
  readonly game: Game;
  /** It stays so when the puzzle is played again. */
  readonly isSolved: boolean;
}

function read<Value>(item: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(item) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives false if the browser's storage is full or turned off. */
function write(item: string, value: unknown): boolean {
  try {
    localStorage.setItem(item, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function itemOf({ piece, width, closed, printed }: Face): string {
  return `knightroute-game ${piece.id} ${width} ${closed} ${printed}`;
}

export const keptProgress = (face: Face): Progress | undefined => read(itemOf(face));
export const keepProgress = (face: Face, kept: Progress): boolean => write(itemOf(face), kept);
export const keptMarks = (): boolean => read(MARKS_ITEM) ?? true;
export const keepMarks = (areOn: boolean): boolean => write(MARKS_ITEM, areOn);
