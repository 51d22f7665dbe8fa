// Confirms with clingo the hard boards that are recorded as having no tour.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

function hasClosedTour(diagram) {
  const input = diagram
    .split("\n")
    .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "." ? `free((${x},${y})).` : [])))
    .join("\n");
  const args = ["--quiet", "--time-limit=600", "test/exhaustive/closed-tour.lp", "-"];
  const { stdout, stderr, error } = spawnSync("clingo", args, { input, encoding: "utf8" });
  assert(!error, "clingo was not found: put it on PATH, or `apt-get install gringo`.");
  const [verdict] = /^(UN)?SATISFIABLE$/m.exec(stdout) ?? assert.fail(stdout + stderr);
  return verdict === "SATISFIABLE";
}

// The rules themselves are held to Schwenk's theorem (1991).
for (const [width, height, isToured] of [
  [3, 8, false],
  [4, 5, false],
  [10, 3, true],
  [5, 6, true],
  [6, 6, true],
]) {
  assert.equal(hasClosedTour(`${".".repeat(width)}\n`.repeat(height)), isToured);
}

const boards = JSON.parse(readFileSync("test/reference/hard-boards.json", "utf8"));
const untoured = boards.filter(({ tourExists }) => !tourExists);
for (const { input } of untoured) {
  assert(input.closed);
  assert.equal(hasClosedTour(input.board.diagram), false);
}
console.log(`clingo agrees that ${untoured.length} hard boards have no closed tour.`);
