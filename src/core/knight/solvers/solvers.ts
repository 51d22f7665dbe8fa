import { area, freeSquareCount, sidesOf } from "../board/board.js";
import { MAX_CLUED_SQUARES } from "../clues/clue.js";
import { searchWithClues } from "../clues/find.js";
import type { Monitor } from "../monitor.js";
import { isResumed, squaresLeft } from "../problem/prefix.js";
import { isClassical, type Problem, wholeRoute } from "../problem/problem.js";
import { MAX_MINIMIZED, minimized } from "./anneal/minimize.js";
import { mergeOrSearch } from "./auto.js";
import { constructTour } from "./divide/divide.js";
import { MIN_SIDE } from "./divide/panel.js";
import { tourByLending } from "./lend/lend.js";
import { canGrow } from "./magic/grow.js";
import { findMagic } from "./magic/magic.js";
import { solveNarrow } from "./narrow/narrow.js";
import { searchInReadingOrder } from "./search/backtracking.js";
import { searchByWarnsdorff } from "./search/warnsdorff.js";
import { isProof, isRoute, type SearchResult, type Solution, type Solver } from "./solution.js";
import { tourBySplicing } from "./splice/splice.js";
import { MAX_SYMMETRIC_SEARCH, SYMMETRIC_SOLVERS } from "./symmetric/symmetric.js";

function searching(
  search: (problem: Problem, monitor: Monitor) => SearchResult,
): Pick<Solver, "takesAnySize" | "solve"> {
  return {
    takesAnySize: false,
    solve(problem, monitor) {
      // Each search begins by setting up tables of the whole board.
      monitor.charge(area(problem.board) / 2);
      const result = search(problem, monitor);
      return isProof(result) ? result : wholeRoute(problem, result);
    },
  };
}

const anywhere = (): boolean => true;

/** The first that suits a problem solves it. */
const SOLVERS: readonly Solver[] = [
  {
    honours: ["WARNSDORFF", "BACKTRACKING", "clues"],
    appliesTo: ({ terms }) => isResumed(terms) && squaresLeft(terms) === 0,
    takesAnySize: true,
    solve: (problem) => wholeRoute(problem, { start: problem.ends[0], moves: new Uint8Array(0) }),
  },
  {
    honours: [],
    appliesTo: (problem) => isClassical(problem) && sidesOf(problem.board).short >= MIN_SIDE,
    takesAnySize: true,
    solve: ({ board: { width, height }, isLoop, start, end, seed }) =>
      constructTour({ width, height, closed: isLoop, start, end, seed }),
  },
  { honours: [], appliesTo: isClassical, takesAnySize: true, solve: solveNarrow },
  {
    honours: [],
    appliesTo: ({ isSparse }) => !!isSparse,
    takesAnySize: true,
    solve: tourByLending,
  },
  {
    honours: [],
    appliesTo: ({ isSpliced }) => !!isSpliced,
    takesAnySize: true,
    solve: tourBySplicing,
  },
  { honours: [], appliesTo: anywhere, ...searching(mergeOrSearch) },
  { honours: ["WARNSDORFF"], appliesTo: anywhere, ...searching(searchByWarnsdorff) },
  { honours: ["BACKTRACKING"], appliesTo: anywhere, ...searching(searchInReadingOrder) },
  { honours: ["clues"], appliesTo: anywhere, takesAnySize: false, solve: searchWithClues },
  {
    honours: ["magic", "clues"],
    appliesTo: ({ terms: { board } }) => canGrow(board) || area(board) <= MAX_CLUED_SQUARES,
    takesAnySize: false,
    solve: findMagic,
  },
  ...SYMMETRIC_SOLVERS,
  {
    honours: ["minimize", "symmetry"],
    appliesTo: canMinimize,
    takesAnySize: false,
    solve: solveAndMinimize,
  },
];

function withoutMinimize(problem: Problem): Problem {
  return { ...problem, constraints: problem.constraints.filter((name) => name !== "minimize") };
}

function canMinimize(problem: Problem): boolean {
  const { board, symmetry } = problem.terms;
  const most = symmetry ? MAX_SYMMETRIC_SEARCH : MAX_MINIMIZED;
  return (
    !!problem.minimize && freeSquareCount(board) <= most && !!solverFor(withoutMinimize(problem))
  );
}

function solveAndMinimize(problem: Problem, monitor: Monitor): Solution {
  const plain = withoutMinimize(problem);
  const first = monitor.progress.silently(() => (solverFor(plain) as Solver).solve(plain, monitor));
  if (!isRoute(first) || !problem.minimize) return first;
  return minimized(problem, first, problem.minimize, monitor);
}

/** Undefined if no solver honours the problem's constraints together, so that none is ever ignored. */
export function solverFor(problem: Problem): Solver | undefined {
  return SOLVERS.find(
    ({ honours, appliesTo }) =>
      problem.constraints.every((constraint) => honours.includes(constraint)) && appliesTo(problem),
  );
}
