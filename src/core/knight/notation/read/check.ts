// Finds the tours in a text and judges them. docs/reference/written-tours.md has the forms.

import { badInput, limitExceeded } from "../../../common/refusal.js";
import { counted, numeral, quote } from "../../../common/words.js";
import { area, describeShape } from "../../board/board.js";
import { chessmenOf } from "../../board/fen.js";
import { describePiece, isKnight, isMove, type Piece } from "../../board/piece.js";
import { otherNamedPieces, readPiece } from "../../board/read-piece.js";
import { describeArea } from "../../board/search-size.js";
import { readSquare, sameSquare, squareName } from "../../board/square.js";
import type { BoardInput, CheckOptions } from "../../input.js";
import type { CoreLimits } from "../../limits.js";
import { missedRequirement, passes, readRequiredBoard } from "../../verify/requirements.js";
import { numberingHint } from "../numbering.js";
import { disagreement } from "./audit.js";
import { checkDownload, downloadsIn } from "./download.js";
import { checkIsNoPicture } from "./file-kinds.js";
import { findTours } from "./find.js";
import {
  type Block,
  type Candidate,
  isMoveAt,
  KINDS,
  REMEDY,
  type Reading,
  type Source,
} from "./reading.js";
import { tokenize } from "./tokens.js";
import { pieceHint, type Verdict, walk } from "./walk.js";

export type { TourProblem } from "./reading.js";

/** `readAs` says how the text was understood. */
export type TourCheck = Verdict & { readonly readAs: string };

/** A tour in a text, not yet judged. `check` throws a `Refusal` if it cannot be read. */
export interface WrittenTour {
  readonly check: () => TourCheck;
  /** Such as "Lines 3 to 10". */
  readonly place: string;
}

/** Enough for a boxed grid or a list of pairs on the largest board. */
const CHARACTERS_PER_SQUARE = 16;
/** The download of a huge board is allowed however few squares a search may have. */
const LEAST_TEXT_LIMIT = 16_000_000;
/** The tag, any tags after it, and the first move. */
const FEN_TAG =
  /\[FEN "([^"\n]{15,100})"\]((?:\s*\[[^\]\n]{0,200}\]){0,30}\s*)(?=[\d.\s]{0,9}(?:N|(K))?x?([a-h][1-8]))/g;

/** Throws a `Refusal` for text that is unreadable, ambiguous or past a limit. */
export function checkWrittenTour(
  text: string,
  board: BoardInput | null | undefined,
  limits: CoreLimits,
  options: CheckOptions = {},
): TourCheck {
  const tours = findWrittenTours(text, board, limits, options);
  const { index } = options;
  const chosen = index == null ? tours.length === 1 && tours[0] : tours[index - 1];
  if (chosen) return chosen.check();
  const places = tours.slice(0, 3).map(({ place }) => place.toLowerCase());
  const holds = `${counted(tours.length, "tour")} (${places.join("; ")}${tours.length > 3 ? "; …" : ""})`;
  const choice = `choose one with \`index\`, from 1 to ${numeral(tours.length)}`;
  const remedy = tours.length > 1 ? choice : "leave `index` out";
  throw badInput(
    `The text holds ${holds}${index == null ? "" : `, so there is no tour ${quote(index)}`}: ${remedy}.`,
  );
}

/** One tour or more, or else a `Refusal`. */
export function findWrittenTours(
  text: string,
  board: BoardInput | null | undefined,
  limits: CoreLimits,
  options: CheckOptions = {},
): WrittenTour[] {
  const longest = Math.max(LEAST_TEXT_LIMIT, CHARACTERS_PER_SQUARE * limits.MAX_SEARCH_SQUARES);
  if (text.length > longest) {
    throw limitExceeded(
      `The text has ${numeral(text.length)} characters, and may have ${numeral(longest)} at most: give a large tour as a JSON download.`,
    );
  }
  const given = readRequiredBoard(board, limits, options);
  const piece = readPiece(board?.piece);
  checkIsNoPicture(text, "checked: use a TXT, CSV, MOVES or JSON file");
  const downloads = downloadsIn(text).map(({ json, lines }) =>
    written(lines, () => [
      held(checkDownload(json, given, board && piece, limits), options),
      "a JSON download",
    ]),
  );
  if (downloads.length > 0) return downloads;
  // A game is played on a chessboard, unless the caller says otherwise.
  const game = text
    .replace(FEN_TAG, given ? "$&" : "8x8 $&")
    .replace(FEN_TAG, withStart.bind(null, piece));
  const source = { ...tokenize(game), given, piece, limits, terms: options };
  const found = withoutEchoes(withoutWorking(findTours(source)));
  if (found.length === 0) throw badInput(`No tour was found in ${quote(text.trim())}: ${REMEDY}.`);
  return found.map(({ first, last }, i) =>
    written([source.lines[first], source.lines[last]], () => judge(source, found, i)),
  );
}

