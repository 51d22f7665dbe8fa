// What `check` prints for a tour: a sentence, or a row of CSV.

import { stringify } from "csv-stringify/sync";
import { aPiece, describeSize, isKnight, readPiece } from "../core/boards.js";
import type { CheckedTour } from "../core/index.js";
import { counted } from "../core/messages.js";

/** A file in which no tour was found has one grade, with no index. */
export type Grade = CheckedTour | { index: null; total: 1; valid: false; error: string };

export function sentence(grade: Grade): string {
  if ("error" in grade) return `Unreadable. ${grade.error}`;
  const { board, closed, problem } = grade;
  if (problem) return `Not a tour. ${problem.message}`;
  const squares = counted(board.width * board.height - board.blockedCount, "square");
  const holes = board.blockedCount > 0 ? ` with ${counted(board.blockedCount, "hole")}` : "";
  const piece = readPiece(board.piece.leaps);
  const by = isKnight(piece) ? "" : ` by ${aPiece(piece)}`;
  return `A valid ${closed ? "closed" : "open"} tour of ${squares}${by} on the ${describeSize(board)} board${holes}.`;
}

export function gradeLine(file: string, grade: Grade): string {
  const name = /\p{Cc}/u.test(file) ? JSON.stringify(file) : file;
  return `${name}${grade.total > 1 ? `, tour ${grade.index}` : ""}: ${sentence(grade)}`;
}

const COLUMNS =
  "file,tour,verdict,closed,width,height,holes,step,message,read as,turns,crossings,symmetries,magic";

/** The byte order mark makes Excel read UTF-8. */
export const CSV_HEADER = `\ufeff${COLUMNS}\n`;

export function csvLine(file: string, grade: Grade): string {
  return stringify([{ file, tour: grade.index, ...cellsOf(grade) }], {
    columns: COLUMNS.split(","),
    cast: { boolean: (value) => (value ? "yes" : "no") },
    escape_formulas: true,
    // Where semicolons or tabs divide cells, an unquoted one would begin a cell of its own.
    quoted_match: /[;\t\r]/,
  });
}

function cellsOf(grade: Grade): object {
  if ("error" in grade) return { verdict: "unreadable", message: grade.error };
  const { valid, closed, board, problem, readAs, stats } = grade;
  return {
    ...board,
    ...problem,
    ...stats,
    verdict: valid ? "valid" : "invalid",
    closed,
    holes: board.blockedCount,
    "read as": readAs,
    symmetries: stats?.symmetries.join(" "),
  };
}
