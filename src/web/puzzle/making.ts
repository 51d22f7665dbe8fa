// Where puzzles come from: the library's maker, or a grid of the player's own. Both run in a worker.
import { signal } from "@preact/signals";
import {
  area,
  type Board,
  DEFAULT_CORE_LIMITS,
  holeSquares,
  isDark,
  isKnight,
  KNIGHT,
  MAX_CLUED_SQUARES,
  readBoard,
  type Square,
} from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { routeLength, squaresFrom, writeFormula } from "../../core/routes.js";
import type { MakePuzzleInput, PuzzleData, PuzzleResult } from "../../core/worker.js";
import { fetchTour } from "../actions/stored-tour.js";
import { act, go } from "../navigation.js";
import { apiPiece } from "../operations/operation.js";
import { BLANK_PARAMS, MAX_INT, type Params } from "../params.js";
import { fetchReader, fetchWorker } from "../parts.js";
import { updateLoaded } from "../state.js";
import { forGrid } from "../wording.js";
import { dailyOrder } from "./daily.js";
import { BLANK, cellOf, gridOf, squareOf, type Terms } from "./grid.js";
import type { Sitting } from "./sitting.js";
import { boardInputOf, TIME_LIMIT_SECONDS } from "./solver.js";

/** What a player chooses of a new puzzle. */
export type Recipe = Pick<Params, "width" | "height" | "piece" | "difficulty" | "style">;

/** For another like the one on show. */
export function recipeOf(params: Params, shown?: Sitting): Recipe {
  const { width, height, piece, style } = params;
  const difficulty = shown?.verdict?.difficulty ?? params.difficulty;
  return { width, height, piece, style, difficulty };
}

function termsIn(puzzle: Pick<PuzzleData, "board" | "closed" | "clues">): Terms {
  const board = readBoard(puzzle.board, DEFAULT_CORE_LIMITS) as Board;
  const { width, height, piece } = board;
  const given = puzzle.clues.map(({ step, square: { x, y } }) => ({ step, square: { x, y } }));
  given.sort((one, other) => one.step - other.step);
  return { width, height, piece, blocked: holeSquares(board), closed: puzzle.closed, given };
}

async function make(input: MakePuzzleInput, signal: AbortSignal): Promise<PuzzleResult> {
  const { makePuzzle } = await fetchWorker();
  return makePuzzle({ ...input, signal });
}

function termsOfMade(result: PuzzleResult): Terms {
  if (result.outcome !== "FOUND") throw new Error(`No puzzle was made. ${result.reason}`);
  return termsIn(result.puzzle);
}

/** A piece that keeps to one colour, as the camel does, plays on the dark squares. */
function holesFor(recipe: Recipe): Square[] {
  const { width, height, piece } = recipe;
  if (piece.leaps.some(([short, long]) => (short + long) % 2 === 1)) return [];
  const squares = [...Array(width * height).keys()].map((cell) => squareOf(recipe, cell));
  return squares.filter((square) => !isDark(square));
}

async function follow(recipe: Recipe, seed: number, signal: AbortSignal): Promise<Terms> {
  const { style, difficulty } = recipe;
  const isWhole = style === "NUMBERS";
  const board = boardInputOf({ ...recipe, blocked: isWhole ? holesFor(recipe) : [] });
  const result = await make({ board, style, seed, ...(isWhole && { difficulty }) }, signal);
  return termsOfMade(result);
}

export function makeDaily(day: string, signal: AbortSignal): Promise<Terms> {
  const order = dailyOrder(day);
  return follow({ ...recipeOf(BLANK_PARAMS), ...order }, order.seed, signal);
}

/** Not every tour has a MEDIUM puzzle, but every one has an EASY one. */
export async function makeOfTour(id: string, signal: AbortSignal): Promise<Terms> {
  const shown = await fetchTour(id, signal);
  if (area(shown) > MAX_CLUED_SQUARES)
    throw new Error(
      `A puzzle has at most ${counted(MAX_CLUED_SQUARES, "square")}. Choose a smaller tour.`,
    );
  const { width, height, route } = shown;
  const visited = new Set(
    squaresFrom(route, 1, routeLength(route)).map((square) => cellOf(shown, square)),
  );
  const holes = [...Array(width * height).keys()].filter((cell) => !visited.has(cell));
  const board = boardInputOf({ ...shown, blocked: holes.map((cell) => squareOf(shown, cell)) });
  const tour = { board, start: route.start, formula: writeFormula(route.rule) };
  const medium = await make({ tour, timeLimitSeconds: TIME_LIMIT_SECONDS }, signal);
  return termsOfMade(
    medium.outcome === "FOUND" ? medium : await make({ tour, difficulty: "EASY" }, signal),
  );
}

type Rules = Pick<Terms, "piece" | "closed">;

/** While the piece is the knight, the text may name another. */
export async function readGrid(
  text: string,
  { piece, closed }: Rules,
  signal: AbortSignal,
): Promise<Terms> {
  const { solvePuzzle } = await fetchWorker();
  const board = isKnight(piece) ? undefined : { piece: apiPiece(piece) };
  const answer = await solvePuzzle({ text, board, closed: closed || undefined, signal });
  if (answer.clues.length === 0)
    throw new Error(
      "This grid has no number to count from. Write 1 on the square where the route starts.",
    );
  return termsIn(answer);
}

let opening: AbortController | undefined;

/** The game on show stays until the new puzzle is ready, and a later wish replaces an earlier. */
function open(awaited: string, find: (signal: AbortSignal) => Promise<Partial<Params>>): void {
  act(async (visit) => {
    opening?.abort();
    const own = new AbortController();
    opening = own;
    visit.addEventListener("abort", () => own.abort());
    updateLoaded({ awaited });
    try {
      go({ view: "puzzle", ...(await find(own.signal)) });
      scrollTo({ top: 0 });
    } catch (error) {
      if (!own.signal.aborted) throw error;
    }
  });
}

/** The seed is forgotten at once: the address holds only what the player sees. */
export function openNew(recipe: Recipe): void {
  open("Making a puzzle…", async (signal) => ({
    ...(await follow(recipe, Math.floor(Math.random() * MAX_INT), signal)),
    style: recipe.style,
  }));
}

async function textIn(files: readonly File[]): Promise<string> {
  if (files.length > 1)
    throw new Error(`These are ${files.length} files. Open one puzzle at a time.`);
  const { openFile } = await fetchReader();
  const { text, fault } = await openFile(files[0]);
  if (!text) throw new Error(fault);
  return text;
}

export const USUAL_RULES: Rules = { piece: KNIGHT, closed: false };
/** What the form for a grid says, while it is open. */
export const gridRules = signal(USUAL_RULES);

export function openGrid(source: string | readonly File[]): void {
  open("Reading the grid…", async (signal) => {
    const text = typeof source === "string" ? source : await textIn(source);
    const terms = await readGrid(text, gridRules.peek(), signal).catch((error: Error) => {
      throw new Error(forGrid(error.message));
    });
    if (!gridOf(terms).printed.includes(BLANK))
      throw new Error(
        "This grid has no empty square to fill in. To check a finished tour, import it in the Gallery.",
      );
    return terms;
  });
}
