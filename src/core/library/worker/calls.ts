// The caller's side of the long calls that run in a worker.
import type { Board } from "../../knight/board/board.js";
import { readBoard } from "../../knight/board/read-board.js";
import { readPiece } from "../../knight/board/read-piece.js";
import { checkSquareList } from "../../knight/board/read-square.js";
import { readSquare } from "../../knight/board/square.js";
import type { SquareInput } from "../../knight/input.js";
import { DEFAULT_CORE_LIMITS } from "../../knight/limits.js";
import type { RequestName } from "../../knight/options.js";
import { Progress } from "../../knight/progress.js";
import { readFormula } from "../../knight/route/formula.js";
import { CLUE, type Kind } from "../../knight/value-kinds.js";
import { REQUEST_FIELDS } from "../inputs.js";
import { puzzleOf } from "../puzzle.js";
import { tourOf } from "../tour.js";
import type {
  AllToursInput,
  CountInput,
  Counting,
  CountResult,
  MakePuzzleInput,
  NextMove,
  NextMovesInput,
  PuzzleAnswer,
  PuzzleInput,
  PuzzleResult,
  Tour,
  TourData,
  TourInput,
  TourResult,
  TraceInput,
  TraceSummary,
  Watching,
} from "../types.js";
import { readLongCall } from "../watching.js";
import { runInWorker } from "./pool.js";
import type { ResultOf, TaskName, WorkOrder } from "./tasks.js";

/**
 * A verified tour, or the reason why there is none.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export async function findTour(input: TourInput & Watching = {}): Promise<TourResult> {
  const result = await prepare("tour", input)();
  return result.outcome === "FOUND" ? { ...result, tour: withMethods(result.tour) } : result;
}

/**
 * The exact number of tours or, where that is out of reach, an estimate.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export async function countTours(input: CountInput & Counting = {}): Promise<CountResult> {
  return prepare("count", input)();
}

/**
 * Each legal next square, and whether a tour can still be finished through it.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export async function nextMoves(input: NextMovesInput & Watching = {}): Promise<NextMove[]> {
  return prepare("next", input)();
}

/**
 * A puzzle with exactly one solution, or the reason why there is none.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export async function makePuzzle(input: MakePuzzleInput & Watching = {}): Promise<PuzzleResult> {
  const result = await prepare("puzzle", input)();
  return result.outcome === "FOUND" ? { ...result, puzzle: puzzleOf(result.puzzle) } : result;
}

/**
 * Whether a puzzle has one solution, how hard it is, and what to fill in next.
 * @throws {Refusal} for input that is wrong, ambiguous or past a limit.
 */
export async function solvePuzzle(input: PuzzleInput & Watching): Promise<PuzzleAnswer> {
  const { solution, another, ...answer } = await prepare("solve", input)();
  return {
    ...answer,
    solution: solution && withMethods(solution),
    another: another && withMethods(another),
  };
}

/**
 * How a textbook search ends, and why if it finds no tour.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export async function traceSummary(input: TraceInput & Watching): Promise<TraceSummary> {
  return prepare("trace", input)();
}

/**
 * Every tour that meets a request, for `for await`. They are searched for a few at a time as they are
 * read, and a list that is not being read holds no worker.
 * @throws {Refusal} for input that is wrong or past a limit, at once or from the iterator, and when
 * the next tour takes more than `timeLimitSeconds`.
 */
export function allTours(input: AllToursInput & Watching = {}): AsyncIterableIterator<Tour> {
  return toursOf(prepare("list", input), input);
}

async function* toursOf(run: Run<"list">, { signal, onProgress }: Watching): AsyncGenerator<Tour> {
  // A batch that has a tour ends before a report of its own is due.
  const progress = new Progress(onProgress ?? undefined);
  const report = (fraction: number): void => progress.reportFrom(() => fraction);
  let after: WorkOrder["after"];
  do {
    const batch = await run(after, report);
    if (batch.next) report(batch.next.fraction);
    for (const tour of batch.tours) {
      signal?.throwIfAborted();
      yield withMethods(tour);
    }
    signal?.throwIfAborted();
    after = batch.next?.after;
  } while (after);
}

type Run<Name extends TaskName> = (
  after?: WorkOrder["after"],
  onProgress?: Watching["onProgress"],
) => Promise<ResultOf<Name>>;

/** Checks the input and copies it, so that a later change to it cannot reach a call that waits. */
function prepare<Name extends TaskName>(name: Name, given: Watching): Run<Name> {
  const input: Counting = readLongCall<RequestName>(name, given);
  const json = JSON.stringify(
    plainCopy({ kind: "record", fields: REQUEST_FIELDS[name] }, input, "input"),
  );
  return (after, onProgress = input.onProgress) =>
    runInWorker({ name, input: json, after }, { ...input, onProgress }) as Promise<ResultOf<Name>>;
}

/**
 * What the core would read of a checked value, as plain data. A game's own objects may be proxies, have
 * getters or hold more than a square, and neither `postMessage` nor JSON would copy them faithfully.
 */
function plainCopy(kind: Kind, value: unknown, label: string): unknown {
  if (value == null) return undefined;
  if (kind.kind === "piece") return readPiece(value, label).id;
  if (kind.kind === "square") return plainSquare(value, label);
  if (kind.kind === "squares") {
    const squares = value as readonly unknown[];
    checkSquareList(squares, label);
    return Array.from(squares, (square, i) => plainSquare(square, `${label}[${i}]`));
  }
  if (kind.kind === "clues")
    return Array.from(value as readonly unknown[], (clue) => plainCopy(CLUE, clue, label));
  if (kind.kind !== "record") return value;
  const fields = Object.entries(kind.fields);
  return Object.fromEntries(
    fields.map(([name, field]) => [name, plainCopy(field, Reflect.get(value, name), name)]),
  );
}

/** It keeps the form in which it was written, as a refusal quotes it. */
function plainSquare(value: unknown, label: string): SquareInput {
  if (typeof value === "string") return value;
  const { x, y } = readSquare(value, label);
  return Array.isArray(value) ? [x, y] : { x, y };
}

/** The worker has verified the tour, so this thread is spared that. */
function withMethods({ board: input, start: { x, y }, formula }: TourData): Tour {
  const board = readBoard(input, DEFAULT_CORE_LIMITS) as Board;
  return tourOf(board, { start: { x, y }, rule: readFormula(board.piece, formula) }, formula);
}
