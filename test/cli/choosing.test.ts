import { expect, test } from "vitest";
import { findTour } from "../../src/core/index.js";
import { rectangle } from "../../src/core/knight/board/board.js";
import { statsByHand } from "../support/drawings.js";
import { run } from "./support.js";

test("the command and the library give the same symmetric tour with few crossings", () => {
  const input = { board: { width: 10 }, closed: true };
  const choice = { symmetry: "QUARTER_TURN", minimize: "CROSSINGS", effort: 1 };
  const [plain, chosen] = [input, { ...input, ...choice }].map((request) => [
    ...findTour(request).tour.squares(),
  ]);
  const options = "--symmetry quarter-turn --minimize crossings --effort 1";
  expect(run(`tour -s 10 -c ${options} -f moves`).stdout).toBe(
    chosen.map(({ name }) => `${name}\n`).join(""),
  );
  const [before, after] = [plain, chosen].map((tour) => statsByHand(rectangle(10, 10), tour));
  expect(after.symmetries).toContain("QUARTER_TURN");
  expect(after.crossings).toBeLessThan(before.crossings);
});

test.each([
  ["--symmetry quarter-turn", 1, /quarter turn/],
  ["--magic --size 6", 1, /Jelliss/],
  ["--magic --symmetry mirror", 2, /--symmetry and --magic/],
  ["--magic --all", 2, /--magic/],
  ["--symmetry round", 2, /--symmetry.*round/],
  ["--symmetry mirror --strategy warnsdorff", 2, /WARNSDORFF and --symmetry/],
  ["--minimize turns --effort 1001", 2, /--effort.*1,?001/],
  ["--minimize turns -s 1000", 2, /--minimize/],
])("tour %s ends with code %i and says why", (args, code, message) => {
  expect(run(`tour ${args}`)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
});
