// What an address of the Puzzle view shows. Whatever it names, it ends up holding the puzzle itself.
import { area, isOnBoard, MAX_CLUED_SQUARES } from "../../core/boards.js";
import { amend, type Loader, linkTo } from "../navigation.js";
import { hasUnreadClues, type Params } from "../params.js";
import { updateLoaded } from "../state.js";
import { today } from "./daily.js";
import { NEW_GAME, nextOf, numbersOf } from "./game.js";
import { gridOf, type Terms, termsOf } from "./grid.js";
import { fetchLevel } from "./levels.js";
import { makeDaily, makeOfTour } from "./making.js";
import { itemOf, keptProgress } from "./progress.js";
import { resit, sit, sitting } from "./sitting.js";
import { numbersAlong, solve } from "./solver.js";

async function lookUp(params: Params, signal: AbortSignal): Promise<Terms & Partial<Params>> {
  if (hasUnreadClues(location.hash))
    throw new Error(
      "The clues in this address cannot be read: it may have been cut short. Ask for it again.",
    );
  if (params.level) return fetchLevel(params, signal);
  if (params.tour) return { ...(await makeOfTour(params.tour, signal)), tour: undefined };
  const { day = today() } = params;
  return { ...(await makeDaily(day, signal)), day };
}

/** The solver refuses any other, in its own words. */
function canBeLaidOut(terms: Terms): boolean {
  const { blocked, given } = terms;
  const squares = [...blocked, ...given.map(({ square }) => square)];
  return (
    area(terms) <= MAX_CLUED_SQUARES &&
    squares.every((square) => isOnBoard(terms, square)) &&
    given.every(({ step }) => step <= area(terms) - blocked.length)
  );
}

function layOut(terms: Terms): void {
  const grid = gridOf(terms);
  const game = keptProgress(grid)?.game ?? NEW_GAME;
  const cursor = nextOf(grid, numbersOf(grid, game), game.pen)?.cell ?? 0;
  sit({ grid, game, cursor, draft: "" });
}

// Otherwise the next click here would overwrite what was played in another of the browser's tabs.
addEventListener("storage", ({ key }) => {
  const shown = sitting.peek();
  const game = shown && key === itemOf(shown.grid) && keptProgress(shown.grid)?.game;
  if (game) resit({ game, draft: "", hint: undefined });
});

export const loadPuzzle: Loader = async (params, signal) => {
  const shown = sitting.peek();
  const isSame = shown && linkTo(termsOf(shown.grid)) === linkTo(termsOf(params));
  if (isSame && shown.verdict) return;
  sitting.value = undefined;
  let terms: Terms = params;
  if (params.given.length === 0) {
    updateLoaded({ awaited: "Getting the puzzle ready…" });
    terms = await lookUp(params, signal);
    if (signal.aborted) return;
    amend(terms);
    updateLoaded({ awaited: undefined });
  }
  if (canBeLaidOut(terms)) layOut(terms);
  const { solutions, reason, difficulty, solution } = await solve(terms, signal);
  if (signal.aborted) return;
  const only = solutions === "ONE" && solution && numbersAlong(gridOf(terms), solution.squares());
  resit({ verdict: { solutions, reason, difficulty, solution: only || undefined } });
};
