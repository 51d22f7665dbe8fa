import { area, freeSquareCount, isPlain } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { Monitor } from "../monitor.js";
import { isResumed, squaresLeft } from "../problem/prefix.js";
import { isClassical, type Problem } from "../problem/problem.js";
import type { TourTerms } from "../problem/request.js";
import { proveByColours } from "./colours.js";
import { proveByCuts } from "./cuts.js";
import { proveByEnds } from "./ends.js";
import { proveByDeadEnds, proveByNoMove } from "./few-moves.js";
import { proveByForcedMoves } from "./forced-moves.js";
import { proveByNarrowEnds } from "./narrow-ends.js";
import { proveByOuterLines } from "./outer-lines.js";
import { proveByPrefix } from "./played.js";
import type { Proof } from "./proof.js";
import { proveByInnerEnd, proveBySchwenk, proveBySize } from "./rectangles.js";
import { type Survey, surveyOf } from "./survey.js";
import { proveBySymmetry } from "./symmetry.js";

interface Prover {
  appliesTo(problem: Problem): boolean;
  /** The work that `prove` does not count itself. With none, it runs at any time limit. */
  work(problem: Problem): number;
  /** `survey` takes time linear in the board's area, once for all provers. */
  prove(problem: Problem, survey: () => Survey | null, monitor: Monitor): Proof | null;
}

const anywhere = (): boolean => true;
const onPlainBoard = ({ terms }: Problem): boolean => isPlain(terms.board);
const afterPlay = ({ terms }: Problem): boolean => isResumed(terms);

/** These need no second look after a prefix: its moves keep the colours in step. */
function fromTerms(
  appliesTo: Prover["appliesTo"],
  prove: (terms: TourTerms) => Proof | null,
): Prover {
  return {
    appliesTo,
    work: ({ terms }) => (holeCount(terms.board) + (terms.prefix?.length ?? 0)) / 8,
    prove: ({ terms }) => prove(terms),
  };
}

/** Each of these may rely on those before it having found nothing. */
function fromSurvey(
  prove: (survey: Survey, monitor: Monitor) => Proof | null,
  workPerSquare: number,
): Prover {
  return {
    appliesTo: hasShapeToSurvey,
    // A model's size is not known until it is made.
    work: ({ board, isSparse }) => (isSparse ? holeCount(board) : workPerSquare * area(board)),
    prove({ isSparse }, surveyed, monitor) {
      const survey = surveyed();
      if (survey && isSparse) monitor.charge(workPerSquare * area(survey.drawn));
      return survey && prove(survey, monitor);
    },
  };
}

function hasShapeToSurvey(problem: Problem): boolean {
  const { terms, board } = problem;
  if (isResumed(terms)) return squaresLeft(terms) > 0;
  return !isClassical(problem) && freeSquareCount(board) > 1;
}

/** In the order that they are tried, which is the simplest argument first. */
const QUICK_PROVERS: readonly Prover[] = [
  fromTerms(anywhere, proveByEnds),
  // Before the colours, which would suggest that other ends might work.
  fromTerms(onPlainBoard, proveBySize),
  fromTerms(anywhere, proveByColours),
  fromTerms(onPlainBoard, proveBySchwenk),
  fromTerms(onPlainBoard, proveByInnerEnd),
  fromTerms(onPlainBoard, proveByNarrowEnds),
  fromTerms(({ terms }) => terms.symmetry !== undefined, proveBySymmetry),
  fromTerms(afterPlay, proveByPrefix),
];
const PROVERS: readonly Prover[] = [
  ...QUICK_PROVERS,
  fromSurvey(proveByNoMove, 1 / 2),
  fromSurvey(proveByDeadEnds, 1 / 8),
  fromSurvey(proveByCuts, 1 / 8),
  fromSurvey(proveByForcedMoves, 1 / 2),
  fromSurvey(proveByOuterLines, 1 / 8),
];

/**
 * The simplest proof that a problem has no tour. Null proves nothing. It takes constant time when
 * nothing is blocked or played, and otherwise time linear in the area of the board or of its model.
 * The monitor can stop it before any pass over the board.
 */
export function findProof(problem: Problem, monitor = new Monitor()): Proof | null {
  return firstProof(PROVERS, problem, monitor);
}

/** Only the proofs that need no pass over the board. Its time is linear in the holes and the prefix. */
export function findQuickProof(problem: Problem): Proof | null {
  return firstProof(QUICK_PROVERS, problem, new Monitor());
}

function firstProof(provers: readonly Prover[], problem: Problem, monitor: Monitor): Proof | null {
  let surveyed: Survey | null | undefined;
  const survey = (): Survey | null => (surveyed ??= surveyOf(problem));
  for (const { appliesTo, work, prove } of provers) {
    if (!appliesTo(problem)) continue;
    const cost = work(problem);
    if (cost > 0) monitor.charge(cost);
    const proof = prove(problem, survey, monitor);
    if (proof) return proof;
  }
  return null;
}
