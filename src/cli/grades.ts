// What `check` prints for a tour: a sentence, a row of CSV, or JSON.

import { stringify } from "csv-stringify/sync";
import { aPiece, describeSize, isKnight, readPiece } from "../core/boards.js";
import type { CheckedTour } from "../core/index.js";
import { counted } from "../core/messages.js";

/** A file in which no tour was found has one verdict, with no index. */
export type Verdict = CheckedTour | { index: null; total: 1; valid: false; error: string };

export interface Submission {
  readonly file: string;
  readonly verdict: Verdict;
}

export interface Grade extends Submission {
  /** The submissions that are this same tour, itself among them, and their number from 1. */
  readonly group?: { readonly number: number; readonly members: readonly Submission[] };
  /** The file that it was drawn in. */
  readonly picture?: string;
}

/** The first of the others that are the same tour. */
function sameAs({ verdict, group }: Grade): Submission | undefined {
  return group?.members.find((other) => other.verdict !== verdict);
}

export function sentence(verdict: Verdict): string {
  if ("error" in verdict) return `Unreadable. ${verdict.error}`;
  const { board, closed, problem } = verdict;
  if (problem) return `Not a tour. ${problem.message}`;
  const squares = counted(board.width * board.height - board.blockedCount, "square");
  const holes = board.blockedCount > 0 ? ` with ${counted(board.blockedCount, "hole")}` : "";
  const piece = readPiece(board.piece.leaps);
  const by = isKnight(piece) ? "" : ` by ${aPiece(piece)}`;
  return `A valid ${closed ? "closed" : "open"} tour of ${squares}${by} on the ${describeSize(board)} board${holes}.`;
}

function nameOf({ file, verdict }: Submission): string {
  const name = /\p{Cc}/u.test(file) ? JSON.stringify(file) : file;
  return verdict.total > 1 ? `${name}, tour ${verdict.index}` : name;
}

export function gradeLine(grade: Grade): string {
  const line = `${nameOf(grade)}: ${sentence(grade.verdict)}`;
  const other = sameAs(grade);
  if (!other || !grade.group) return line;
  const { length } = grade.group.members;
  const more = length > 2 ? ` and ${counted(length - 2, "other")}` : "";
  return `${line} The same ${grade.verdict.valid ? "tour" : "route"} as ${nameOf(other)}${more}.`;
}

/** Only one among several says where it is from, and what it is the same as. */
export function gradeJson(grade: Grade, isAlone: boolean): object {
  const { file, group, picture } = grade;
  const { index, total, ...verdict } = grade.verdict;
  if (isAlone) return { ...verdict, picture };
  const other = sameAs(grade);
  const same = other ? { file: other.file, index: other.verdict.index } : null;
  return { file, index, ...verdict, group: group?.number ?? null, sameAs: same, picture };
}

const COLUMNS =
  "file,tour,verdict,closed,width,height,holes,step,message,read as,turns,crossings,symmetries,magic,group,same as,picture";

/** The byte order mark makes Excel read UTF-8. */
export const CSV_HEADER = `\ufeff${COLUMNS}\n`;

export function csvLine(grade: Grade): string {
  const { file, verdict, group, picture } = grade;
  const other = sameAs(grade);
  const same = { group: group?.number, "same as": other && nameOf(other) };
  return stringify([{ file, tour: verdict.index, ...cellsOf(verdict), ...same, picture }], {
    columns: COLUMNS.split(","),
    cast: { boolean: (value) => (value ? "yes" : "no") },
    escape_formulas: true,
    // Where semicolons or tabs divide cells, an unquoted one would begin a cell of its own.
    quoted_match: /[;\t\r]/,
  });
}

function cellsOf(verdict: Verdict): object {
  if ("error" in verdict) return { verdict: "unreadable", message: verdict.error };
  const { valid, closed, board, problem, readAs, stats } = verdict;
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
