// Closed 7×8 against the first release, and what can be estimated in the time that the release takes.
// The published counts are from test/reference/published-properties.json.
import { releasedCounter } from "../baselines/released-counter.js";
import { count, timeCount } from "../counts.js";
import { formatNumber, formatTime, median, type Suite, timed } from "../harness.js";

const SAMPLES = 3;
const CLOSED_7X8 = { board: { width: 7, height: 8 }, closed: true };
const TOURS_7X8 = 34_524_432_316n;

const ESTIMATES = [
  { side: 8, closed: true, atMost: 1, published: 13_267_364_410_532 },
  { side: 8, closed: false, atMost: 5, published: 9_795_914_085_489_952 },
  { side: 10, closed: true, atMost: 5 },
];

/** Each ends with an estimate to 1%, within so many seconds where the first release takes these. */
const RELEASED_SECONDS = 32;
const ENDINGS = [
  { name: "closed 8×8 to 1%", input: { closed: true, estimateOnly: true }, seconds: 3 },
  { name: "giving up open 8×8", input: {}, seconds: 8 },
];

const medianOf = (sample: () => number): number => median(Array.from({ length: SAMPLES }, sample));

export const run: Suite = async (report) => {
  const released = await releasedCounter();
  const before = timeCount(() => released(7, 8), TOURS_7X8);
  const [onOne, onTwo] = [1, 2].map((threads) =>
    medianOf(() => timeCount(() => count(CLOSED_7X8, threads), TOURS_7X8)),
  );
  report({
    name: "closed 7×8 on two threads, speed over the first release",
    detail: `${formatTime(onTwo)}, and ${formatTime(onOne)} on one, against ${formatTime(before)}`,
    value: before / onTwo,
    unit: "×",
    target: { atLeast: 3 },
  });

  const halfTurn = medianOf(() =>
    timeCount(() => count({ closed: true, symmetry: "HALF_TURN" }, 2), 2_432_932n),
  );
  report({
    name: "half-turn tours of 8×8, speed over all closed tours of 7×8",
    detail: `${formatTime(halfTurn)} against ${formatTime(onTwo)}`,
    value: onTwo / halfTurn,
    unit: "×",
    target: { atLeast: 1 },
  });

  for (const { side, closed, atMost, published } of ESTIMATES) {
    const input = { board: { width: side }, closed, estimateOnly: true, precision: atMost / 100 };
    let answer!: ReturnType<typeof count>;
    const time = timed(() => {
      answer = count({ ...input, timeLimitSeconds: before / 1000 });
    });
    if (answer.outcome !== "UNDECIDED" || !answer.estimate) throw new Error(answer.reason);
    const { undirected, relativeError } = answer.estimate;
    const miss = published && Math.abs(published / Number(undirected) - 1) / relativeError;
    const truth =
      miss === undefined ? "" : `, ${formatNumber(miss)} errors from the published count`;
    report({
      name: `${closed ? "closed" : "open"} ${side}×${side}, standard error over the ${atMost}% allowed`,
      detail: `${undirected} ± ${formatNumber(100 * relativeError)}% in ${formatTime(time)} of ${formatTime(before)}${truth}`,
      value: (100 * relativeError) / atMost,
      unit: "×",
      target: { atMost: 1 },
    });
  }

  for (const { name, input, seconds } of ENDINGS) {
    const time = timed(() => {
      const answer = count(input, 2);
      const error = answer.outcome === "UNDECIDED" && answer.estimate?.relativeError;
      if (!error || error > 0.01) throw new Error(answer.reason);
    });
    report({
      name: `${name}, time over the first release's closed 7×8`,
      detail: `${formatTime(time)} against ${formatTime(before)}`,
      value: time / before,
      unit: "×",
      target: { atMost: seconds / RELEASED_SECONDS },
    });
  }
};
