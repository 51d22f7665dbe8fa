import { area, type Board, isPlain, squareOfIndex } from "../../board/board.js";
import type { BoardInput } from "../../board/read-board.js";
import { writeFormula } from "../../route/formula.js";
import type { Route } from "../../route/route.js";

/** The characters of `[1,1],`. */
const SHORTEST_PAIR = 6;

export function* writeJson(board: Board, { start, rule }: Route): Generator<Uint8Array> {
  const file = {
    format: "knightroute-tour",
    version: 1,
    board: shortestInput(board),
    start: [start.x, start.y],
    formula: writeFormula(rule),
  };
  yield new TextEncoder().encode(`${JSON.stringify(file)}\n`);
}

function shortestInput(board: Board): BoardInput {
  const { width, height } = board;
  if (isPlain(board)) return { width, height };
  // In JSON a line break takes two characters.
  const diagramLength = '{"diagram":""}'.length + area(board) + 2 * (height - 1);
  if (board.blocked.length * SHORTEST_PAIR < diagramLength) {
    const squares = Array.from(board.blocked, (index) => squareOfIndex(board, index));
    const input = { width, height, blocked: squares.map(({ x, y }) => [x, y]) };
    if (JSON.stringify(input).length <= diagramLength) return input;
  }
  return { diagram: diagramOf(board) };
}

function diagramOf({ width, height, blocked }: Board): string {
  const symbols = new Uint8Array(width * height).fill(".".charCodeAt(0));
  for (const index of blocked) symbols[index] = "#".charCodeAt(0);
  const text = new TextDecoder().decode(symbols);
  const rows = Array.from({ length: height }, (_, row) =>
    text.slice(row * width, (row + 1) * width),
  );
  return rows.reverse().join("\n");
}
