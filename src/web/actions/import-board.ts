// The board that a written tour has to cover.

import { freeSquareCount, holeSquares, type Square } from "../../core/boards.js";
import type { TourCheck } from "../../core/notation.js";
import { routeLength, squaresFrom, stepAt } from "../../core/routes.js";
import { change } from "../navigation.js";
import { BLANK_PARAMS, type Params } from "../params.js";
import { state, update } from "../state.js";

/** More might not fit in an address. */
const MOST_TAKEN_HOLES = 10_000;

function giveBoard(
  { width, height, piece }: Pick<Params, "width" | "height" | "piece">,
  blocked: readonly Square[],
): void {
  change({ onBoard: true, width, height, piece, blocked });
}

/** The given board begins as the one that the text shows. */
export function setOnBoard(isOn: boolean): void {
  const { params, loaded } = state.peek();
  const { width, height, blocked } = BLANK_PARAMS;
  update({ chosenTool: undefined });
  if (!isOn) change({ onBoard: false, width, height, blocked });
  else if (!loaded.check) giveBoard(params, []);
  else {
    const { board, reading } = loaded.check;
    giveBoard(
      reading.board,
      board.blockedCount <= MOST_TAKEN_HOLES ? holeSquares(reading.board) : [],
    );
  }
}

/** How many squares a route leaves out, if that is all that is wrong with it and they could be holes. */
export function countLeftOut({ board, route, problem }: TourCheck): number {
  if (!route || !problem?.square || problem.isMove || problem.twin) return 0;
  const length = routeLength(route);
  const isUnfinished = problem.step === length + 1 && !stepAt(route, problem.square);
  const isFew = board.width * board.height - length <= MOST_TAKEN_HOLES;
  return isUnfinished && isFew ? freeSquareCount(board) - length : 0;
}

/** A list of squares cannot show holes, so its reader has to be told that what it leaves out is one. */
export function makeHolesOfLeftOut({ board, route }: TourCheck): void {
  if (!route) return;
  const isVisited = new Uint8Array(board.width * board.height);
  for (const { x, y } of squaresFrom(route, 1, routeLength(route)))
    isVisited[(y - 1) * board.width + x - 1] = 1;
  const holes: Square[] = [];
  isVisited.forEach((visited, i) => {
    if (!visited) holes.push({ x: (i % board.width) + 1, y: Math.floor(i / board.width) + 1 });
  });
  giveBoard(board, holes);
}
