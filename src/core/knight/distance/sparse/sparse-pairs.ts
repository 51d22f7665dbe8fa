import type { AnyBoard } from "../../board/board.js";
import { isBlocked } from "../../board/holes.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import type { Journey } from "../journey.js";
import { SparseSearch } from "./sparse-search.js";

/** In the units of a `Monitor`. */
const WORK_PER_JOURNEY = 64;

/** The journeys that share one end: their other ends, and their places among the answers. */
interface Group {
  readonly hub: Square;
  readonly targets: Square[];
  readonly places: number[];
}

/** The fewest moves for each journey, in order. Those with an end in common share their sweeps. */
export function sparseDistances(
  board: AnyBoard,
  journeys: readonly Journey[],
  monitor?: Monitor,
): (number | null)[] {
  monitor?.charge(journeys.length * WORK_PER_JOURNEY);
  const keyOf = ({ x, y }: Square): string => `${x},${y}`;
  const keys = journeys.map(({ from, to }) => [keyOf(from), keyOf(to)]);
  const uses = new Map<string, number>();
  const usesOf = (key: string): number => uses.get(key) ?? 0;
  for (const key of keys.flat()) uses.set(key, usesOf(key) + 1);

  const groups = new Map<string, Group>();
  journeys.forEach(({ from, to }, place) => {
    if (isBlocked(board, to)) return;
    const [start, end] = keys[place];
    const [key, hub, target] = usesOf(end) > usesOf(start) ? [end, to, from] : [start, from, to];
    const group = groups.get(key) ?? { hub, targets: [], places: [] };
    groups.set(key, group);
    group.targets.push(target);
    group.places.push(place);
  });

  const search = new SparseSearch(board, monitor);
  const answers = new Array<number | null>(journeys.length).fill(null);
  for (const { hub, targets, places } of groups.values()) {
    search.distances(hub, targets).forEach((distance, i) => {
      answers[places[i]] = distance;
    });
  }
  return answers;
}
