// Reads a picture of a board in two passes. The first finds where its symbols lie, which settles the
// indentation, the spacing and the size; the second reads them. Blanks are never visited, so line
// ends, surrounding blank lines and trailing spaces need no cases of their own.

import { badInput } from "../../common/refusal.js";
import { counted } from "../../common/words.js";
import type { Size } from "./board.js";
import { code, commonest, type IsFree } from "./diagram-lines.js";
import type { Symbols } from "./diagram-writing.js";

/** Null if gaps among these symbols are blocked squares, and otherwise what to do about one. */
export type GapRule = (forEachSymbol: Symbols) => string | null;

interface Layout extends Size {
  readonly firstLine: number;
  readonly firstColumn: number;
  /** Columns of text from one square to the next. */
  readonly stride: number;
}

export interface Picture extends Size {
  /** Visits each symbol with its row and column, from 0 at the top left. */
  readonly forEachSquare: (visit: (symbol: number, row: number, column: number) => void) => void;
  /** Where a square is in the text, for a message. */
  readonly placeOf: (row: number, column: number) => string;
}

const [LINE_FEED, CARRIAGE_RETURN] = [code("\n"), code("\r")];
const BLANKS = [" ", "\t", "\u00a0"];

/** A row with a gap is refused once its symbols have been visited, unless gaps are squares. */
export function findPicture(text: string, isFree: IsFree, gaps: GapRule): Picture {
  const forEachSymbol = symbolsOf(text, BLANKS.filter((blank) => !isFree(blank)).map(code));
  const remedy = gaps(forEachSymbol);
  const layout = measure(forEachSymbol, remedy === null);
  const { width, height, firstLine, firstColumn, stride } = layout;
  return {
    width,
    height,
    placeOf: (row, column) => `line ${firstLine + row}, column ${firstColumn + column * stride}`,
    forEachSquare(visit) {
      let symbols = 0;
      forEachSymbol((symbol, line, column) => {
        symbols++;
        visit(symbol, line - firstLine, (column - firstColumn) / stride);
      });
      if (remedy === null || symbols === width * height) return;
      throw badInput(`${describeOddLine(forEachSymbol, layout)}: ${remedy}.`);
    },
  };
}

function symbolsOf(text: string, blanks: readonly number[]): Symbols {
  return (visit) => {
    for (let i = 0, line = 1, column = 0; i < text.length; i++) {
      const symbol = text.codePointAt(i) as number;
      if (symbol > 0xffff) i++;
      column++;
      if (symbol === LINE_FEED || symbol === CARRIAGE_RETURN) {
        line++;
        column = 0;
      } else if (!blanks.includes(symbol)) visit(symbol, line, column);
    }
  };
}

function measure(forEachSymbol: Symbols, gapsAreSquares: boolean): Layout {
  let [firstLine, lastLine, firstColumn, lastColumn, spacing] = [0, 0, 0, 0, 0];
  forEachSymbol((_symbol, line, column) => {
    if (firstLine === 0) [firstLine, firstColumn] = [line, column];
    if (spacing !== 1) spacing = greatestCommonDivisor(spacing, Math.abs(column - firstColumn));
    lastLine = line;
    firstColumn = Math.min(firstColumn, column);
    lastColumn = Math.max(lastColumn, column);
  });
  if (firstLine === 0) {
    throw badInput('`diagram` is blank: draw one row a line, with "." free and "#" blocked.');
  }
  // Where a gap is a blocked square, "0   0" is three squares: an even spacing is read as 2.
  const stride = gapsAreSquares && spacing % 2 === 0 ? 2 : Math.max(spacing, 1);
  const width = (lastColumn - firstColumn) / stride + 1;
  return { width, height: lastLine - firstLine + 1, firstLine, firstColumn, stride };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The first line that is unlike most: in how many symbols it has, or in where they stand. */
function describeOddLine(forEachSymbol: Symbols, { height, firstLine }: Layout): string {
  const counts = new Float64Array(height);
  const columnSums = new Float64Array(height);
  forEachSymbol((_symbol, line, column) => {
    counts[line - firstLine]++;
    columnSums[line - firstLine] += column;
  });
  const [count, sum] = [commonest(counts), commonest(columnSums)];
  const odd = Math.max(
    0,
    counts.findIndex((each, i) => each !== count || columnSums[i] !== sum),
  );
  const fault =
    counts[odd] === count
      ? "has a gap, or does not line up with the others"
      : `has ${counted(counts[odd], "square")} where line ${firstLine + counts.indexOf(count)} has ${count}`;
  return `Line ${firstLine + odd} of \`diagram\` ${fault}`;
}
