// Brute force on tours as lists of squares, sharing no method with the code under test.
import { holeSquares } from "../../src/core/knight/board/holes.js";

const keyOf = ({ x, y }) => `${x},${y}`;

export function isMove(a, b, { leaps } = { leaps: [[1, 2]] }) {
  const [across, up] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return leaps.some(
    ([short, long]) => short === Math.min(across, up) && long === Math.max(across, up),
  );
}

/** In reading order: the top row first. A closed tour is listed from the first free square. */
export function everyTour(board, { closed = false } = {}) {
  const holes = new Set(holeSquares(board).map(keyOf));
  const free = [];
  for (let y = board.height; y >= 1; y--) {
    for (let x = 1; x <= board.width; x++) if (!holes.has(keyOf({ x, y }))) free.push({ x, y });
  }
  const onward = free.map((from) =>
    [...free.keys()].filter((to) => isMove(from, free[to], board.piece)),
  );
  const [tours, path, isUsed] = [[], [], []];
  function visit(square) {
    path.push(free[square]);
    isUsed[square] = true;
    if (path.length === free.length && (!closed || isMove(path[0], free[square], board.piece)))
      tours.push([...path]);
    for (const next of onward[square]) if (!isUsed[next]) visit(next);
    isUsed[square] = false;
    path.pop();
  }
  for (const start of closed ? [0] : free.keys()) visit(start);
  return tours;
}

export function imagesOf({ width, height }, squares) {
  const [w, h] = [width + 1, height + 1];
  return [
    [null, false, (x, y) => [x, y]],
    ["HALF_TURN", false, (x, y) => [w - x, h - y]],
    ["QUARTER_TURN", true, (x, y) => [y, w - x]],
    ["QUARTER_TURN", true, (x, y) => [h - y, x]],
    ["MIRROR", false, (x, y) => [w - x, y]],
    ["MIRROR", false, (x, y) => [x, h - y]],
    ["DIAGONAL", true, (x, y) => [y, x]],
    ["DIAGONAL", true, (x, y) => [h - y, w - x]],
  ].map(([symmetry, swaps, map]) => ({
    symmetry,
    width: swaps ? height : width,
    height: swaps ? width : height,
    squares: squares.map(({ x, y }) => map(x, y)).map(([x, y]) => ({ x, y })),
  }));
}

function movesOf(squares, closed) {
  const all = squares.map((square, i) => [square, squares[(i + 1) % squares.length]]);
  return closed ? all : all.slice(0, -1);
}

export function drawingOf(squares, closed = isMove(squares[0], squares.at(-1))) {
  const lines = movesOf(squares, closed).map((ends) => ends.map(keyOf).sort().join("-"));
  return lines.sort().join(" ") || keyOf(squares[0]);
}

export function symmetriesByHand(
  board,
  squares,
  closed = isMove(squares[0], squares.at(-1), board.piece),
) {
  const drawing = drawingOf(squares, closed);
  const kept = imagesOf(board, squares).filter(
    (image) =>
      image.symmetry && image.width === board.width && drawingOf(image.squares, closed) === drawing,
  );
  return [...new Set(kept.map(({ symmetry }) => symmetry))];
}

export function statsByHand(board, squares) {
  const closed = isMove(squares[0], squares.at(-1), board.piece);
  const moves = movesOf(squares, closed);
  const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  let crossings = 0;
  for (let i = 0; i < moves.length; i++) {
    const [a, b] = moves[i];
    for (let j = 0; j < i; j++) {
      const [c, d] = moves[j];
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) crossings++;
    }
  }
  const directions = moves.map(([a, b]) => Math.atan2(b.y - a.y, b.x - a.x).toFixed(9));
  const turns = directions.filter((way, i) => (closed || i > 0) && way !== directions.at(i - 1));
  const hasOneSum = (axis) => {
    const sums = new Map();
    for (const [i, square] of squares.entries())
      sums.set(square[axis], (sums.get(square[axis]) ?? 0) + i + 1);
    return new Set(sums.values()).size === 1;
  };
  const magic = squares.length === board.width * board.height && hasOneSum("x") && hasOneSum("y");
  return { turns: turns.length, crossings, symmetries: symmetriesByHand(board, squares), magic };
}
