import { type BoardInput, type CheckOptions, isPlain } from "../../core/boards.js";
import { badInput } from "../../core/messages.js";
import { checkWrittenTour, type TourCheck } from "../../core/notation.js";
import { type TourStats, tourStats, verified } from "../../core/routes.js";
import { type PackedBoard, packBoard, workToPack } from "../../store/bitmap.js";
import { type PackedTour, packTour } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";

export interface WrittenTour extends CheckOptions {
  readonly text: string;
  readonly board?: BoardInput | null;
}

/** Without the route, and with the board packed: copying those out of a thread takes too long. */
export interface TourVerdict extends Pick<TourCheck, "valid" | "closed" | "problem" | "readAs"> {
  readonly board: PackedBoard;
  readonly stats: TourStats | null;
}

function read(budget: Budget, input: WrittenTour): TourCheck {
  const { text, board, ...options } = budget.open(input);
  const check = checkWrittenTour(text, board, budget.coreLimits, options);
  budget.spendWork(isPlain(check.board) ? 0 : workToPack(check.board));
  return check;
}

export function checkTour(budget: Budget, input: WrittenTour): TourVerdict {
  const { valid, closed, board, route, problem, readAs } = read(budget, input);
  const stats = valid ? tourStats(board, route, budget.coreLimits) : null;
  return { valid, closed, board: packBoard(board), problem, readAs, stats };
}

export function tourToImport(
  budget: Budget,
  input: WrittenTour,
  fingerprintBase: bigint,
): PackedTour {
  const check = read(budget, input);
  if (!check.valid)
    throw badInput(`This is not a tour, so it was not stored. ${check.problem.message}`);
  const { board, route } = check;
  const origin = { board, strategy: null };
  return packTour(verified(route, { board, closed: false }), origin, {
    fingerprintBase,
    limits: budget.coreLimits,
  });
}
