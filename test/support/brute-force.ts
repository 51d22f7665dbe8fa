// Slow, plain answers to compare the product with. They ask it only which squares are blocked,
// and which digit a move has.

import { KNIGHT } from "../../src/core/knight/board/piece.js";
import { blockedIndices } from "./holey-boards.js";
import { movesOf } from "./pieces.js";

/** The free squares in reading order. */
export function freeSquares(board) {
  const { width, height } = board;
  const blocked = new Set(blockedIndices(board));
  const squares = [];
  for (let y = height; y >= 1; y--) {
    for (let x = 1; x <= width; x++) {
      if (!blocked.has((y - 1) * width + x - 1)) squares.push({ x, y });
    }
  }
  return squares;
}

function graphOf(board) {
  const squares = freeSquares(board);
  const places = new Map(squares.map(({ x, y }, place) => [`${x},${y}`, place]));
  const jumps = movesOf(board.piece.leaps);
  const neighbours = squares.map(({ x, y }) =>
    jumps.flatMap(([dx, dy]) => places.get(`${x + dx},${y + dy}`) ?? []),
  );
  return { squares, neighbours, placeOf: ({ x, y }) => places.get(`${x},${y}`) };
}

/** Every ordered pair of free squares with its fewest moves, or null, by breadth-first search. */
export function* allDistances(board) {
  const { squares, neighbours } = graphOf(board);
  for (const [source, from] of squares.entries()) {
    const distances = new Map([[source, 0]]);
    for (const [place, distance] of distances) {
      for (const next of neighbours[place]) {
        if (!distances.has(next)) distances.set(next, distance + 1);
      }
    }
    for (const [place, to] of squares.entries()) {
      yield { from, to, distance: distances.get(place) ?? null };
    }
  }
}

/** The squares that a request's prefix has visited, its start included. */
function playedSquares({ board, start, prefix }) {
  const played = prefix ? [start] : [];
  for (const digit of prefix ?? []) {
    const [dx, dy] = [board.piece.dx[digit], board.piece.dy[digit]];
    played.push({ x: played.at(-1).x + dx, y: played.at(-1).y + dy });
  }
  return played;
}

/** The `start` and `prefix` of a request that has played these squares. */
export function prefixOf(squares, { dx, dy } = KNIGHT) {
  const prefix = Uint8Array.from(squares.slice(1), ({ x, y }, step) =>
    dx.findIndex((across, i) => squares[step].x + across === x && squares[step].y + dy[i] === y),
  );
  return { start: squares[0], prefix };
}

/** Up to `length` squares of a walk from a random free square that repeats none. */
export function randomWalk(random, board, length) {
  const { squares, neighbours } = graphOf(board);
  const path = new Set();
  let options = [...squares.keys()];
  while (options.length > 0 && path.size < length) {
    const place = options[random() % options.length];
    path.add(place);
    options = neighbours[place].filter((next) => !path.has(next));
  }
  return [...path].map((place) => squares[place]);
}

/** The squares of the first tour in reading order, or null, by recursion with no pruning. */
export function firstTour({ board, closed, start, end, prefix }) {
  const { squares, neighbours, placeOf } = graphOf(board);
  const played = playedSquares({ board, start, prefix }).map(placeOf);
  const last = end && placeOf(end);
  const path = [];
  const visited = squares.map(() => false);

  function isFinished(place) {
    return (!end || place === last) && (!closed || neighbours[place].includes(path[0]));
  }

  function visit(place) {
    if (visited[place] || place !== (played[path.length] ?? place)) return false;
    visited[place] = true;
    path.push(place);
    if (path.length === squares.length ? isFinished(place) : neighbours[place].some(visit)) {
      return true;
    }
    visited[place] = false;
    path.pop();
    return false;
  }

  const starts = start ? [placeOf(start)] : [...squares.keys()];
  return starts.some(visit) ? path.map((place) => squares[place]) : null;
}

/**
 * The squares of every tour in reading order. A loop with neither end given starts on the first free
 * square. The recursion passes over a move only if that leaves a square with too few neighbours.
 */
