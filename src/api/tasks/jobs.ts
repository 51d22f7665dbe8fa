import { area, type Clue, type Piece, type Square, type TourInput } from "../../core/boards.js";
import { ruleOfDigits } from "../../core/routes.js";
import { type JobOrder, readJobOrder } from "../../jobs/kinds/kinds.js";
import { unpackBoard, workToPack } from "../../store/bitmap.js";
import { unpackClues } from "../../store/clues.js";
import type { JobKindName } from "../../store/job-record.js";
import { routeOf, type TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";
import { type Slice, type SquareList, sliceOfRoute } from "./lists.js";

const WORK_PER_MOVE = 10;

/** `tour` is the one to make a puzzle of. */
export function jobOrder(
  budget: Budget,
  kind: JobKindName,
  given: TourInput,
  tour?: TourBody,
): JobOrder {
  if (tour) budget.spendWork(tour.formula.length + WORK_PER_MOVE * area(tour));
  const solution = tour && { tour: { board: unpackBoard(tour), route: routeOf(tour) } };
  const input = { ...budget.open(given), ...solution };
  const { width = 0, height, blocked } = input.board ?? {};
  if (blocked?.length && width)
    budget.spendWork(workToPack({ width: Math.abs(width), height: Math.abs(height ?? width) }));
  const order = readJobOrder(kind, input, budget.coreLimits);
  const remedy = "use a smaller `timeLimitSeconds`, or several requests";
  budget.spend("MAX_REQUEST_JOB_SECONDS", Math.ceil(order.timeLimitSeconds), remedy);
  return order;
}

export function jobClues(budget: Budget, text: string | undefined): Clue[] {
  budget.spendWork(text?.length ?? 0);
  return unpackClues(text) ?? [];
}

export function prefixSquares(
  budget: Budget,
  piece: Piece,
  start: Square,
  digits: string,
  slice: Slice,
): SquareList {
  budget.spendWork(digits.length);
  return sliceOfRoute(budget, { start, rule: ruleOfDigits(piece, digits) }, slice);
}
