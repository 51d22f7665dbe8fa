// Reads a diagram of a board: takes off any labels and frame, finds the squares as the cells of a
// matrix or as the characters of a picture, and sorts them into free and blocked.

import { badInput } from "../../common/refusal.js";
import { counted, quote } from "../../common/words.js";
import type { CoreLimits } from "../limits.js";
import { area, type Board, rectangle } from "./board.js";
import { type CellRow, findCells } from "./diagram-cells.js";
import { type Axis, type Labels, takeLabels } from "./diagram-labels.js";
import { code, type IsFree, linesOf, textOf } from "./diagram-lines.js";
import { findPicture, type GapRule, type Picture } from "./diagram-picture.js";
import { mayHoldWriting } from "./diagram-writing.js";
import { boardOfMask } from "./holes.js";
import { checkSearchSize } from "./search-size.js";

const USUAL_FREE = ".KNS";
const USUAL_BLOCKED = code("#");
/** A byte-order mark, and the selectors that choose how an emoji is drawn. */
const INVISIBLE = /\ufeff|\ufe0e|\ufe0f/g;
/** Without one of these a diagram has no labels, frame or cells, and need not be cut into lines. */
const DECORATION = /[[{(,;|│┃║`\t2]|a\s*b|b\s*a|\d\.0|-\d/i;
const WORK_PER_DECORATED_CHARACTER = 4;
const WORK_PER_LINE = 120;
const FILL_GAPS =
  'space all rows alike and mark blocked squares with "#", or give `freeSymbols` to have gaps count as blocked';
const LEAVE_OUT_WRITING =
  'leave out any caption or size, write one symbol for each square, space all rows alike, and fill gaps with "#"';

type Drawing = Picture & Labels;

export function readDiagram(
  diagram: string,
  freeSymbols: string | undefined,
  limits: CoreLimits,
): Board {
  const free = readFreeSymbols(freeSymbols);
  const text = diagram.replace(INVISIBLE, "").replaceAll("\r\n", "\n");
  const isFree: IsFree = (symbol) => symbol.length <= 2 && free.has(code(symbol));
  const gaps: GapRule = (symbols) => {
    if (freeSymbols === undefined) return FILL_GAPS;
    return mayHoldWriting(symbols, free) ? LEAVE_OUT_WRITING : null;
  };
  const picture = findDrawing(text, isFree, gaps, limits);
  const { width, height, ranks, files } = picture;
  checkSearchSize(picture, limits, "a diagram");
  // Short rows and blank lines stand for squares that have no character.
  limits.monitor?.charge(Math.max(0, area(picture) - diagram.length));

  const mask = new Uint8Array(width * height).fill(1);
  picture.forEachSquare((symbol, row, column) => {
    if (free.has(symbol)) {
      const y = ranks?.isReversed ? row : height - 1 - row;
      mask[y * width + (files?.isReversed ? width - 1 - column : column)] = 0;
    } else if (freeSymbols === undefined && symbol !== USUAL_BLOCKED) {
      throw badInput(
        `${quote(String.fromCodePoint(symbol))} at ${picture.placeOf(row, column)} of \`diagram\` is not known: use "." for a free square and "#" for a blocked one, or list the free symbols in \`freeSymbols\`.`,
      );
    }
  });
  checkLabelCount(files, width, "file", "column");
  checkLabelCount(ranks, height, "rank", "row");
  if (freeSymbols !== undefined && !mask.includes(0)) {
    throw badInput(
      `No symbol of \`freeSymbols\`, ${quote(freeSymbols)}, is in the diagram ${quote(text.trim())}: list those that mark its free squares.`,
    );
  }
  return boardOfMask(rectangle(width, height), mask);
}

function readFreeSymbols(freeSymbols: string | undefined): Set<number> {
  const free = new Set(Array.from((freeSymbols ?? USUAL_FREE).replace(INVISIBLE, ""), code));
  if (free.size === 0) {
    throw badInput(
      '`freeSymbols` is empty: list the symbols that mark a free square, such as "0".',
    );
  }
  if (/\S[\s,]*\s\S/.test(freeSymbols?.slice(0, 100) ?? "")) {
    throw badInput(
      `\`freeSymbols\` is ${quote(freeSymbols)}: write the symbols with nothing between them, and put a space first if it too is free.`,
    );
  }
  return free;
}

function findDrawing(text: string, isFree: IsFree, gaps: GapRule, limits: CoreLimits): Drawing {
  if (!DECORATION.test(text)) return findPicture(text, isFree, gaps);
  limits.monitor?.charge(WORK_PER_DECORATED_CHARACTER * text.length);
  const lines = linesOf(text);
  checkSearchSize({ width: 1, height: lines.length }, limits, "a diagram");
  limits.monitor?.charge(WORK_PER_LINE * lines.length);
  const { rows, ranks, files } = takeLabels(lines, isFree);
  const cells = findCells(rows, isFree);
  if (cells) return { ...pictureOfCells(cells, isFree, gaps), ranks, files };
  if (rows === lines && !text.includes("```")) return findPicture(text, isFree, gaps);
  // Where every row has a label, a blank line or a rule between two of them is not a row.
  const packed = ranks ? rows.map((row, i) => ({ ...row, number: rows[0].number + i })) : rows;
  return { ...findPicture(textOf(packed), isFree, gaps), ranks, files };
}

function pictureOfCells(rows: readonly CellRow[], isFree: IsFree, gaps: GapRule): Picture {
  const remedy = gaps((visit) => {
    for (const { line, cells } of rows) {
      // Cells never touch, so their columns are two apart.
      for (let i = 0; i < cells.length; i++)
        if (cells[i] !== " " || isFree(" ")) visit(code(cells[i]), line, 2 * i);
    }
  });
  const gappy = remedy && !isFree(" ") && rows.find(({ cells }) => cells.includes(" "));
  if (gappy) throw badInput(`Line ${gappy.line} of \`diagram\` has an empty cell: ${remedy}.`);
  return {
    width: rows[0].cells.length,
    height: rows.length,
    placeOf: (row, column) => `row ${row + 1}, cell ${column + 1}`,
    forEachSquare(visit) {
      // The first character of -1 is its sign, so it is blocked even where 1 is free.
      for (const [row, { cells }] of rows.entries())
        for (let i = 0; i < cells.length; i++) visit(code(cells[i]), row, i);
    },
  };
}

function checkLabelCount(axis: Axis | undefined, found: number, label: string, line: string): void {
  if (!axis || axis.count === found) return;
  throw badInput(
    `\`diagram\` has labels for ${counted(axis.count, label)} but ${counted(found, line)} of squares: label each ${line} once, space all rows alike, and mark blocked squares with "#".`,
  );
}