function judge(source: Source, found: Candidate[], i: number): [Verdict, string] {
  const { limits, terms, piece } = source;
  const { doubt, steps, moves, distinct, first, last, kind } = found[i];
  if (doubt) throw badInput(doubt);
  const read: Candidate["read"] = (numbering) => withPiece(found[i].read(numbering), piece);
  const reading = read();
  const { board, numbering, form, at, partners } = reading;
  if (area(board) > limits.MAX_SEARCH_SQUARES)
    throw limitExceeded(
      `${describeArea(board)}, and a tour written square by square may have ${numeral(limits.MAX_SEARCH_SQUARES)} at most: give a larger one as a JSON download.`,
    );
  limits.monitor?.charge(Math.max(0, area(board) - 2 * steps));
  const walked = walk(reading);
  const [before, after] = [found[i - 1], found[i + 1]];
  const from = before?.last < first ? border(source, before, found[i]) : 0;
  const to = after?.first > last ? border(source, found[i], after) : source.text.length;
  const tour = { ...source, ...reading, first, last, kind, from, to };
  const fault = walked.valid && disagreement(tour);
  if (fault)
    throw badInput(`${fault}: correct the text, or leave out what is no part of the tour.`);
  const verdict = held(walked, terms, kind === "grid");
  if (verdict.valid) return [verdict, form];
  const hinted = (hint: string): [Verdict, string] => [
    { ...verdict, problem: { ...verdict.problem, message: verdict.problem.message + hint } },
    form,
  ];
  const other = verdict.problem.isMove && pieceThatTours(reading, limits);
  if (other) return hinted(` ${pieceHint(other)}`);
  // No numbering mends a wrong move, but a wrong base spoils the moves between indexes.
  const isHopeless = moves < distinct - 1 && terms.numbering?.base == null;
  if (!numbering || isHopeless) return [verdict, form];
  const hint = numberingHint(numbering, at[0] !== partners[0], (other) => {
    limits.monitor?.charge(area(board));
    return passes(walk(read(other)), terms);
  });
  return hinted(hint);
}

function withPiece<Kind extends Reading>(reading: Kind, piece: Piece): Kind {
  return { ...reading, board: { ...reading.board, piece } };
}

function pieceThatTours(reading: Reading, { monitor }: CoreLimits): Piece | undefined {
  return otherNamedPieces(reading.board.piece).find((other) => {
    if (!isMoveAt(other, reading, 0, 1)) return false;
    monitor?.charge(area(reading.board));
    return walk(withPiece(reading, other)).valid;
  });
}

/** Where one tour's text gives way to the next one's: at a blank line, a new record or a line end. */
function border({ text, offsets, ends }: Source, one: Block, next: Block): number {
  const between = text.slice(ends[one.last], offsets[next.first]);
  const gap = /\n *\n|\}\s*,\s*\{/.exec(between) ?? /\n/.exec(between);
  return ends[one.last] + (gap?.index ?? 0);
}

/** The verdict on a tour that is also held to the requirements. */
function held(verdict: Verdict, options: CheckOptions, isGrid = false): Verdict {
  const missed = missedRequirement(verdict, options, isGrid);
  return missed ? { ...verdict, valid: false, problem: missed } : verdict;
}

function written([from, to]: readonly number[], judge: () => [Verdict, string]): WrittenTour {
  const place = from === to ? `Line ${numeral(from)}` : `Lines ${numeral(from)} to ${numeral(to)}`;
  const check = (): TourCheck => {
    const [verdict, form] = judge();
    const { board } = verdict;
    const whose = isKnight(board.piece) ? "" : `, for the ${describePiece(board.piece)}`;
    return { ...verdict, readAs: `${place}, ${form}, on ${describeShape(board)}${whose}` };
  };
  return { place, check };
}

/** A game's moves leave out the square that its piece starts on. */
function withStart(
  piece: Piece,
  tag: string,
  fen: string,
  tags: string,
  king: string | undefined,
  firstMove: string,
): string {
  const first = readSquare(firstMove, "text");
  const letter = king ?? "N";
  const movers = chessmenOf(fen).filter(({ kind }) => kind === letter.toLowerCase());
  const start = (movers.find(({ square }) => isMove(piece, square, first)) ?? movers[0])?.square;
  return !start || sameSquare(start, first) ? tag : `FEN${tags}${letter}${squareName(start)} `;
}

/** A search prints scraps of routes, or steps that it takes back, on its way to a tour. */
function withoutWorking(found: Candidate[]): Candidate[] {
  const end = found.findLastIndex(({ isComplete }) => isComplete);
  const isWorking = ({ kind, isComplete }: Candidate, i: number): boolean =>
    i < end && kind !== "grid" && !isComplete;
  const working = found.filter(isWorking);
  const scraps = working.filter(({ steps }) => 2 * steps < found[end].steps);
  const goesBack = working.some(({ steps, distinct }) => steps > distinct + 3);
  return scraps.length > 1 || goesBack ? found.filter((one, i) => !isWorking(one, i)) : found;
}

/** Counts a tour once if the next one repeats it, in any form, or carries it further. */
function withoutEchoes(found: Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  const isBetter = (a: Candidate, b: Candidate): boolean =>
    (a.distinct - b.distinct ||
      (a.kind === b.kind && a.steps - b.steps) ||
      +a.isComplete - +b.isComplete ||
      KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind)) > 0;
  for (const candidate of found) {
    const last = kept.at(-1);
    if (!last || !isEcho(last, candidate)) kept.push(candidate);
    else if (isBetter(candidate, last)) kept[kept.length - 1] = candidate;
  }
  return kept;
}

/** Programs disagree on which corner is the first, so two forms may be turned or mirrored. */
function isEcho(a: Candidate, b: Candidate): boolean {
  const distance = ({ xs, ys }: Candidate, from: number, to: number): number =>
    (xs[from] - xs[to]) ** 2 + (ys[from] - ys[to]) ** 2;
  const isSame = (x: number, i: number): boolean =>
    a.kind === b.kind
      ? x === b.xs[i] && a.ys[i] === b.ys[i]
      : [0, 1].every((from) => distance(a, from, i) === distance(b, from, i));
  return a.xs.subarray(0, Math.min(a.steps, b.steps)).every(isSame);
}
