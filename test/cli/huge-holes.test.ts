import { expect, test } from "vitest";
import { findTour } from "../../src/core/index.js";
import { shell } from "./support.js";

test("2001×2001 without a corner has a closed tour, which check accepts", () => {
  const line = "knightroute tour -s 2001 --blocked a1 -c -o t.json && knightroute check t.json";
  expect(shell(line)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /valid closed tour of 4,004,000 squares on the 2001×2001 board with 1 hole/,
    ),
  });
});

test("the library tours 10^15 squares round holes", () => {
  const { tour } = findTour({
    board: { width: 1e9, height: 1e6, blocked: ["b3", "e5"] },
    start: "a1",
  });
  expect([tour.length, tour.stepAt("b3"), tour.squareAt(2).name]).toEqual([1e15 - 2, null, "c2"]);
});
