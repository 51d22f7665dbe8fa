import { area, type Board, isPlain } from "../../board/board.js";
import { holeCount, holeMask, holeSquares } from "../../board/holes.js";
import { isKnight } from "../../board/piece.js";
import { readPiece } from "../../board/read-piece.js";
import type { Square } from "../../board/square.js";
import type { BoardInput } from "../../input.js";
import type { Monitor } from "../../monitor.js";
import { writeFormula } from "../../route/formula.js";
import type { Route } from "../../route/route.js";
import { DOWNLOAD_FORMAT, DOWNLOAD_VERSIONS } from "./format-table.js";

const SHORTEST_PAIR = "[1,1],".length;
/** A board with many holes is written as a diagram, so the work never exceeds its area. */
const WORK_PER_HOLE = 32;

export function* writeJson(
  board: Board,
  { start, rule }: Route,
  monitor?: Monitor,
): Generator<Uint8Array> {
  monitor?.charge(Math.min(area(board), WORK_PER_HOLE * holeCount(board)));
  yield new TextEncoder().encode(downloadText(shortestInput(board), start, writeFormula(rule)));
}

export function downloadText(board: BoardInput, { x, y }: Square, formula: string): string {
  const version = DOWNLOAD_VERSIONS[isKnight(readPiece(board.piece)) ? "knight" : "anyPiece"];
  return `${JSON.stringify({ format: DOWNLOAD_FORMAT, version, board, start: [x, y], formula })}\n`;
}

/** The board as the input that takes the fewest characters of JSON. */
export function shortestInput(board: Board): BoardInput {
  const { piece } = board;
  return {
    ...shortestShape(board),
    ...(isKnight(piece) ? {} : { piece: piece.name ?? piece.leaps }),
  };
}

function shortestShape(board: Board): BoardInput {
  const { width, height } = board;
  if (isPlain(board)) return { width, height };
  // In JSON a line break takes two characters.
  const diagramLength = '{"diagram":""}'.length + area(board) + 2 * (height - 1);
  if (holeCount(board) * SHORTEST_PAIR < diagramLength) {
    const input = { width, height, blocked: holeSquares(board).map(({ x, y }) => [x, y] as const) };
    if (JSON.stringify(input).length <= diagramLength) return input;
  }
  return { diagram: diagramOf(board) };
}

function diagramOf(board: Board): string {
  const { width, height } = board;
  const text = new TextDecoder().decode(holeMask(board).map((mark) => ".#".charCodeAt(mark)));
  const rows = Array.from({ length: height }, (_, row) =>
    text.slice(row * width, (row + 1) * width),
  );
  return rows.reverse().join("\n");
}
