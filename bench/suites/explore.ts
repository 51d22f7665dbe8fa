import { Refusal } from "../../dist/core/common/refusal.js";
import { allTours, countTours, findTour, nextMoves } from "../../dist/core/index.js";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { pageOfTours } from "../../dist/core/knight/explore/pages.js";
import { createRandom } from "../../dist/core/knight/random.js";
import { randomWalk } from "../../test/support/brute-force.js";
import { closedToursByBacktracking } from "../baselines/backtracking.js";
import { cpuTime, formatNumber, formatTime, median, type Suite, timed } from "../harness.js";

const POSITIONS = 2000;
const TOURS = 19_724;
/** The whole baseline takes minutes, so it follows one branch in this many. */
const STRIDE = 31;

const LARGE = { width: 2000, height: 2000 };
const LIMIT_SECONDS = 1;

/** The longest that any time-limited call takes on the largest boards, square and narrow. */
function longestLimitedCall(): number {
  const blocked = Array.from({ length: 1900 }, (_, i) => [50 + i, 1000] as const);
  const times = [LARGE, { ...LARGE, blocked }, { width: 4, height: 1_000_000 }].flatMap((board) => {
    const input = { board, timeLimitSeconds: LIMIT_SECONDS };
    return [
      () => allTours(input).next(),
      () => nextMoves({ ...input, prefix: ["a1"] }),
      () => findTour({ ...input, strategy: "BACKTRACKING" }),
      () => countTours(input),
    ].map((call) =>
      timed(() => {
        try {
          call();
        } catch (error) {
          if (!(error instanceof Refusal && /time limit/.test(error.message))) throw error;
        }
      }),
    );
  });
  return Math.max(...times);
}

export const run: Suite = (report) => {
  const random = createRandom(1);
  const times: number[] = [];
  const seen = { FOUND: 0, IMPOSSIBLE: 0, UNDECIDED: 0 };
  let decided = 0;
  while (times.length < POSITIONS) {
    // A random walk is nearly always lost by its 40th square, and a lost position is an easy one.
    const prefix = randomWalk(random, rectangle(8, 8), 1 + (random() % 40));
    const closed = random() % 2 === 0;
    let moves: ReturnType<typeof nextMoves> = [];
    const time = cpuTime(() => (moves = nextMoves({ prefix, closed })));
    if (moves.length === 0) continue;
    times.push(time);
    for (const { outcome } of moves) seen[outcome]++;
    if (moves.every(({ outcome }) => outcome !== "UNDECIDED")) decided++;
  }
  report({
    name: "Random 8×8 positions whose every next move is decided",
    detail: `${formatTime(median(times))} each, and ${formatTime(Math.max(...times))} at worst; ${formatNumber(seen.FOUND)} safe moves and ${formatNumber(seen.IMPOSSIBLE)} lost ones`,
    value: (100 * decided) / POSITIONS,
    unit: "%",
    target: { atLeast: 99 },
  });

  const counts: number[] = [];
  const listing = cpuTime(() =>
    counts.push([...allTours({ board: { width: 6 }, closed: true })].length),
  );
  const plain =
    STRIDE * cpuTime(() => counts.push(STRIDE * closedToursByBacktracking(6, STRIDE).length));
  if (counts[0] !== TOURS || Math.abs(counts[1] / TOURS - 1) > 0.25)
    throw new Error(`Wrong counts: ${counts}.`);
  report({
    name: "Listing the closed tours of 6×6, against plain backtracking",
    detail: `${formatTime(listing)}, with each tour verified, against ${formatTime(plain)}, from a sample that suggests ${formatNumber(counts[1])} tours`,
    value: plain / listing,
    unit: "×",
    target: { atLeast: 10 },
  });

  const terms = { board: rectangle(LARGE.width, LARGE.height), closed: false };
  const page = cpuTime(() => pageOfTours(terms, { size: 1, work: 0 }));
  const walk = cpuTime(() => findTour({ board: LARGE, strategy: "WARNSDORFF" }));
  report({
    name: "An empty page of 2000×2000, against one walk over the board",
    detail: `${formatTime(page)} against ${formatTime(walk)} for WARNSDORFF`,
    value: page / walk,
    unit: "×",
    target: { atMost: 1.5 },
  });

  const longest = longestLimitedCall();
  report({
    name: "The longest call on 4,000,000 squares, against its time limit",
    detail: `${formatTime(longest)} for a limit of ${LIMIT_SECONDS} s`,
    value: longest / (1000 * LIMIT_SECONDS),
    unit: "×",
    target: { atMost: 1.5 },
  });
};
