import type { Monitor } from "../../monitor.js";
import { Components } from "./components.js";
import { type Cover, moveFrom } from "./cover.js";
import { Shaker } from "./shake.js";

/** The squares that a shake may search when there are many shakes to a round. */
const SHORTEST_REACH = 400;
const TRIES_PER_SHAKE = 6;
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
  const { squares, links } = cover;
  const components = new Components(cover, random);
  const shaker = new Shaker(cover, random);
  // A round also clears and copies arrays that cover the blocked squares.
  const roundWork = squares.length + links.length / 64;
  const oneIn = (odds: number): boolean => random() % odds === 0;

  /** An exit is 8 × square + move. */
  function shakeAt(exits: readonly number[], reach: number, isAlone: boolean): void {
    const enough = shaker.searched + reach / 2;
    for (let tries = 0; tries < TRIES_PER_SHAKE && shaker.searched < enough; tries++) {
      const exit = exits[random() % exits.length];
      const fetchesEnd = isAlone && hasFreeEnd && oneIn(FETCH_END_ODDS);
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
    const reach = Math.max(SHORTEST_REACH, squares.length / batch ** 2);
    if (batch === 1 && oneIn(ANYWHERE_ODDS)) shakeAt([anyMove(), anyMove()], reach, true);
    else {
      for (let i = 0, first = random(); i < batch; i++) {
        shakeAt(exits[(first + i) % exits.length], reach, batch === 1);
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
