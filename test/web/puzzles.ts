// Reading and playing the Puzzle view's board, as a person would.
import { expect } from "vitest";

/** A 4×3 board has two knight's tours from a3, and only this one ends on a2. */
export const SOLUTION = ["1 4 7 10", "12 9 2 5", "3 6 11 8"];
export const CLUES = ["1 . . .", "12 . . 5", ". . . ."];
export const SMALL = "#/puzzle?width=4&height=3&given=a3.1-d2.5-a2.12";
/** The squares of the missing numbers, in order. */
export const MISSING = ["c2", "a1", "b3", "b1", "c3", "d1", "b2", "d3", "c1"];

export const cell = (page, name) => page.locator(`[role=grid] button[aria-label^="${name},"]`);

export async function choose(page, ...names) {
  for (const name of names) await cell(page, name).click();
}

/** Top row first, with the numbers that can be seen. */
export const rowsOf = (page) =>
  page.locator("[role=grid] tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("button")]
        .map(({ ariaLabel, firstChild: face }) => {
          if (ariaLabel.includes("hole")) return "#";
          return (face.checkVisibility({ visibilityProperty: true }) && face.textContent) || ".";
        })
        .join(" "),
    ),
  );

export const expectRows = (page, rows) => expect.poll(() => rowsOf(page)).toEqual(rows);

/** The squares of which a screen reader says this. */
export const expectSquares = (page, trait, names) =>
  expect
    .poll(() =>
      page
        .locator(`[role=grid] button[aria-label*="${trait}"]`)
        .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(",")[0]).sort()),
    )
    .toEqual(names);

/** The title names the difficulty once the solver has found the only solution. */
export const graded = (page, difficulty = /Easy|Medium|Hard/) =>
  page.locator(".puzzle-title").getByText(difficulty).waitFor();
