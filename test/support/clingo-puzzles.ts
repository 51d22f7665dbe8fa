import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { movesOf } from "./pieces.js";

/**
 * What clingo makes of a grid with `.` for a blank and `#` for a hole: 0, 1 or 2 for several
 * solutions, and the milliseconds of CPU time that it reports for itself.
 */
export function askClingo(text, leaps, closed = false) {
  const rows = text.split("\n").map((row) => row.trim().split(/\s+/));
  const isFree = (x, y) => (rows[y]?.[x] ?? "#") !== "#";
  const facts = rows.flatMap((row, y) =>
    row.flatMap((cell, x) => {
      if (!isFree(x, y)) return [];
      const here = y * row.length + x;
      const moves = movesOf(leaps)
        .filter(([dx, dy]) => isFree(x + dx, y + dy))
        .map(([dx, dy]) => `move(${here},${here + dy * row.length + dx}).`);
      return [`free(${here}).`, ...moves, cell === "." ? "" : `clue(${here},${cell}).`];
    }),
  );
  const { stdout, error } = spawnSync(
    "clingo",
    ["--quiet", "--outf=2", "--models=2", "test/support/puzzle.lp", "-"],
    { input: [...facts, closed ? "closed." : ""].join("\n"), encoding: "utf8" },
  );
  assert(!error, "clingo was not found: put it on PATH, or `apt-get install gringo`.");
  const { Result, Models, Time } = JSON.parse(stdout);
  assert.match(Result, /SATISFIABLE$/);
  return { solutions: Models.Number, milliseconds: 1000 * Time.CPU };
}
