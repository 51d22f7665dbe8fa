// The phrases that proofs from a survey share: what is known of the ends, and why.
import { indexOfSquare, squareOfIndex } from "../../board/board.js";
import { isBlocked } from "../../board/holes.js";
import { neighboursOf } from "../../board/neighbours.js";
import type { Square } from "../../board/square.js";
import type { Survey } from "../survey.js";
import { named, namedSet } from "./names.js";

/** Lost neighbours are named for up to this many squares, if they have lost no more than this. */
const MOST_EXPLAINED = 3;
const MOST_LOST = 6;

/** A bracket that says where these squares' other moves went, if that is soon said. */
export function lostNeighbours(survey: Survey, squares: readonly number[]): string {
  if (squares.length > MOST_EXPLAINED) return "";
  const { board, unplayed, squareAt } = survey;
  const neighbours = squares
    .flatMap((square) => neighboursOf(board, squareAt(square)))
    .filter((square) => isBlocked(board, square))
    .map((square) => indexOfSquare(board, square));
  const lost = [...new Set(neighbours)]
    .sort((a, b) => a - b)
    .map((index) => squareOfIndex(board, index));
  if (lost.length === 0 || lost.length > MOST_LOST) return "";
  const played = lost.filter((square) => !isBlocked(unplayed, square));
  const blocked = lost.filter((square) => isBlocked(unplayed, square));
  const clause = (some: readonly Square[], state: string): string[] =>
    some.length === 0 ? [] : [`${named(...some)} ${some.length === 1 ? "is" : "are"} ${state}`];
  return ` (${[...clause(played, "already played"), ...clause(blocked, "blocked")].join("; ")})`;
}

export function mustBeEnds(survey: Survey): string {
  const { squareAt, deadEnds } = survey;
  const [names, lost] = [namedSet(squareAt, deadEnds), lostNeighbours(survey, deadEnds)];
  return deadEnds.length === 1
    ? `${names} has only one move${lost}, so it must be an end`
    : `${names} have only one move each${lost}, so they must be ends`;
}

/** Explains the ends that the request did not give, before an obstacle that relies on them. */
export function endsPremise(survey: Survey): string {
  return survey.deadEnds.length > 0 ? `${mustBeEnds(survey)}; ` : "";
}

/** Why no more ends are to be had. */
export function endsLimit({ isLoop, ends, squareAt }: Survey): string {
  if (isLoop) return "a closed tour has no loose ends";
  if (ends.length === 0) return "a route has only two ends";
  if (ends.length === 1) return `the route has only one end besides ${namedSet(squareAt, ends)}`;
  return `the route's ends have to be ${namedSet(squareAt, ends)}`;
}
