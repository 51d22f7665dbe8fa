import { readBoard } from "../board/read-board.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import type { JourneyInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import type { Journey } from "./journey.js";

export function readJourney({ board: shape, from, to }: JourneyInput, limits: CoreLimits): Journey {
  const board = readBoard(shape, limits, [from, "from"], [to, "to"]);
  return { board, from: readFreeSquare(board, from, "from"), to: readSquareOn(board, to, "to") };
}
