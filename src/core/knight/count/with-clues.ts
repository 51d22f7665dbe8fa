// A count with clues. The sweep knows nothing of steps, so the tours are found one by one.
import { counted, inSeconds } from "../../common/words.js";
import type { CountAnswer } from "../answer.js";
import { freeSquareCount } from "../board/board.js";
import { Candidates } from "../clues/candidates.js";
import { puzzleOfTerms } from "../clues/of-terms.js";
import { ClueSearch } from "../clues/search.js";
import type { Monitor } from "../monitor.js";
import { isResumed } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import { createRandom } from "../random.js";
import { Stop, unless } from "../stop.js";
import type { Limits } from "./reasons.js";

/** About the best pace that has been measured, the king's. The knight's is a tenth of it. */
const TOURS_PER_SECOND = 200_000;
/** A margin for luck: the chance that the probes' mean is ever 100 times too high is at most 1 in 100. */
const CLEARLY = 100;
/** The work that is done before the first probe, and then for each unit that probes take. */
const PATIENCE = 1_000_000;
const WORK_PER_PROBE_WORK = 16;

/**
 * Terms without clues that have as many tours and a fixed end, if there are any. The clues have passed
 * `findProof`. A loop's steps can be counted from any clue, so a lone one serves as its start.
 */
export function withoutClues<Terms extends TourTerms>(terms: Terms): Terms | undefined {
  const { clues } = puzzleOfTerms(terms);
  const last = freeSquareCount(terms.board);
  const origin = terms.closed ? clues[0].step : 1;
  const at = (step: number) => clues.find((clue) => clue.step - origin + 1 === step)?.square;
  if (isResumed(terms) || clues.some(({ step }) => step !== origin && step - origin + 1 !== last))
    return undefined;
  return { ...terms, clues: undefined, prefix: undefined, start: at(1), end: at(last) };
}

/** Lists the tours, and gives up once random probes show that there are clearly too many. */
export function countOneByOne(terms: TourTerms, monitor: Monitor, limits: Limits): CountAnswer {
  const { timeLimitSeconds, maxSeconds = timeLimitSeconds } = limits;
  const newSearch = (): ClueSearch =>
    new ClueSearch(new Candidates(puzzleOfTerms(terms), "HARD", monitor));
  const random = createRandom(1);
  let prober: ClueSearch | undefined;
  let [found, probes, sum, due] = [0, 0, 0, monitor.work + PATIENCE];
  const leastSeconds = (): number => sum / probes / TOURS_PER_SECOND;
  const probeIfDue = (): void => {
    const before = monitor.work;
    if (before < due) return;
    prober ??= newSearch();
    sum += prober.probe(random);
    probes++;
    if (leastSeconds() > CLEARLY * timeLimitSeconds) throw new Stop("too slow");
    due = monitor.work + WORK_PER_PROBE_WORK * (monitor.work - before);
  };
  const list = (): void => {
    for (const _ of newSearch().tours()) found++;
  };
  const stop = unless("too slow", () =>
    unless("out of time", () => monitor.supervised(probeIfDue, list)),
  );
  if (!stop) return { outcome: "COUNTED", directed: BigInt(found), undirected: BigInt(found) };
  const limit = `its time limit of ${inSeconds(timeLimitSeconds)}`;
  const cause =
    stop === "too slow"
      ? `random samples show far too many for ${limit}`
      : `had ${counted(found, "tour")} when it reached ${limit}`;
  const isPastAnyLimit = leastSeconds() > maxSeconds;
  const orLonger = isPastAnyLimit ? "" : " or a larger `timeLimitSeconds`";
  return {
    outcome: "UNDECIDED",
    reason: `A count with clues finds its tours one by one, and ${cause}: add clues, or try a smaller board${orLonger}.`,
  };
}
