// What `check` prints for a tour: a sentence, JSON or a row of CSV.

import { stringify } from "csv-stringify/sync";
import { describeSize, freeSquareCount, holeCount, squareName } from "../core/boards.js";
import { counted, Refusal } from "../core/messages.js";
import type { TourCheck } from "../core/notation.js";
import { publicStats } from "../core/routes.js";
import { withOptionNames } from "./option-names.js";

export interface Grade {
  readonly file: string;
  /** Which of the file's tours this is, from 1. Null when none was found. */
  readonly index: number | null;
  /** Whether it is the file's only grade. */
  readonly isAlone: boolean;
  readonly result: TourCheck | Refusal;
}

export function sentence({ board, closed, problem }: TourCheck): string {
  if (problem) return `Not a tour. ${withOptionNames(problem.message)}`;
  const squares = counted(freeSquareCount(board), "square");
  const holes = holeCount(board) > 0 ? ` with ${counted(holeCount(board), "hole")}` : "";
  return `A valid ${closed ? "closed" : "open"} tour of ${squares} on the ${describeSize(board)} board${holes}.`;
}

export function verdictJson(check: TourCheck): object {
  const { valid, closed, board, route, problem, readAs } = check;
  return {
    valid,
    closed,
    board: { width: board.width, height: board.height, blockedCount: holeCount(board) },
    problem: problem && {
      message: withOptionNames(problem.message),
      step: problem.step ?? null,
      square: problem.square ? { ...problem.square, name: squareName(problem.square) } : null,
    },
    readAs,
    stats: valid ? publicStats(board, route) : null,
  };
}

export function gradeLine({ file, index, isAlone, result }: Grade): string {
  const name = /\p{Cc}/u.test(file) ? JSON.stringify(file) : file;
  const verdict =
    result instanceof Refusal ? `Unreadable. ${withOptionNames(result.message)}` : sentence(result);
  return `${name}${isAlone ? "" : `, tour ${index}`}: ${verdict}`;
}

export function gradeJson({ file, index, result }: Grade): object {
  if (!(result instanceof Refusal)) return { file, index, ...verdictJson(result) };
  return { file, index, valid: false, error: withOptionNames(result.message) };
}

/** The byte order mark makes Excel read UTF-8. */
export const CSV_HEADER =
  "\ufefffile,tour,verdict,closed,width,height,holes,step,message,read as,turns,crossings,symmetries,magic\n";

const yesOrNo = (value?: boolean | null): string => (value == null ? "" : value ? "yes" : "no");

export function csvLine({ file, index, result }: Grade): string {
  const cells = (): unknown[] => {
    if (result instanceof Refusal) {
      return [
        "unreadable",
        "",
        "",
        "",
        "",
        "",
        withOptionNames(result.message),
        ...Array(5).fill(""),
      ];
    }
    const { valid, closed, board, route, problem, readAs } = result;
    const stats = valid ? publicStats(board, route) : null;
    const shape = [board.width, board.height, holeCount(board)];
    const message = withOptionNames(problem?.message ?? "");
    return [
      valid ? "valid" : "invalid",
      yesOrNo(closed),
      ...shape,
      problem?.step,
      message,
      readAs,
      stats?.turns,
      stats?.crossings,
      stats?.symmetries.join(" "),
      yesOrNo(stats?.magic),
    ];
  };
  // Where semicolons or tabs divide cells, an unquoted one would begin a cell of its own.
  return stringify([[file, index, ...cells()]], { escape_formulas: true, quoted_match: /[;\t\r]/ });
}
