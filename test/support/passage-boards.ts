// Seeded corridors, rooms and mazes: boards that usually have a cover, but narrow places for a tour.
import { isBlocked } from "../../src/core/knight/board/holes.js";
import { createRandom } from "../../src/core/knight/random.js";
import { prefixOf, randomWalk } from "./brute-force.js";
import { boardWithout } from "./holey-boards.js";

function corridor(squares, below) {
  const width = below(4) === 0 ? 5 : 3;
  return { width, height: 2 * Math.ceil(squares / width / 2), isWall: () => false };
}

/** Two rooms, and a passage 2 to 4 wide between them. */
function rooms(squares, below) {
  const side = Math.ceil(Math.sqrt(squares / 2));
  const [length, breadth, door] = [4 + below(6), 2 + below(3), below(side - 4)];
  const isWall = (x, y) => x >= side && x < side + length && (y < door || y >= door + breadth);
  return { width: 2 * side + length, height: side, isWall };
}

/** Cells with walls 2 thick, each open either to the right or upwards. */
function maze(squares, below) {
  const pitch = 5 + below(4);
  const cells = Math.ceil(Math.sqrt(squares / (pitch * (pitch - 2))));
  const opensRight = Array.from({ length: cells ** 2 }, () => below(2) === 0);
  function isWall(x, y) {
    const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const [isRight, isAbove] = [x % pitch >= pitch - 2, y % pitch >= pitch - 2];
    const right = row === cells - 1 || (column < cells - 1 && opensRight[row * cells + column]);
    return (isRight && (isAbove || !right)) || (isAbove && right);
  }
  return { width: cells * pitch - 2, height: cells * pitch - 2, isWall };
}

/** A request on about this many free squares, equally many of each colour. */
export function passageRequest(squares, seed) {
  const random = createRandom(seed);
  const below = (bound) => random() % bound;
  const { width, height, isWall } = [corridor, rooms, corridor, maze][seed % 4](squares, below);
  const blocked = [];
  const free = [[], []];
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    (isWall(x, y) ? blocked : free[(x + y) % 2]).push(index);
  }
  const kept = Math.min(free[0].length, free[1].length) - 1 - below(6);
  for (const list of free) {
    while (list.length > kept) blocked.push(...list.splice(below(list.length), 1));
  }
  const board = boardWithout(width, height, blocked);
  const [start, end] = free
    .map((list) => list[below(kept)])
    .map((index) => ({ x: (index % width) + 1, y: Math.floor(index / width) + 1 }));
  const walk = randomWalk(random, board, 9);
  const played = walk.some((square) => isBlocked(board, square)) ? { start } : prefixOf(walk);
  const terms = [{}, { closed: true }, { start, end }, played][below(4)];
  return { board, closed: false, strategy: "AUTO", seed, ...terms };
}
