// Made puzzles, as spreadsheets and editors save them, are read rightly or refused.
import { expect, test } from "vitest";
import { Refusal } from "../../../../src/core/common/refusal.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import {
  makePuzzle,
  puzzleText,
  readPuzzle,
  readPuzzleRequest,
} from "../../../../src/core/puzzles.js";

const BOARDS = [
  { width: 5, height: 5, piece: "knight" },
  { width: 6, height: 5, piece: "knight" },
  { width: 5, height: 6, piece: "king" },
  { width: 4, height: 4, piece: "king", blocked: ["b2"] },
  { width: 6, height: 6, piece: "wazir" },
  { width: 4, height: 5, piece: "wazir" },
  { width: 4, height: 3, piece: "wazir" },
];
const PUZZLES = BOARDS.flatMap((board) =>
  Array.from({ length: 30 }, (_, seed) => {
    const request = readPuzzleRequest({ board, seed, difficulty: "EASY" }, DEFAULT_CORE_LIMITS);
    return { board, clean: puzzleText(makePuzzle(request, { timeLimitSeconds: 100 }).puzzle) };
  }),
);

const usedBy = (row) => row.findLastIndex(Boolean) + 1;
const used = (rows) =>
  rows
    .slice(0, rows.findLastIndex(usedBy) + 1)
    .map((row) => row.slice(0, Math.max(...rows.map(usedBy))));
const moved = (rows, down, right) =>
  [...Array(down).fill(rows[0].map(() => "")), ...rows].map((row) => [
    ...Array(right).fill(""),
    ...row,
  ]);
const joined = (rows, separator = ",") => rows.map((row) => row.join(separator)).join("\n");
const barred = (rows, blank) =>
  rows.map((row) => `| ${row.map((cell) => cell || blank).join(" | ")} |`);
const ragged = (rows) => used(rows).map((row) => row.slice(0, usedBy(row)));

/** Each with the least share that has to be read when its size is given. */
const FORMS = [
  ["whole CSV", 0.99, joined],
  ["CSV of the used cells", 0.5, (rows) => joined(used(rows))],
  ["CSV with short rows", 0.5, (rows) => joined(ragged(rows))],
  ["CSV under a title", 0.5, (rows) => `Title\n${joined(used(rows))}`],
  ["CSV at B2", 0.2, (rows) => joined(used(moved(rows, 1, 1)))],
  ["CSV at A2", 0.2, (rows) => joined(used(moved(rows, 1, 0)))],
  ["CSV at C1", 0.2, (rows) => joined(used(moved(rows, 0, 2)))],
  ["trimmed tabs", 0.1, (rows) => joined(rows, "\t").trim()],
  ["tabs with short rows", 0.05, (rows) => joined(ragged(rows), "\t").trim()],
  ["dashes between bars", 0.8, (rows) => barred(rows, "-").join("\n")],
  [
    "Markdown with an empty heading",
    0.8,
    (rows) =>
      barred(moved(rows, 1, 0), "")
        .toSpliced(1, 0, `${"|---".repeat(rows[0].length)}|`)
        .join("\n"),
  ],
];

test.each(FORMS)("%s is never misread", (form, least, save) => {
  const [unsized, sized] = [false, true].map((isSized) => {
    const tally = { right: 0, misread: [] };
    for (const { board, clean } of PUZZLES) {
      const rows = clean.split("\n").map((line) =>
        line
          .trim()
          .split(/ +/)
          .map((cell) => cell.replace(".", "")),
      );
      const input = { text: save(rows), board: isSized ? board : { piece: board.piece } };
      // A margin that just makes up for lost last lines gives the whole file of another puzzle.
      const cells = input.text.split(/[,\n]/).length;
      if (form.startsWith("CSV at") && cells === board.width * board.height) continue;
      try {
        if (puzzleText(readPuzzle(input, DEFAULT_CORE_LIMITS)) === clean) tally.right++;
        else tally.misread.push(input);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return tally;
  });
  expect([...unsized.misread, ...sized.misread]).toEqual([]);
  expect(sized.right).toBeGreaterThan(least * PUZZLES.length);
});
