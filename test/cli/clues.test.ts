import { expect, test } from "vitest";
import { run, shell } from "./support.js";

test("a tour that is found with clues passes their check, and fails another's", () => {
  const checked = (clue) =>
    shell(`knightroute tour --clue 17=e4,20=5,5 --clue 41=b1 | knightroute check --clue ${clue}`);
  expect(checked("'17=e4 20=e5 41=2,1'").code).toBe(0);
  expect(checked("17=a1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Step 17 is on e4, and has to be on a1."),
  });
});

test.each([
  ["tour --clue e4", "Write a step and its square, as 17=e4"],
  ["count --clue 65=e4", "The step of --clue is 65"],
])("%s is bad input", (line, message) => {
  expect(run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
