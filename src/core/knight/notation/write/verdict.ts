import { encode } from "fast-png";
import { badInput, limitExceeded } from "../../../common/refusal.js";
import { numeral } from "../../../common/words.js";
import { area, describeSize } from "../../board/board.js";
import { layOutFault } from "../../picture/fault.js";
import { sheetPixels, sheetSvg } from "../../picture/sheet.js";
import type { Verdict } from "../read/walk.js";
import { FILE_FORMATS, type PictureFormat } from "./format-table.js";
import { writeTour } from "./formats.js";

/** Pixels to one of CSS. */
const SCREEN_SCALE = 2;

/** A valid tour is drawn like any other, and a faulty one with its problem marked. */
export function writeVerdict(format: PictureFormat, verdict: Verdict): Uint8Array {
  if (verdict.valid) return [...writeTour(format, verdict)][0];
  if (format === "GIF") throw badInput("A GIF shows only a valid tour: use SVG or PNG.");
  const { board } = verdict;
  const { maxSquares } = FILE_FORMATS.SVG;
  if (area(board) > maxSquares) {
    throw limitExceeded(
      `A fault is drawn on up to ${numeral(maxSquares)} squares, and the ${describeSize(board)} board has more: go by the step and the square that its problem names.`,
    );
  }
  const sheet = layOutFault(verdict);
  return format === "SVG"
    ? new TextEncoder().encode(sheetSvg(sheet))
    : encode({ ...sheetPixels(sheet, undefined, SCREEN_SCALE), channels: 4 });
}