export function everyTour({ board, closed, start, end, prefix }) {
  const { squares, neighbours, placeOf } = graphOf(board);
  const played = playedSquares({ board, start, prefix }).map(placeOf);
  const last = end && placeOf(end);
  const path = new Int32Array(squares.length);
  const visited = new Uint8Array(squares.length);
  const tours = [];
  /** For each square, its neighbours that are not visited. */
  const ways = neighbours.map((list) => list.length);

  function strands(from, to) {
    for (const other of neighbours[from]) {
      if (other === to || visited[other] === 1) continue;
      if (ways[other] < (closed && !neighbours[other].includes(path[0]) ? 2 : 1)) return true;
    }
    return false;
  }

  function visit(place, step) {
    if (step < played.length && place !== played[step]) return;
    path[step] = place;
    if (step + 1 < squares.length) {
      visited[place] = 1;
      for (const next of neighbours[place]) ways[next]--;
      for (const next of neighbours[place]) {
        if (visited[next] === 0 && !strands(place, next)) visit(next, step + 1);
      }
      for (const next of neighbours[place]) ways[next]++;
      visited[place] = 0;
    } else if ((!end || place === last) && (!closed || neighbours[place].includes(path[0]))) {
      tours.push(Array.from(path, (each) => squares[each]));
    }
  }

  const starts = start ? [placeOf(start)] : [...squares.keys()];
  for (const place of closed && !end ? starts.slice(0, 1) : starts) visit(place, 0);
  return tours;
}

/** The squares that the knight may go to after `played`, or start on, in reading order. */
export function legalSquares(board, played) {
  const { squares, neighbours, placeOf } = graphOf(board);
  if (played.length === 0) return squares;
  const taken = played.map(placeOf);
  return neighbours[taken.at(-1)].flatMap((place) => (taken.includes(place) ? [] : squares[place]));
}

/**
 * Whether a prefix with no given end can be finished, or undefined after `budget` positions. It
 * backs up only when too many squares are short of the two neighbours that a route through them needs.
 */
export function canBeFinished({ board, closed, start, prefix }, budget) {
  const { squares, neighbours, placeOf } = graphOf(board);
  const played = playedSquares({ board, start, prefix }).map(placeOf);
  const isLeft = squares.map((_, place) => !played.includes(place));
  const home = closed ? played[0] : -1;
  let positions = 0;

  function isHopeless(knight) {
    let spareEnds = closed ? 0 : 1;
    for (let place = 0; place < squares.length && spareEnds >= 0; place++) {
      if (!isLeft[place]) continue;
      let ways = 0;
      for (const next of neighbours[place])
        if (isLeft[next] || next === knight || next === home) ways++;
      spareEnds -= Math.max(0, 2 - ways);
    }
    return spareEnds < 0;
  }

  function goesOn(knight, left) {
    if (left === 0) return !closed || neighbours[knight].includes(home);
    if (++positions > budget || isHopeless(knight)) return false;
    return neighbours[knight].some((next) => {
      if (!isLeft[next]) return false;
      isLeft[next] = false;
      const found = goesOn(next, left - 1);
      isLeft[next] = true;
      return found;
    });
  }

  return (
    goesOn(played.at(-1), squares.length - played.length) ||
    (positions > budget ? undefined : false)
  );
}

/** Whether a list of squares is a tour that meets a request. */
export function isTourFor({ board, closed, start, end, prefix }, tour) {
  const { width, height } = board;
  const same = (a, b) => a.x === b.x && a.y === b.y;
  const jumps = movesOf(board.piece.leaps);
  const isJump = (a, b) => jumps.some(([dx, dy]) => a.x + dx === b.x && a.y + dy === b.y);
  const taken = new Uint8Array(width * height);
  const blocked = blockedIndices(board);
  for (const index of blocked) taken[index] = 1;
  const isNewSquare = ({ x, y }) =>
    x >= 1 && x <= width && y >= 1 && y <= height && taken[(y - 1) * width + x - 1]++ === 0;
  return (
    tour.length === width * height - blocked.length &&
    tour.every(
      (square, step) => isNewSquare(square) && (!step || isJump(tour[step - 1], square)),
    ) &&
    (!start || same(start, tour[0])) &&
    playedSquares({ board, start, prefix }).every((square, step) => same(square, tour[step])) &&
    (!end || same(end, tour.at(-1))) &&
    (!closed || isJump(tour[0], tour.at(-1)))
  );
}
