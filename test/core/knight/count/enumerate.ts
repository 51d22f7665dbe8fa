import { freeSquares } from "../../../support/brute-force.js";

export function isJump({ piece }, a, b) {
  const [across, up] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const [least, most] = [Math.min(across, up), Math.max(across, up)];
  return piece.leaps.some(([short, long]) => short === least && long === most);
}

export const same = (a, b) => a.x === b.x && a.y === b.y;

/** Every numbering of the free squares that is a tour, as a list of squares. It stops once it has more than `most`. */
export function allTours(board, most = Number.POSITIVE_INFINITY) {
  const squares = freeSquares(board);
  const neighbours = new Map(squares.map((a) => [a, squares.filter((b) => isJump(board, a, b))]));
  const tours = [];
  const path = new Set();
  function visit(square) {
    if (path.has(square) || tours.length > most) return;
    path.add(square);
    if (path.size === squares.length) tours.push([...path]);
    else neighbours.get(square).forEach(visit);
    path.delete(square);
  }
  squares.forEach(visit);
  return tours;
}

/** The answer to a request, by picking out the tours that meet it and merging equal ones. */
export function countAmong(tours, { board, closed, start, end }) {
  const meeting = tours.filter(
    (tour) =>
      (!start || same(tour[0], start)) &&
      (!end || same(tour.at(-1), end)) &&
      (!closed || isJump(board, tour[0], tour.at(-1))),
  );
  const spell = (tour) => {
    const names = tour.map(({ x, y }) => `${x},${y}`);
    const first = closed ? names.indexOf(names.toSorted()[0]) : 0;
    return [...names.slice(first), ...names.slice(0, first)].join(" ");
  };
  const distinct = (name) => BigInt(new Set(meeting.map(name)).size);
  return {
    outcome: "COUNTED",
    directed: distinct(spell),
    undirected: distinct((tour) => [spell(tour), spell(tour.toReversed())].sort()[0]),
  };
}
