import { shortestVisit } from "../../dist/core/index.js";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { breadthFirstOn } from "../baselines/breadth-first.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

const SIDE = 1000;
const ROUNDS = 7;

const typicalTime = (work: () => unknown): number =>
  median(Array.from({ length: ROUNDS }, () => cpuTime(work)));

export const run: Suite = (report) => {
  const random = createRandom(1);
  const squares = (count: number) =>
    Array.from({ length: count }, () => ({ x: 1 + (random() % SIDE), y: 1 + (random() % SIDE) }));
  const [from, ...targets] = squares(17);
  // The usual method needs one such search for each target before it can begin on the order.
  const search = breadthFirstOn(rectangle(SIDE, SIDE));
  const baseline = targets.length * typicalTime(() => search({ x: 1, y: 1 }, { x: SIDE, y: SIDE }));

  for (const [name, holes] of [
    ["plain", 0],
    ["100 holes", 100],
    ["10,000 holes", 10_000],
  ] as const) {
    const input = { board: { width: SIDE, blocked: squares(holes) }, from, targets };
    if (!shortestVisit(input)) throw new Error(`A target is shut in on the board "${name}".`);
    const time = typicalTime(() => shortestVisit(input));
    report({
      name: `16 targets on 1000×1000, ${name}, against a breadth-first search from each`,
      detail: `${formatTime(time)} against ${formatTime(baseline)}`,
      value: baseline / time,
      unit: "×",
      target: { atLeast: 3 },
    });
  }
};
