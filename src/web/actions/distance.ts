import { CHESSBOARD } from "../../core/boards.js";
import { ask } from "../api.js";
import { change, type Loader } from "../navigation.js";
import { distances } from "../operations/distance.js";
import { checkSmall } from "../params.js";
import { positionOf } from "../position.js";
import { state, updateLoaded } from "../state.js";
import { clear } from "./board.js";

export const loadDistances: Loader = async (params, signal) => {
  checkSmall(params);
  const { error } = positionOf(params);
  if (error) throw new Error(error);
  if (!params.start) return;
  const { distanceMap, shortestPath, shortestVisit } = await ask(distances(params), signal);
  updateLoaded({ heat: distanceMap, path: shortestPath, visit: shortestVisit });
};

/** Sets up a position, or takes the pieces off for an empty text. Any other text changes nothing, and its fault is returned. */
export function setPosition(text: string): string | undefined {
  const fen = text.trim() || undefined;
  if (fen === state.peek().params.fen) return undefined;
  const fault = positionOf({ fen }).error;
  if (fault) return fault;
  const { width, height } = CHESSBOARD;
  (fen ? clear : change)({ fen, width, height });
  return undefined;
}
