// Compares the verdicts on symmetric tours with brute force.
import { rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { SYMMETRIES } from "../../src/core/knight/input.js";
import { solveAndVerify } from "../../src/core/knight/verify/verified.js";
import { freeSquares, randomWalk } from "./brute-force.js";
import { everyTour, imagesOf, isMove, symmetriesByHand } from "./drawings.js";

/**
 * A board whose free squares are a walk and its images under one turn or mirror, so that many such
 * boards have tours, whatever the piece. Some walks keep to a line that a mirror leaves in place.
 */
export function boardOfWalk(random, piece, mostSquares) {
  const side = () => 1 + (random() % (2 * piece.reach + 3));
  for (;;) {
    const width = side();
    const plain = rectangle(width, random() % 2 ? width : side(), piece);
    const which = width === plain.height ? 1 + (random() % 7) : [1, 4, 5][random() % 3];
    const imageOf = (squares) => imagesOf(plain, squares)[which].squares;
    const keyOf = ({ x, y }) => `${x},${y}`;
    const all = freeSquares(plain);
    const moved = all.filter((square) => keyOf(imageOf([square])[0]) !== keyOf(square));
    const ground = random() % 12 === 0 ? withHoles(plain, moved) : plain;
    let free = randomWalk(random, ground, 1 + (random() % mostSquares));
    for (let turn = 0; turn < 3; turn++) free = [...free, ...imageOf(free)];
    const kept = new Set(free.map(keyOf));
    if (kept.size > 0 && kept.size <= mostSquares)
      return withHoles(
        plain,
        all.filter((square) => !kept.has(keyOf(square))),
      );
  }
}

/** Each symmetry, open and closed, with and without ends, and whether brute force finds such a tour. */
export function* symmetricCases(random, board) {
  const tours = everyTour(board).map((squares) => ({
    first: squares[0],
    last: squares.at(-1),
    has: symmetriesByHand(board, squares),
  }));
  const symmetric = tours.filter(({ has }) => has.length > 0);
  const pick = (list) => list[random() % (list.length || 1)];
  const { first: start, last: end } = pick(random() % 2 ? symmetric : tours) ?? pick(tours) ?? {};
  const same = (a, b) => !a || (a.x === b.x && a.y === b.y);
  for (const symmetry of SYMMETRIES) {
    for (const closed of [false, true]) {
      for (const ends of start ? [{}, { start }, { end }, { start, end }] : [{}]) {
        const exists = symmetric.some(
          ({ first, last, has }) =>
            has.includes(symmetry) &&
            (!closed || isMove(first, last, board.piece)) &&
            same(ends.start, first) &&
            same(ends.end, last),
        );
        yield { request: { board, closed, symmetry, ...ends }, exists };
      }
    }
  }
}

/** Throws unless the verdict is the right one. A tour is shuffled by its seed, and verified. */
export function checkVerdict({ request, exists }, seed) {
  const { board, ...rest } = request;
  const described = () =>
    JSON.stringify({
      piece: board.piece.id,
      size: [board.width, board.height],
      free: freeSquares(board),
      seed,
      ...rest,
    });
  let outcome: string;
  try {
    ({ outcome } = solveAndVerify(
      { strategy: "AUTO", seed, ...request },
      { timeLimitSeconds: 60 },
    ));
  } catch (cause) {
    throw new Error(described(), { cause });
  }
  if (outcome !== (exists ? "FOUND" : "IMPOSSIBLE")) throw new Error(`${outcome}: ${described()}`);
}
