// What the browser keeps of each game, under its puzzle's address.
import { linkTo } from "../navigation.js";
import { type Game, NEW_GAME } from "./game.js";
import { type Terms, termsOf } from "./grid.js";

const MARKS_ITEM = "knightroute-puzzle-marks";

export function addressOf(terms: Terms): string {
  return linkTo({ view: "puzzle", ...termsOf(terms) });
}

function read<Value>(item: string, absent: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(item) ?? "null") ?? absent;
  } catch {
    return absent;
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

const itemOf = (terms: Terms): string => `knightroute-game${addressOf(terms)}`;

export const keptGame = (terms: Terms): Game => read(itemOf(terms), NEW_GAME);
export const keepGame = (terms: Terms, game: Game): boolean => write(itemOf(terms), game);
export const keptMarks = (): boolean => read(MARKS_ITEM, true);
export const keepMarks = (areOn: boolean): boolean => write(MARKS_ITEM, areOn);
