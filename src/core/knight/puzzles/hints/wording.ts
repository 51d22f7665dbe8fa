// The phrases that hints share.
import { counted } from "../../../common/words.js";
import { squareOfIndex } from "../../board/board.js";
import { squareName } from "../../board/square.js";
import type { Entry, Gap, Sheet } from "./sheet.js";

/** By its name even on a wide board, whose columns a player sees lettered. */
export function nameSquare({ board }: Sheet, square: number): string {
  return squareName(squareOfIndex(board, square)) as string;
}

/** "12 on e4". */
export function nameEntry(sheet: Sheet, { step, square }: Entry): string {
  return `${step + 1} on ${nameSquare(sheet, square)}`;
}

/** "route of 3 moves over empty squares from 4 on a1 to 7 on e4". */
export function nameRoute(sheet: Sheet, { from, to, moves }: Gap): string {
  const start = from ? ` from ${nameEntry(sheet, from)}` : "";
  const end = to ? ` to ${nameEntry(sheet, to)}` : "";
  return `route of ${counted(moves, "move")} over empty squares${start}${end}`;
}

/** The squares of one number's options, or the numbers of one square's. */
export function nameOptions(sheet: Sheet, options: readonly Entry[]): string[] {
  const isOfNumber = options[0].step === options[1].step;
  return options.map(({ step, square }) =>
    isOfNumber ? nameSquare(sheet, square) : String(step + 1),
  );
}
