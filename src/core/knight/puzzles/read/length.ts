import { limitExceeded } from "../../../common/refusal.js";
import { numeral } from "../../../common/words.js";

/** Room for the largest puzzle in a box or as indented JSON, with every number given. */
export const MAX_CHARACTERS = 400_000;
export const MAX_GRID_LINES = 10_000;

export function checkLength(count: number, most: number, unit: string): void {
  if (count <= most) return;
  throw limitExceeded(
    `The text has ${numeral(count)} ${unit}, and a puzzle may have ${numeral(most)} at most: give its grid alone.`,
  );
}
