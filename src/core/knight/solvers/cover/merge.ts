import type { Monitor } from "../../monitor.js";
import { Components } from "./components.js";
import { type Cover, moveFrom } from "./cover.js";
import { Shaker } from "./shake.js";

/** The squares that a shake may search when there are many shakes to a round. */
const SHORTEST_REACH = 400;
const TRIES_PER_SHAKE = 6;
/** With long leaps, many exits are in no cover, so the tries are many and begin short. */
const GROWING_REACHES = Array.from({ length: 40 }, (_, tries) => 100 * 1.3 ** tries);
/** One in this many rounds that add a component is kept all the same. */
const SETBACK_ODDS = 50;
/** One in this many single shakes falls anywhere on the board, not at a component left over. */
const ANYWHERE_ODDS = 4;
/** One in this many single shakes fetches a free end, however far off it is. */
const FETCH_END_ODDS = 8;

export interface MergeOptions {
  /** The budget. Shakes that search as many squares as the board has cost a round too. */
  readonly rounds: number;
  readonly hasFreeEnd: boolean;
  readonly random: () => number;
  readonly monitor: Monitor;
  readonly onProgress: (components: number) => void;
}

/**
 * Reworks a full cover until it is one component. A round shakes some components and joins what it can,
 * and is undone if that leaves more components. Rounds shake more after a success, and fewer otherwise.
 */
export function merge(cover: Cover, options: MergeOptions): "merged" | "gave up" {
  const { rounds, hasFreeEnd, random, monitor, onProgress } = options;
  const { squares, links, hasLongLeaps } = cover;
  const components = new Components(cover, random);
  const shaker = new Shaker(cover, random);
  // A round also clears and copies arrays that cover the blocked squares.
  const roundWork = squares.length + links.length / 64;
  const oneIn = (odds: number): boolean => random() % odds === 0;

  /** One of `batch` shakes. An exit is 8 × square + move. */
  function shakeAt(exits: readonly number[], batch: number): void {
    const share = Math.max(SHORTEST_REACH, squares.length / batch ** (hasLongLeaps ? 1 : 2));
    const enough = shaker.searched + share / 2;
    const mostTries = hasLongLeaps ? GROWING_REACHES.length : TRIES_PER_SHAKE;
    for (let tries = 0; tries < mostTries && shaker.searched < enough; tries++) {
      const exit = exits[random() % exits.length];
      const fetchesEnd = batch === 1 && hasFreeEnd && oneIn(FETCH_END_ODDS);
      const reach = hasLongLeaps && !fetchesEnd ? GROWING_REACHES[tries] : share;
      const before = shaker.searched;
      const isShaken = shaker.shake(Math.floor(exit / 8), exit % 8, reach, fetchesEnd);
      monitor.count(1 + shaker.searched - before);
      if (isShaken) return;
    }
  }

  function anyMove(): number {
    const square = squares[random() % squares.length];
    return 8 * square + moveFrom(cover.unused(square) || 1, random());
  }

  monitor.charge(2 * squares.length);
  let count = components.join();
  let exits = components.exits();
  let batch = count;
  const kept = links.slice();
  for (let round = 0; count > 1; round++) {
    if (round + shaker.searched / squares.length >= rounds || exits.length === 0) return "gave up";
    onProgress(count);
    monitor.charge(roundWork);

    batch = Math.min(batch, exits.length);
    if (batch === 1 && oneIn(ANYWHERE_ODDS)) shakeAt([anyMove(), anyMove()], batch);
    else {
      for (let i = 0, first = random(); i < batch; i++) {
        shakeAt(exits[(first + i) % exits.length], batch);
        monitor.check();
      }
    }

    const after = components.join();
    batch = after < count ? 2 * batch : Math.ceil(batch / 2);
    if (after <= count || (after === count + 1 && oneIn(SETBACK_ODDS))) {
      count = after;
      exits = components.exits();
      kept.set(links);
    } else links.set(kept);
  }
  return "merged";
}
