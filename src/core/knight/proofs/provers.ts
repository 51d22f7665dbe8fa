// The proofs that are tried before any solver runs. Each list has the simplest argument first.
import { area, freeSquareCount, isPlain } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { isKnight } from "../board/piece.js";
import { Monitor } from "../monitor.js";
import { isResumed, squaresLeft } from "../problem/prefix.js";
import { isClassical, type Problem } from "../problem/problem.js";
import type { TourTerms } from "../problem/request.js";
import { proveByLattice, proveByShortSides } from "./apart.js";
import { proveByClues } from "./clues.js";
import { proveByColours } from "./colours.js";
import { proveByCuts } from "./cut-squares.js";
import { proveByEnds } from "./ends.js";
import { proveByDeadEnds, proveByNoMove } from "./few-moves.js";
import { proveByForcedMoves } from "./forced-moves.js";
import { proveByLines } from "./lines.js";
import { proveBySums } from "./magic.js";
import { proveByNarrowEnds } from "./narrow-ends.js";
import { proveByOuterLines } from "./outer-lines.js";
import { proveByPrefix } from "./played.js";
import type { Proof } from "./proof.js";
import { proveBySchwenk, proveBySize } from "./rectangles.js";
import { type Survey, surveyOf } from "./survey.js";
import { proveBySymmetry } from "./symmetry.js";

const anywhere = (): boolean => true;
const forPlainKnight = ({ board }: TourTerms): boolean => isPlain(board) && isKnight(board.piece);
const forOtherPlain = ({ board }: TourTerms): boolean => isPlain(board) && !isKnight(board.piece);

/** Each gives a sentence. None needs a second look after a prefix, whose moves keep the colours in step. */
const FROM_REQUEST: readonly (readonly [
  prove: (terms: TourTerms, monitor: Monitor) => string | null,
  appliesTo: (terms: TourTerms) => boolean,
])[] = [
  [proveBySums, ({ magic }) => magic === true],
  [proveByEnds, anywhere],
  // Before the colours, which would suggest that other ends might work.
  [proveBySize, forPlainKnight],
  [proveByLattice, ({ board }) => !isKnight(board.piece)],
  [proveByShortSides, forOtherPlain],
  [proveByColours, anywhere],
  [proveBySchwenk, forPlainKnight],
  [proveByLines, ({ board }) => isPlain(board)],
  [proveByNarrowEnds, forPlainKnight],
  [proveBySymmetry, ({ symmetry }) => symmetry !== undefined],
  [proveByPrefix, isResumed],
  [proveByClues, ({ clues }) => clues !== undefined],
];

/** Each gives a clause about the squares still to be visited, and may rely on those before it having found nothing. */
const FROM_SURVEY: readonly (readonly [
  prove: (survey: Survey, monitor: Monitor) => string | null,
  workPerSquare: number,
])[] = [
  [proveByNoMove, 1 / 2],
  [proveByDeadEnds, 1 / 8],
  [proveByCuts, 1 / 8],
  [proveByForcedMoves, 1 / 2],
  [proveByOuterLines, 1 / 8],
];

/**
 * The simplest proof that a problem has no tour. Null proves nothing. It takes constant time for
 * a classical or spliced problem, and otherwise time linear in the area of the board or of its model.
 * The monitor can stop it before any pass over the board.
 */
export function findProof(problem: Problem, monitor = new Monitor()): Proof | null {
  return findQuickProof(problem, monitor) ?? findObstacle(problem, monitor);
}

/** Only the proofs that need no pass over the board. Its time is linear in the holes and the prefix, unless there are clues. */
export function findQuickProof({ terms }: Problem, monitor = new Monitor()): Proof | null {
  const work = (holeCount(terms.board) + (terms.prefix?.length ?? 0)) / 8;
  for (const [prove, appliesTo] of FROM_REQUEST) {
    if (!appliesTo(terms)) continue;
    // With no work, they run at any time limit.
    if (work > 0) monitor.charge(work);
    const sentence = prove(terms, monitor);
    if (sentence) return { kind: "request", sentence };
  }
  return null;
}

function findObstacle(problem: Problem, monitor: Monitor): Proof | null {
  const { terms, board, isSparse } = problem;
  const isTrivial = isResumed(terms) ? squaresLeft(terms) === 0 : freeSquareCount(board) < 2;
  if (isTrivial || isClassical(problem) || problem.isSpliced) return null;
  let survey: Survey | null = null;
  for (const [prove, workPerSquare] of FROM_SURVEY) {
    // A model's size is not known until it is made.
    monitor.charge(isSparse ? holeCount(board) : workPerSquare * area(board));
    survey ??= surveyOf(problem);
    if (!survey) return null;
    if (isSparse) monitor.charge(workPerSquare * area(survey.drawn));
    const clause = prove(survey, monitor);
    if (clause) return { kind: "obstacle", clause };
  }
  return null;
}
