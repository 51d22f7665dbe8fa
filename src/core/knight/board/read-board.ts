import { badInput, limitExceeded } from "../../common/refusal.js";
import { listed, numeral, quote } from "../../common/words.js";
import type { BoardInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import {
  type AnyBoard,
  type Board,
  CHESSBOARD,
  INFINITE,
  indexOfSquare,
  MAX_SIDE,
  rectangle,
} from "./board.js";
import { readDiagram } from "./diagram.js";
import { readFen } from "./fen.js";
import { holeCount, withHoles } from "./holes.js";
import { readPiece } from "./read-piece.js";
import { checkSquareList, readSquareOn } from "./read-square.js";
import { checkHoleCount } from "./search-size.js";
import type { Square } from "./square.js";
import { boardTo, type Terrain } from "./terrain.js";

const WORK_PER_POSITION = 2000;

/** A square that a request names, unread, with the name of its argument. */
export type End = readonly [value: unknown, label: string];

/** The board of a route between two ends. Only a chess position depends on them. */
export function readBoard(
  input: BoardInput | null | undefined,
  limits: CoreLimits,
  first?: End,
  last?: End,
): AnyBoard {
  const terrain = readTerrains(input, limits)(first);
  const to = terrain.captures.length > 0 && chessSquare(last);
  return to ? boardTo(terrain, to) : terrain.board;
}

/** Reads a board once, for any number of starts. */
export function readTerrains(
  input: BoardInput | null | undefined,
  limits: CoreLimits,
): (first?: End) => Terrain {
  const board = input == null ? CHESSBOARD : readAllButPosition(input, limits);
  if (input?.fen == null) {
    const terrain = { board, captures: [] };
    return () => terrain;
  }
  const [fen, avoid] = [input.fen.trim(), input.avoidAttacksBy ?? undefined];
  const known = new Map<number | undefined, Terrain>();
  return (first) => {
    const start = chessSquare(first);
    const key = start && indexOfSquare(CHESSBOARD, start);
    if (!known.has(key)) {
      limits.monitor?.charge(WORK_PER_POSITION);
      known.set(key, readFen(fen, avoid, start, board as Board));
    }
    return known.get(key) as Terrain;
  };
}

function readAllButPosition(input: BoardInput, limits: CoreLimits): AnyBoard {
  checkCombination(input);
  const { width, height, blocked, diagram } = input;
  let board: AnyBoard = input.infinite ? INFINITE : CHESSBOARD;
  if (width != null) {
    board = rectangle(readSide(width, "width"), readSide(height ?? width, "height"));
  } else if (diagram != null) {
    board = readDiagram(diagram, input.freeSymbols ?? undefined, limits);
  }
  if (input.piece != null) board = { ...board, piece: readPiece(input.piece) };
  return blocked?.length ? withBlocked(board, blocked, limits) : board;
}

function chessSquare(end: End | undefined): Square | undefined {
  return end?.[0] == null ? undefined : readSquareOn(CHESSBOARD, ...end);
}

const SHAPES = ["width", "diagram", "fen", "infinite"] as const;
const COMPANIONS = [
  ["height", "width"],
  ["freeSymbols", "diagram"],
  ["avoidAttacksBy", "fen"],
] as const;

function checkCombination(input: BoardInput): void {
  const shapes = SHAPES.filter((name) => input[name] != null && input[name] !== false);
  if (shapes.length > 1) {
    const given = shapes.map((name) => `\`${name}: ${quote(input[name])}\``);
    throw badInput(`The board has ${listed(given)}: its shape comes from only one of them.`);
  }
  for (const [name, shape] of COMPANIONS) {
    if (input[name] == null || input[shape] != null) continue;
    throw badInput(
      `The board has \`${name}: ${quote(input[name])}\` but no \`${shape}\`: give both or neither.`,
    );
  }
}

function readSide(side: number, label: string): number {
  if (Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) return side;
  const refuse = side > MAX_SIDE ? limitExceeded : badInput;
  throw refuse(
    `The board's ${label} is ${quote(side)}: use a whole number from 1 to ${numeral(MAX_SIDE)}.`,
  );
}

function withBlocked(board: AnyBoard, values: readonly unknown[], limits: CoreLimits): AnyBoard {
  checkSquareList(values, "blocked");
  const squares = values.map((value, i) => readSquareOn(board, value, `blocked[${i}]`));
  const blocked = withHoles(board, squares);
  checkHoleCount(board, holeCount(blocked), limits, "blocked");
  return blocked;
}
