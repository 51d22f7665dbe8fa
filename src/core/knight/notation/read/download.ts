// The JSON download: a board, a start and a formula.

import { badInput, limitExceeded, Refusal } from "../../../common/refusal.js";
import { numeral, quote } from "../../../common/words.js";
import { area, type Board, describeSize } from "../../board/board.js";
import { sameBoard } from "../../board/holes.js";
import { aPiece, type Piece, samePiece } from "../../board/piece.js";
import { readSquareOn } from "../../board/read-square.js";
import type { BoardInput } from "../../input.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../../limits.js";
import { readTourBoard } from "../../problem/read-request.js";
import { readFormula } from "../../route/formula.js";
import { type Route, routeLength, squaresFrom } from "../../route/route.js";
import { findTourFault } from "../../verify/verify.js";
import type { Squares } from "../numbering.js";
import { DOWNLOAD_VERSIONS, DOWNLOAD_FORMAT as FORMAT } from "../write/format-table.js";
import { pieceHint, type Verdict, verdictOf, walk } from "./walk.js";

/**
 * A formula's limits, for each hole that a huge board may have, since its tour's formula grows with
 * them. Verifying costs a few products of big numbers a word, so by default it takes seconds.
 */
const LINES_PER_HOLE = 200;
const WORDS_PER_HOLE = 1000;
/** Room for rules, beyond the digit a square that the largest searched tour takes. */
const SPARE_CHARACTERS_PER_HOLE = 4000;
const WORK_TO_VERIFY = 20_000;
const WORK_PER_WORD = 20;
const WORK_PER_WALKED_SQUARE = 2;
const SQUARES_AT_A_TIME = 4096;

/** The downloads in a text, with their first and last lines. */
export function downloadsIn(text: string): { json: string; lines: number[] }[] {
  if (!text.includes(FORMAT)) return [];
  const found = [];
  let [depth, start, line, firstLine] = [0, 0, 1, 1];
  for (const { 0: symbol, index } of text.matchAll(/[{}\n]/g)) {
    if (symbol === "\n") line++;
    else if (symbol === "{" && depth++ === 0) [start, firstLine] = [index, line];
    else if (symbol === "}" && depth > 0 && --depth === 0) {
      found.push({ json: text.slice(start, index + 1), lines: [firstLine, line] });
    }
  }
  if (depth > 0) found.push({ json: text.slice(start), lines: [firstLine, line] });
  return found.filter(({ json }) => json.includes(FORMAT));
}

/** A download is judged for its own piece, unless `piece` is another. */
export function checkDownload(
  text: string,
  given: Board | undefined,
  piece: Piece | null | undefined,
  limits: CoreLimits,
): Verdict {
  const own = checkForOwnPiece(text, given, limits);
  if (!piece || !own.valid || samePiece(piece, own.board.piece)) return own;
  const message = `The download's moves are not ${aPiece(piece)}'s. ${pieceHint(own.board.piece)}`;
  return verdictOf({ ...own.board, piece }, null, { message });
}

function checkForOwnPiece(text: string, given: Board | undefined, limits: CoreLimits): Verdict {
  const { format, version, formula, ...file } = parseDownload(text);
  if (format !== FORMAT) throw wrongField("format", format, quote(FORMAT));
  if (!Object.values<unknown>(DOWNLOAD_VERSIONS).includes(version))
    throw wrongField(
      "version",
      version,
      `${Object.values(DOWNLOAD_VERSIONS).join(" or ")}, unless you use a later Knightroute`,
    );
  const board = readDownloadBoard(file.board, given, limits);
  const start = readSquareOn(board, file.start, "download.start");
  if (typeof formula !== "string") throw wrongField("formula", formula, "a string of rules");
  checkFormulaSize(formula, limits);
  const route = { start, rule: readFormula(board.piece, formula) };
  if (area(board) <= limits.MAX_SEARCH_SQUARES) {
    limits.monitor?.charge(WORK_PER_WALKED_SQUARE * area(board));
    // Whatever is wrong shows by the time the route has outrun the board.
    const check = walk({ board, form: FORMAT, ...firstSquares(route, area(board) + 2) });
    const isWhole = check.valid && routeLength(check.route) === routeLength(route);
    return isWhole ? verdictOf(board, route) : check;
  }
  const message = findTourFault({ board, start, formula });
  return message ? verdictOf(board, null, { message }) : verdictOf(board, route);
}

export function parseDownload(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw badInput(
      `The text begins as a JSON download, ${quote(text)}, but is not valid JSON: check that the whole file was copied.`,
    );
  }
}

export function wrongField(name: string, value: unknown, expected: string): Error {
  const found = value === undefined ? "missing" : quote(value);
  return badInput(`"${name}" in the JSON download is ${found}: it has to be ${expected}.`);
}

export function readDownloadBoard(
  value: unknown,
  given: Board | undefined,
  limits: CoreLimits,
): Board {
  const board = boardOf(value, limits);
  if (!given || sameBoard({ ...given, piece: board.piece }, board)) return board;
  throw badInput(
    `The download's ${describeSize(board)} board differs from \`board\` in its size or its holes: leave \`board\` out, as a download has its own.`,
  );
}

/** A fault in the file's board is not one in the caller's own `board`, whose fields have the same names. */
function boardOf(value: unknown, limits: CoreLimits): Board {
  const { width, height, blocked, diagram, freeSymbols, piece } = (value ?? {}) as BoardInput;
  const isText = [diagram, freeSymbols].every((field) => typeof (field ?? "") === "string");
  if ((width ?? diagram) == null || !isText || !Array.isArray(blocked ?? []))
    throw wrongField("board", value, 'a "width" or a "diagram", with any "blocked" in a list');
  try {
    return readTourBoard({ width, height, blocked, diagram, freeSymbols, piece }, limits);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error.message.replace(/`(?:board\.)?([^`]+)`/g, "`download.board.$1`");
    throw new Refusal(error.code, message.replace("The board's", "The download's"));
  }
}

function checkFormulaSize(formula: string, limits: CoreLimits): void {
  const holes = Math.max(limits.MAX_SPARSE_HOLES, DEFAULT_CORE_LIMITS.MAX_SPARSE_HOLES);
  const [mostLines, mostWords] = [LINES_PER_HOLE * holes, WORDS_PER_HOLE * holes];
  const words = formula.trim().split(/\s+/, mostWords + 1).length;
  for (const [unit, count, most] of [
    ["characters", formula.length, limits.MAX_SEARCH_SQUARES + SPARE_CHARACTERS_PER_HOLE * holes],
    ["lines", formula.split("\n", mostLines + 1).length, mostLines],
    ["words", words, mostWords],
  ] as const) {
    if (count <= most) continue;
    throw limitExceeded(
      `The formula has too many ${unit}, and may have ${numeral(most)} at most: write moves in long runs, and a repeated stretch once, as a rule.`,
    );
  }
  limits.monitor?.charge(WORK_TO_VERIFY + WORK_PER_WORD * words);
}

function firstSquares(route: Route, most: number): Squares {
  const [xs, ys] = [0, 1].map(() => new Int32Array(Math.min(most, routeLength(route))));
  for (let done = 0; done < xs.length; ) {
    for (const { x, y } of squaresFrom(route, done + 1, Math.min(SQUARES_AT_A_TIME, most - done)))
      [xs[done], ys[done++]] = [x, y];
  }
  return { xs, ys };
}
