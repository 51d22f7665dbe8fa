// A puzzle on paper: a heading, the grid and the rules. Squares are white and holes only crossed out,
// to save ink and leave room for a pencil.
import { numeral } from "../../common/words.js";
import { type Board, freeSquareCount, isFree, isPlain } from "../board/board.js";
import { aPiece, describeLeaps } from "../board/piece.js";
import type { Puzzle } from "../clues/clue.js";
import type { Difficulty } from "../input.js";
import { type Sheet, type Stroke, type Words, wrapped } from "../picture/sheet.js";
import type { Rgb } from "../picture/step-colours.js";
import { puzzleCells } from "./text.js";

export interface Heading {
  readonly difficulty?: Difficulty;
  /** Its place in a batch. */
  readonly number?: number;
}

// In CSS pixels. A sheet fits within the margins of A4 and of Letter.
const GRID = { width: 640, height: 720 };
const LARGEST_CELL = 80;
const MARGIN = 16;
const HEADING_SIZE = 22;
const RULES_SIZE = 15;
const LINE_HEIGHT = 21;
const LINE_LENGTH = 76;
/** A board that would have smaller squares than this gets a larger sheet. */
const SMALLEST_CELL = 28;

/** From black, 0, to white, 255. */
const grey = (level: number): Rgb => [level, level, level];
const GREY = { ink: grey(0), pencil: grey(70), line: grey(110), faint: grey(190) };

/** With `filled`, which has every number, it is the sheet of the solution. */
export function layOut(puzzle: Puzzle, { difficulty, number }: Heading, filled?: Puzzle): Sheet {
  const { board } = puzzle;
  const fitting = Math.min(LARGEST_CELL, GRID.width / board.width, GRID.height / board.height);
  const cell = Math.floor(Math.max(fitting, SMALLEST_CELL));
  const width = Math.max(GRID.width, board.width * cell) + 2 * MARGIN;
  const left = Math.floor((width - board.width * cell) / 2);
  const top = 2 * MARGIN + HEADING_SIZE;
  const bottom = top + board.height * cell;

  const name = [filled ? "Solution" : "Puzzle", number].join(" ").trim();
  const title = difficulty ? `${name} (${difficulty.toLowerCase()})` : name;
  const rules = wrapped(rulesOf(puzzle), LINE_LENGTH);
  const centred = (text: string, y: number, size: number, isBold = false): Words => ({
    text,
    centre: { x: width / 2, y },
    size,
    isBold,
    colour: GREY.ink,
  });

  const size = cell * Math.min(0.52, 1.35 / String(freeSquareCount(board)).length);
  const given = puzzleCells(puzzle);
  const numbers = puzzleCells(filled ?? puzzle).flatMap((row, down) =>
    row.flatMap((text, across): Words[] => {
      const centre = { x: left + (across + 0.5) * cell, y: top + (down + 0.5) * cell };
      const isBold = given[down][across] === text;
      return Number(text)
        ? [{ text, centre, size, isBold, colour: isBold ? GREY.ink : GREY.pencil }]
        : [];
    }),
  );
  return {
    title,
    width,
    height: bottom + 2 * MARGIN + rules.length * LINE_HEIGHT,
    strokes: gridStrokes(board, cell, left, bottom),
    words: [
      centred(title, MARGIN + HEADING_SIZE / 2, HEADING_SIZE, true),
      ...numbers,
      ...rules.map((line, i) =>
        centred(line, bottom + MARGIN + (i + 0.5) * LINE_HEIGHT, RULES_SIZE),
      ),
    ],
  };
}

function rulesOf({ board, closed }: Puzzle): string {
  const squares = isPlain(board) ? "the squares" : "the squares that are not crossed out";
  const ending = closed ? " The last is a move from the first." : "";
  return `Number ${squares} from 1 to ${numeral(freeSquareCount(board))}, so that each is ${aPiece(board.piece)}’s move from the one before: ${describeLeaps(board.piece)}.${ending}`;
}

/** The faint lines come first, so that the outline of the free squares lies on top. */
function gridStrokes(board: Board, cell: number, left: number, bottom: number): Stroke[] {
  const scale = Math.min(1, cell / 40);
  // By how many of the squares beside it are free.
  const pens = [
    { width: 0.75 * scale, colour: GREY.faint },
    { width: 2.5 * scale, colour: GREY.ink },
    { width: scale, colour: GREY.line },
  ];
  const corner = (x: number, y: number): Stroke["from"] => ({
    x: left + x * cell,
    y: bottom - y * cell,
  });
  const free = (x: number, y: number): number => Number(isFree(board, { x, y }));
  const strokes: Stroke[] = [];
  for (let y = 0; y <= board.height; y++) {
    for (let x = 0; x <= board.width; x++) {
      const from = corner(x, y);
      if (y > 0) strokes.push({ from, to: corner(x, y - 1), ...pens[free(x, y) + free(x + 1, y)] });
      if (x > 0) strokes.push({ from, to: corner(x - 1, y), ...pens[free(x, y) + free(x, y + 1)] });
      if (x === 0 || y === 0 || free(x, y)) continue;
      strokes.push({ from, to: corner(x - 1, y - 1), ...pens[0] });
      strokes.push({ from: corner(x - 1, y), to: corner(x, y - 1), ...pens[0] });
    }
  }
  return strokes.sort((a, b) => b.colour[0] - a.colour[0]);
}
