// Which method finds a symmetric tour. docs/internals/search.md describes them.
import { freeSquareCount, isPlain, sidesOf } from "../../board/board.js";
import { isKnight } from "../../board/piece.js";
import { isResumed } from "../../problem/prefix.js";
import type { Problem } from "../../problem/problem.js";
import { plansOf } from "../../proofs/symmetry.js";
import type { Solver } from "../solution.js";
import { SHORT_ROWS, stretchSymmetric } from "./long.js";
import { searchSymmetric } from "./search.js";
import { buildSymmetric, WIDE_SIDE } from "./wide.js";

export const MAX_SYMMETRIC_SEARCH = 1024;

/** The constructions are for the knight alone. A loop can be read from any one square. */
function isFreeToChoose({ terms }: Problem, allowsStartOfPath: boolean): boolean {
  if (!isKnight(terms.board.piece) || !isPlain(terms.board) || isResumed(terms)) return false;
  const { start, end } = terms;
  const [plan] = plansOf(terms);
  const given = start ?? end;
  if (!plan || !given) return plan !== undefined;
  if (plan.isLoop) return !start || !end;
  return allowsStartOfPath && plan.pivotMoves.length === 0;
}

export const SYMMETRIC_SOLVERS: readonly Solver[] = [
  {
    honours: ["symmetry"],
    appliesTo: (problem) =>
      sidesOf(problem.board).short >= WIDE_SIDE && isFreeToChoose(problem, true),
    takesAnySize: true,
    solve: buildSymmetric,
  },
  {
    honours: ["symmetry"],
    appliesTo(problem) {
      const { short, long } = sidesOf(problem.board);
      return short < WIDE_SIDE && long >= SHORT_ROWS + 4 && isFreeToChoose(problem, false);
    },
    takesAnySize: true,
    solve: stretchSymmetric,
  },
  {
    honours: ["symmetry"],
    appliesTo: ({ terms }) =>
      terms.symmetry !== undefined &&
      !isResumed(terms) &&
      freeSquareCount(terms.board) <= MAX_SYMMETRIC_SEARCH,
    takesAnySize: false,
    solve: searchSymmetric,
  },
];
