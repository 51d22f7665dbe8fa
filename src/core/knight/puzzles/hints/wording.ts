// The phrases that hints share.
import { counted } from "../../../common/words.js";
import { squareOfIndex } from "../../board/board.js";
import { describeSquare } from "../../board/square.js";
import type { Entry, Gap, Sheet } from "./sheet.js";

export function nameSquare({ board }: Sheet, square: number): string {
  return describeSquare(squareOfIndex(board, square));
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
