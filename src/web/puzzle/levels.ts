// Puzzles in a collection: opening one, finding the one after it, and saving one.
import { readPiece } from "../../core/boards.js";
import { adding } from "../actions/store.js";
import { ask } from "../api.js";
import { makeChange } from "../changes.js";
import { LevelDocument, LevelsDocument } from "../generated/operations.js";
import { act, go } from "../navigation.js";
import { apiName, operation } from "../operations/operation.js";
import type { Params } from "../params.js";
import { state, update } from "../state.js";
import { type Grid, type Numbers, placesOf, squareOf, type Terms } from "./grid.js";
import { readGrid } from "./making.js";
import { boardInputOf } from "./solver.js";

export async function fetchLevel(params: Params, signal: AbortSignal): Promise<Terms> {
  const { account, name = "", level = "" } = params;
  const { collection } = await ask(operation(LevelDocument, { account, name, level }), signal);
  const puzzle = collection?.entry?.puzzle;
  if (!puzzle) throw new Error("There is no such level: it may be private, or have been removed.");
  return readGrid(
    puzzle.text,
    { piece: readPiece(puzzle.board.piece.leaps), closed: false },
    signal,
  );
}

/** After the last level comes the collection itself. */
export function openNextLevel({ account, name = "", level }: Params): void {
  act(async (signal) => {
    let after: string | undefined;
    let isPast = false;
    do {
      const { collection } = await ask(operation(LevelsDocument, { account, name, after }), signal);
      const { nodes = [], pageInfo } = collection?.entries ?? {};
      for (const entry of nodes) {
        if (isPast && entry.puzzle) return go({ view: "puzzle", account, name, level: entry.name });
        isPast ||= entry.name === level;
      }
      after = pageInfo?.hasNextPage ? (pageInfo.endCursor ?? undefined) : undefined;
    } while (after);
    go({ view: "collection", account, name });
  });
}

/** A puzzle is stored as its solution, and the steps of it that show. Gives that tour's id. */
export async function storeSolution(
  grid: Grid,
  solution: Numbers,
  withdrawal: AbortController,
): Promise<string> {
  // Playing asked for no key.
  if (state.peek().connection === "locked") update({ askingForKey: true });
  const inOrder = [...placesOf(solution)].sort(([one], [other]) => one - other);
  const text = inOrder.map(([, cell]) => apiName(squareOf(grid, cell))).join(" ");
  const change = { ...adding({ text, board: boardInputOf(grid) }), what: "Store the puzzle" };
  return (await makeChange(change, withdrawal)).id;
}
