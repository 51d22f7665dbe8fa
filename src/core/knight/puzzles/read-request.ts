import { badInput } from "../../common/refusal.js";
import { counted, numeral } from "../../common/words.js";
import { type Board, freeSquareCount } from "../board/board.js";
import { aPiece, isMove } from "../board/piece.js";
import { squareName } from "../board/square.js";
import { checkTakesClues } from "../clues/read-clues.js";
import type { CoreLimits } from "../limits.js";
import { type InputOf, OPTIONS, readSettings, type Settings } from "../options.js";
import { readTourBoard } from "../problem/read-request.js";
import { type Route, routeEnd } from "../route/route.js";

export interface PuzzleRequestInput extends InputOf<"puzzle"> {
  /** A verified tour to make the puzzle of, in place of `board`. */
  readonly tour?: { readonly board: Board; readonly route: Route } | null;
}

/** Which puzzle to make. It is plain data. */
export interface PuzzleRequest extends Settings<"puzzle"> {
  readonly board: Board;
  /** The solution, if it is given. */
  readonly route?: Route;
}

export function readPuzzleRequest(input: PuzzleRequestInput, limits: CoreLimits): PuzzleRequest {
  const { tour } = input;
  if (tour && input.board != null) {
    throw badInput("A tour has a board of its own: leave out either the tour or `board`.");
  }
  const board = tour?.board ?? readTourBoard(input.board, limits);
  checkTakesClues(board);
  const request = { board, ...readSettings("puzzle", input), ...(tour && { route: tour.route }) };
  checkStyle(request);
  checkCloses(request);
  return request;
}

function checkStyle({ board, route, style, squares, difficulty }: PuzzleRequest): void {
  if (style === "SHAPE" && difficulty !== OPTIONS.difficulty.default) {
    throw badInput(
      "`difficulty` is for the style NUMBERS: leave it out. A SHAPE gets harder with more `squares`.",
    );
  }
  if (squares === undefined) return;
  if (style !== "SHAPE") {
    throw badInput("`squares` is for the style SHAPE: set `style` to that, or leave it out.");
  }
  if (route) throw badInput("The SHAPE of a tour has all of its squares: leave out `squares`.");
  const free = freeSquareCount(board);
  if (squares <= free) return;
  throw badInput(
    `\`squares\` is ${numeral(squares)}, and the board has ${counted(free, "free square")}: use fewer, or a larger board.`,
  );
}

function checkCloses({ board, route, closed }: PuzzleRequest): void {
  if (!closed || !route || isMove(board.piece, routeEnd(route), route.start)) return;
  throw badInput(
    `The tour ends on ${squareName(routeEnd(route))}, which is not ${aPiece(board.piece)}'s move from ${squareName(route.start)}: leave out \`closed\`, or use a closed tour.`,
  );
}
