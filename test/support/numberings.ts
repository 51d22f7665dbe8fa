import { freeSquares } from "./brute-force.js";
import { movesOf } from "./pieces.js";

/** Every numbering of a board that is a tour and fits the clues, by plain recursion, in reading order. */
export function numberings({ board, closed, clues }) {
  const squares = freeSquares(board);
  const moves = movesOf(board.piece.leaps);
  const isMove = (a, b) => moves.some(([dx, dy]) => a.x + dx === b.x && a.y + dy === b.y);
  const neighbours = new Map(
    squares.map((from) => [from, squares.filter((to) => isMove(from, to))]),
  );
  const fits = ({ x, y }, step) =>
    clues.every((clue) => (clue.step === step) === (clue.square.x === x && clue.square.y === y));
  const found = [];
  const path = [];
  function visit(square) {
    if (path.includes(square) || !fits(square, path.length + 1)) return;
    path.push(square);
    if (path.length < squares.length) neighbours.get(square).forEach(visit);
    else if (!closed || isMove(square, path[0])) found.push([...path]);
    path.pop();
  }
  squares.forEach(visit);
  return found;
}
