import type { Piece, Square, TourInput } from "../../core/boards.js";
import { ruleOfDigits } from "../../core/routes.js";
import { type JobOrder, readJobOrder } from "../../jobs/kinds/kinds.js";
import { workToPack } from "../../store/bitmap.js";
import type { JobKindName } from "../../store/job-record.js";
import type { Budget } from "../work/budget.js";
import { type Slice, type SquareList, sliceOfRoute } from "./lists.js";

export function jobOrder(budget: Budget, kind: JobKindName, given: TourInput): JobOrder {
  const input = budget.open(given);
  const { width = 0, height, blocked } = input.board ?? {};
  if (blocked?.length && width)
    budget.spendWork(workToPack({ width: Math.abs(width), height: Math.abs(height ?? width) }));
  const order = readJobOrder(kind, input, budget.coreLimits);
  const remedy = "use a smaller `timeLimitSeconds`, or several requests";
  budget.spend("MAX_REQUEST_JOB_SECONDS", Math.ceil(order.timeLimitSeconds), remedy);
  return order;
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
