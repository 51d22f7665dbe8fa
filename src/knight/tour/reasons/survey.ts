import { type Board, freeSquareCount, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { type MoveTable, moveTable } from "../../board/move-table.js";
import { describeSquare } from "../../board/square.js";
import { listed, numeral } from "../../words.js";
import type { TourRequest } from "../request.js";
import { fixedEnds } from "./ends.js";

const MOST_NAMED = 6;

/** A board as a graph, with what is known of a tour's ends. Squares are indices. */
export interface Survey extends MoveTable {
  readonly board: Board;
  readonly squareCount: number;
  /** A loop has no ends: where it starts makes no difference. */
  readonly isLoop: boolean;
  readonly ends: readonly number[];
  /** Words that explain any of `ends` that the request did not give, to go before an obstacle. */
  readonly endsPremise: string;
}

export function surveyOf(request: TourRequest): Survey {
  const { board, closed } = request;
  const squareCount = freeSquareCount(board);
  const isLoop = closed && squareCount > 2;
  const ends = isLoop ? [] : fixedEnds(request).map(({ square }) => indexOfSquare(board, square));
  return { ...moveTable(board), board, squareCount, isLoop, ends, endsPremise: "" };
}

/** How many ends may still lie anywhere. */
export function spareEnds({ isLoop, ends }: Survey): number {
  return isLoop ? 0 : 2 - ends.length;
}

/** Squares as a phrase. A long list is cut short. */
export function named(
  { board }: Survey,
  squares: readonly number[],
  conjunction: "and" | "or" = "and",
): string {
  const shown = squares.length > MOST_NAMED ? squares.slice(0, MOST_NAMED - 1) : squares;
  const names = shown.map((square) => describeSquare(squareOfIndex(board, square)));
  if (shown !== squares) names.push(`${numeral(squares.length - shown.length)} more`);
  return listed(names, conjunction);
}

/** Why no more ends than `spareEnds` are to be had. */
export function endsLimit(survey: Survey): string {
  const { isLoop, ends } = survey;
  if (isLoop) return "a closed tour has no loose ends";
  if (ends.length === 0) return "a route has only two ends";
  if (ends.length === 1) return `the route has only one end besides ${named(survey, ends)}`;
  return `the route's ends have to be ${named(survey, ends)}`;
}
