// Boards with a few holes in awkward places, and a search that shares nothing with the product's.
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { createRandom } from "../../../../src/core/knight/random.js";

export const JUMPS = [1, -1, 2, -2].flatMap((dx) =>
  [1, -1].map((sign) => [dx, (sign * 2) / Math.abs(dx)]),
);

export const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

/** The squares up to `reach` rows and columns from a centre, for whose offsets `isHole` holds. */
export function around(centre, reach, isHole) {
  const squares = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if ((dx !== 0 || dy !== 0) && isHole(dx, dy)) squares.push(shifted(centre, dx, dy));
    }
  }
  return squares;
}

/** A square wall, two thick, round a centre. */
export const ring = (centre, reach) =>
  around(centre, reach, (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)) >= reach - 1);

/** The fewest moves from a square to each other, by breadth-first search. Null for no route. */
export function searchFrom({ width, height }, holes, from) {
  const indexOf = (x, y) => (y - 1) * width + x - 1;
  const moves = new Int32Array(width * height).fill(-1);
  for (const { x, y } of holes) moves[indexOf(x, y)] = -2;
  const queue = [from.x, from.y];
  moves[indexOf(from.x, from.y)] = 0;
  for (let at = 0; at < queue.length; at += 2) {
    for (const jump of JUMPS) {
      const x = queue[at] + jump[0];
      const y = queue[at + 1] + jump[1];
      if (x < 1 || x > width || y < 1 || y > height || moves[indexOf(x, y)] !== -1) continue;
      moves[indexOf(x, y)] = moves[indexOf(queue[at], queue[at + 1])] + 1;
      queue.push(x, y);
    }
  }
  return ({ x, y }) => (moves[indexOf(x, y)] < 0 ? null : moves[indexOf(x, y)]);
}

/** A small, wide or narrow board, with two ends and up to four arrangements of holes. */
export function awkwardBoard(seed) {
  const random = createRandom(seed);
  const upTo = (most) => 1 + (random() % most);
  const sides = [
    [upTo(12), upTo(12)],
    [upTo(150), upTo(150)],
    [1 + upTo(4), upTo(900)],
    [upTo(20), upTo(500)],
  ][seed % 4];
  const [width, height] = upTo(2) === 1 ? sides : sides.reverse();
  const isOn = ({ x, y }) => x >= 1 && x <= width && y >= 1 && y <= height;
  const line = (side) => [1, side, upTo(side), upTo(side), upTo(side)][random() % 5];
  const anywhere = () => ({ x: line(width), y: line(height) });
  const from = anywhere();
  const [dx, dy] = JUMPS[random() % 8];
  const ray = [];
  for (let next = shifted(from, dx, dy); isOn(next); next = shifted(next, dx, dy)) ray.push(next);
  const onRay = () => ray[random() % ray.length] ?? anywhere();
  const nearRay = () => shifted(onRay(), upTo(3) - 2, upTo(3) - 2);
  const to = [[anywhere, anywhere, onRay, nearRay][random() % 4](), from].find(isOn);
  const centre = () => [from, to, anywhere(), onRay()][random() % 4];
  const some = (most, square) => Array.from({ length: upTo(most) }, square);

  const arrangements = [
    () => some(40, anywhere),
    () => some(6, onRay),
    () => some(20, nearRay),
    () => {
      const percent = upTo(80);
      return around(centre(), upTo(8), () => upTo(100) <= percent);
    },
    () => ring(centre(), 1 + upTo(8)).filter(() => upTo(30) > 1),
    () => {
      const [across, up] = [upTo(3) - 2, upTo(3) - 2];
      const isWall = (x, y) => [2, 3, 4].includes(across * x + up * y) && upTo(100) > 1;
      return around(centre(), upTo(30), isWall);
    },
  ];
  const holes = some(4, () => arrangements[random() % arrangements.length]())
    .flat()
    .filter((hole) => isOn(hole) && [from, to].every(({ x, y }) => x !== hole.x || y !== hole.y));
  return { board: withHoles(rectangle(width, height), holes), holes, from, to, anywhere };
}
