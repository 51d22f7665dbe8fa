import { badInput, limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { area } from "../board/board.js";
import { describeArea } from "../board/search-size.js";
import type { CoreLimits } from "../limits.js";
import { type CountInput, readSettings } from "../options.js";
import { readTourTerms } from "../problem/read-request.js";
import type { CountRequest } from "../problem/request.js";
import { isQuickCount } from "./count.js";

/** `byStart` takes a sweep for each square, and its answer has a number for each. */
const MAX_BY_START_SQUARES = 10_000;

/** Turning a board would move these, or they leave a tour no start of its own, or no sweep follows them. */
const NOT_WITH = {
  distinct: ["start", "end", "prefix", "symmetry", "clues"],
  byStart: ["closed", "start", "prefix", "symmetry", "clues"],
  estimateOnly: ["clues"],
  symmetry: ["clues"],
} as const;

export function readCountRequest(input: CountInput, limits: CoreLimits): CountRequest {
  for (const question of Object.keys(NOT_WITH) as (keyof typeof NOT_WITH)[]) {
    const clash = NOT_WITH[question].find((name) =>
      name === "prefix" || name === "clues"
        ? input[name]?.length
        : (input[name] ?? false) !== false,
    );
    if (input[question] && clash) {
      throw badInput(
        `\`${question}\` cannot be combined with \`${clash}\`: leave one of them out.`,
      );
    }
  }
  const request = { ...readTourTerms(input, limits), ...readSettings("count", input) };
  const { board } = request;
  if (request.byStart && area(board) > MAX_BY_START_SQUARES) {
    throw limitExceeded(
      `${describeArea(board)}, and \`byStart\` can have ${numeral(MAX_BY_START_SQUARES)} at most: use a smaller board, or count from one \`start\`.`,
    );
  }
  if (area(board) <= limits.MAX_SEARCH_SQUARES || isQuickCount(request)) return request;
  throw limitExceeded(
    `${describeArea(board)}, and a count can sweep ${numeral(limits.MAX_SEARCH_SQUARES)} at most: use a smaller board.`,
  );
}
