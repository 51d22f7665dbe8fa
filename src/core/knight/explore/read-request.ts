import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area, describeSize, freeSquareCount } from "../board/board.js";
import { describeArea } from "../board/search-size.js";
import type { CoreLimits } from "../limits.js";
import {
  type AllToursInput,
  type NextMovesInput,
  readSettings,
  type Settings,
} from "../options.js";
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
  input: AllToursInput,
  limits: CoreLimits,
): TourTerms & Settings<"list"> {
  return { ...readSearchable(input, limits, "tours are listed"), ...readSettings("list", input) };
}

export function readNextMovesRequest(
  input: NextMovesInput,
  limits: CoreLimits,
): TourTerms & Settings<"next"> {
  const terms = {
    ...readSearchable(input, limits, "moves are judged"),
    ...readSettings("next", input),
  };
  const squares = freeSquareCount(terms.board);
  if (terms.start || squares <= MAX_STARTS) return terms;
  throw limitExceeded(
    `The ${describeSize(terms.board)} board has ${numeral(squares)} free squares, and a table of starts holds ${numeral(MAX_STARTS)} at most: give a \`prefix\`, or use a smaller board.`,
  );
}
