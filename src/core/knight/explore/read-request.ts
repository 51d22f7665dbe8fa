import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area, describeSize, freeSquareCount } from "../board/board.js";
import { describeArea } from "../board/search-size.js";
import type { AllToursInput, NextMovesInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { readTourTerms } from "../problem/read-request.js";
import type { TourTerms } from "../problem/request.js";

/** The most squares in a table of starts, each of which is a request for a tour. */
const MAX_STARTS = 10_000;

function readSearchable(input: AllToursInput, limits: CoreLimits, purpose: string): TourTerms {
  const terms = readTourTerms(input, limits);
  if (area(terms.board) <= limits.MAX_SEARCH_SQUARES) return terms;
  throw limitExceeded(
    `${describeArea(terms.board)}, and ${purpose} on ${numeral(limits.MAX_SEARCH_SQUARES)} at most: use a smaller board.`,
  );
}

export function readAllToursRequest(
  { board, closed, start, end, prefix }: AllToursInput,
  limits: CoreLimits,
): TourTerms {
  return readSearchable({ board, closed, start, end, prefix }, limits, "tours are listed");
}

export function readNextMovesRequest(
  { board, closed, end, prefix }: NextMovesInput,
  limits: CoreLimits,
): TourTerms {
  const terms = readSearchable({ board, closed, end, prefix }, limits, "moves are judged");
  const squares = freeSquareCount(terms.board);
  if (terms.start || squares <= MAX_STARTS) return terms;
  throw limitExceeded(
    `The ${describeSize(terms.board)} board has ${numeral(squares)} free squares, and a table of starts holds ${numeral(MAX_STARTS)} at most: give a \`prefix\`, or use a smaller board.`,
  );
}
