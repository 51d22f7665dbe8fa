// Whether a puzzle has no solution, one or several, and for one, how hard it is and where to begin.
import { inSeconds } from "../../common/words.js";
import type { Solutions } from "../answer.js";
import { freeSquareCount, squaresOfIndices } from "../board/board.js";
import { aPiece, isKnight, type Piece } from "../board/piece.js";
import { otherNamedPieces } from "../board/read-piece.js";
import { type Square, sameSquare } from "../board/square.js";
import { Candidates } from "../clues/candidates.js";
import { explainClash } from "../clues/clash.js";
import type { Puzzle } from "../clues/clue.js";
import { ClueSearch } from "../clues/search.js";
import type { Difficulty } from "../input.js";
import { Monitor, type MonitorOptions } from "../monitor.js";
import type { TourTerms } from "../problem/request.js";
import { routeThrough } from "../route/play.js";
import { squaresFrom } from "../route/route.js";
import { solveTour } from "../solvers/solve.js";
import { unless } from "../stop.js";
import { type VerifiedRoute, verified } from "../verify/verified.js";
import { type Hint, hintFor } from "./hints/hint.js";

export interface PuzzleAnswer {
  readonly solutions: Solutions;
  /** For NONE and UNDECIDED. */
  readonly reason: string | null;
  /** An UNDECIDED answer has one too, if all that is in doubt is whether there is another. */
  readonly solution: VerifiedRoute | null;
  readonly another: VerifiedRoute | null;
  /** These are for ONE. A full board has no hint. */
  readonly difficulty: Difficulty | null;
  readonly hint: Hint | null;
}

const NOTHING = { reason: null, solution: null, another: null, difficulty: null, hint: null };

/** A puzzle that the search has not decided after this much work may simply have few clues. */
const FIRST_RATION = 3_000_000;
/** The tour solvers then try with these seeds, each for this share of the time that is left. */
const SEEDS = [0, 1, 2, 3];
const SHARE_PER_SEED = 1 / 3;
const RATION_PER_OTHER_PIECE = 200_000;

/** The hint often takes longer than all the rest. */
export function solvePuzzle(
  puzzle: Puzzle,
  options: MonitorOptions,
  withHint = true,
): PuzzleAnswer {
  const monitor = new Monitor(options);
  const tours: Square[][] = [];
  const difficulty = unless("out of time", () => findTwo(puzzle, tours, monitor));
  const [solution = null, another = null] = tours.map((tour) =>
    verified(routeThrough(puzzle.board.piece, tour), termsOf(puzzle)),
  );
  if (another) return { ...NOTHING, solutions: "SEVERAL", solution, another };
  if (difficulty === "out of time") {
    const found = solution
      ? "one solution, but no proof that it is the only one"
      : "neither a solution nor a proof that there is none";
    const reason = `The search reached its time limit of ${inSeconds(options.timeLimitSeconds)} with ${found}: give more clues, or a larger \`timeLimitSeconds\`.`;
    return { ...NOTHING, solutions: "UNDECIDED", reason, solution };
  }
  if (!solution) {
    const reason = explainClash(termsOf(puzzle), monitor) + otherPieceNote(puzzle, monitor);
    return { ...NOTHING, solutions: "NONE", reason };
  }
  // A hint's work is rationed, so the clock need not take it from a puzzle that was solved in time.
  monitor.allow(Number.POSITIVE_INFINITY);
  const hint = withHint ? hintFor(puzzle, tours[0], monitor) : null;
  return { ...NOTHING, solutions: "ONE", solution, difficulty, hint };
}

function termsOf({ clues, ...terms }: Puzzle): TourTerms {
  return clues.length > 0 ? { ...terms, clues } : terms;
}

/** Puts up to two solutions in `tours` as it finds them, and returns the rules that it took. */
function findTwo(puzzle: Puzzle, tours: Square[][], monitor: Monitor): Difficulty {
  const { board } = puzzle;
  const squaresOf = (indexes: Int32Array): Square[] => squaresOfIndices(board, indexes);
  /** True once there are two. */
  function add(tour: Square[]): boolean {
    if (!tours[0]?.every((square, i) => sameSquare(square, tour[i]))) tours.push(tour);
    return tours.length === 2;
  }

  if (freeSquareCount(board) === 0) return "EASY";
  for (const rules of ["EASY", "MEDIUM"] as const) {
    const candidates = new Candidates(puzzle, rules, monitor);
    if (!candidates.settle()) return rules;
    if (candidates.steps.undecided > 0) continue;
    add(squaresOf(candidates.steps.squareOf));
    return rules;
  }

  const candidates = new Candidates(puzzle, "HARD", monitor);
  if (!candidates.settle()) return "HARD";
  const [search, start] = [new ClueSearch(candidates), candidates.mark()];
  function searchAll(): void {
    candidates.undoTo(start);
    for (const tour of search.tours()) if (add(squaresOf(tour))) return;
  }
  if (monitor.ration(FIRST_RATION, searchAll) !== "out of ration") return "HARD";

  for (const seed of SEEDS) {
    const answer = solveTour(
      { ...termsOf(puzzle), strategy: "AUTO", seed },
      {
        timeLimitSeconds: SHARE_PER_SEED * monitor.secondsLeft(),
        spend: (work) => monitor.charge(work),
      },
    );
    if (answer.outcome === "IMPOSSIBLE") return "HARD";
    if (answer.outcome !== "FOUND") break;
    if (add(squaresFrom(answer.route, 1, freeSquareCount(board)))) return "HARD";
  }
  searchAll();
  return "HARD";
}

/** A grid does not say whose it is, so a puzzle with no solution may only have the wrong piece. */
function otherPieceNote(puzzle: Puzzle, monitor: Monitor): string {
  const { board, clues } = puzzle;
  if (!isKnight(board.piece) || clues.length < 2) return "";
  const hasOneSolution = (piece: Piece): boolean =>
    monitor.ration(RATION_PER_OTHER_PIECE, () => {
      const theirs = new Candidates({ ...puzzle, board: { ...board, piece } }, "HARD", monitor);
      return new ClueSearch(theirs).first(2).length;
    }) === 1;
  const piece = unless("out of time", () => otherNamedPieces(board.piece).find(hasOneSolution));
  return typeof piece === "object"
    ? ` It has one solution for ${aPiece(piece)}: if that was meant, give \`piece: "${piece.name}"\`.`
    : "";
}
