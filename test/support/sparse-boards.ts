// Seeded boards of any size with few holes, in the arrangements that people try.
import { isOnBoard, rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { afterMove, KNIGHT } from "../../src/core/knight/board/piece.js";

const signOf = ({ x, y }) => ((x + y) % 2 === 0 ? 1 : -1);

/** Each gives a function from a hole's number and colour to a place for it. */
export const ARRANGEMENTS = {
  scattered: ({ anywhere }) => anywhere,
  "colours apart":
    ({ upTo, width, height }) =>
    (_, sign) => ({
      x: upTo(width / 3) + (sign > 0 ? 0 : Math.floor(width * 0.6)),
      y: upTo(height),
    }),
  clumped: ({ anywhere, near, count }) => {
    const centre = anywhere();
    return () => near(centre, 3 * Math.sqrt(count) + 3);
  },
  "two clumps of one colour each": ({ anywhere, near, count }) => {
    const centres = [anywhere(), anywhere()];
    return (_, sign) => near(centres[+(sign > 0)], count + 6);
  },
  "in a wall": ({ anywhere, upTo, width, height, count }) => {
    const [{ x, y }, thickness] = [anywhere(), upTo(2)];
    const [left, bottom] = [Math.min(x, width - 8), Math.min(y, height - count - 8)];
    return (i) => ({
      x: Math.max(left, 8) + (i % thickness),
      y: Math.max(bottom, 1) + Math.floor(i / thickness),
    });
  },
  "on an edge":
    ({ upTo, width, height }) =>
    () => ({ x: upTo(width), y: upTo(2) === 1 ? 1 : height }),
  "along an edge": ({ upTo, width, count }) => {
    const left = upTo(Math.max(1, width - 8 * count));
    return () => ({ x: left + upTo(8 * count), y: 1 });
  },
  "in a corner": ({ count }) => {
    const side = Math.ceil(Math.sqrt(count) / 2) * 2;
    return (i) => ({ x: 1 + (i % side), y: 1 + Math.floor(i / side) });
  },
};

/** About `count` holes, which leave `surplus` more dark squares than light ones. */
export function sparseBoard(random, width, height, count, arrangement, surplus = 0) {
  const upTo = (most) => 1 + (random() % Math.max(1, Math.floor(most)));
  const anywhere = () => ({ x: upTo(width), y: upTo(height) });
  const near = ({ x, y }, reach) => ({
    x: x + upTo(2 * reach) - Math.floor(reach),
    y: y + upTo(2 * reach) - Math.floor(reach),
  });
  const place = ARRANGEMENTS[arrangement]({ upTo, anywhere, near, width, height, count });
  const holes = new Map();
  const dark = Math.floor((count + ((width * height) % 2) - surplus) / 2);
  const wanted = { 1: dark, [-1]: dark + surplus - ((width * height) % 2) };
  for (let i = 0; wanted[1] > 0 || wanted[-1] > 0; i++) {
    const sign = wanted[1] >= wanted[-1] ? 1 : -1;
    const hole = i < 100 * count ? place(i, sign) : anywhere();
    const key = `${hole.x} ${hole.y}`;
    const isOn = hole.x >= 1 && hole.x <= width && hole.y >= 1 && hole.y <= height;
    const isWanted = place.length === 2 ? signOf(hole) === sign : wanted[signOf(hole)] > 0;
    if (!isOn || !isWanted || holes.has(key)) continue;
    holes.set(key, hole);
    wanted[signOf(hole)]--;
  }
  return withHoles(rectangle(width, height), [...holes.values()]);
}

/**
 * A board with a few crowded spots, mostly at its edges, and any kind of ends or a prefix. Lone
 * holes then even out the colours, so that the spots decide whether it has a tour.
 */
export function crowdedRequest(random, width, height) {
  const below = (count) => random() % count;
  const anywhere = () => ({ x: 1 + below(width), y: 1 + below(height) });
  const holes = new Map();
  const taken = new Set();
  const keyOf = ({ x, y }) => `${x} ${y}`;
  const isFree = (square) =>
    isOnBoard({ width, height }, square) && !holes.has(keyOf(square)) && !taken.has(keyOf(square));
  const near = ({ x, y }, reach) => ({
    x: x + below(2 * reach + 1) - reach,
    y: y + below(2 * reach + 1) - reach,
  });
  const spots = Array.from({ length: 1 + below(3) }, () => ({
    x: [1, width, 1 + below(width)][below(3)],
    y: [1, height, 1 + below(height)][below(3)],
  }));
  for (const spot of spots) {
    const reach = 2 + below(4);
    for (let left = below(2 * reach ** 2); left > 0; left--) {
      const hole = near(spot, reach);
      if (isFree(hole)) holes.set(keyOf(hole), hole);
    }
  }
  const take = (square) => taken.add(keyOf(square)) && square;
  const pick = (sign?) => {
    for (;;) {
      const square = below(2) ? anywhere() : near(spots[0], 6);
      if (isFree(square) && (!sign || signOf(square) === sign)) return take(square);
    }
  };
  const closed = below(3) === 0;
  const start = below(2) ? pick() : undefined;
  const prefix = [];
  for (let at = start, tries = start && below(2) ? below(40) : 0; tries > 0; tries--) {
    const move = below(8);
    if (!isFree(afterMove(KNIGHT, at, move))) continue;
    at = take(afterMove(KNIGHT, at, move));
    prefix.push(move);
  }
  const end = below(3) === 0 && !(closed && start) ? pick() : undefined;
  const signs = [start, end].map((one) => (one ? signOf(one) : 2 * below(2) - 1));
  const wanted = closed ? 0 : (signs[0] + signs[1]) / 2;
  let surplus =
    ((width * height) % 2) - [...holes.values()].reduce((n, hole) => n + signOf(hole), 0);
  while (surplus !== wanted) {
    const hole = anywhere();
    if (!isFree(hole) || signOf(hole) !== Math.sign(surplus - wanted)) continue;
    holes.set(keyOf(hole), hole);
    surplus -= signOf(hole);
  }
  const board = withHoles(rectangle(width, height), [...holes.values()]);
  const played = prefix.length > 0 ? { prefix: Uint8Array.from(prefix) } : {};
  return { board, closed, start, end, ...played, strategy: "AUTO", seed: below(100) };
}
