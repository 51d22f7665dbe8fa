// A count with clues. The sweep knows nothing of steps, so the tours are found one by one.
import { counted, inSeconds } from "../../common/words.js";
import type { CountAnswer } from "../answer.js";
import { freeSquareCount } from "../board/board.js";
import { Candidates } from "../clues/candidates.js";
import { puzzleOf } from "../clues/of-terms.js";
import { ClueSearch } from "../clues/search.js";
import type { Monitor, MonitorOptions } from "../monitor.js";
import { isResumed } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import { unless } from "../stop.js";

/**
 * Terms without clues that have as many tours and a fixed end, if there are any. The clues have passed
 * `findProof`. A loop's steps can be counted from any clue, so a lone one serves as its start.
 */
export function withoutClues<Terms extends TourTerms>(terms: Terms): Terms | undefined {
  const { clues } = puzzleOf(terms);
  const last = freeSquareCount(terms.board);
  const origin = terms.closed ? clues[0].step : 1;
  const at = (step: number) => clues.find((clue) => clue.step - origin + 1 === step)?.square;
  if (isResumed(terms) || clues.some(({ step }) => step !== origin && step - origin + 1 !== last))
    return undefined;
  return { ...terms, clues: undefined, prefix: undefined, start: at(1), end: at(last) };
}

export function countOneByOne(
  terms: TourTerms,
  monitor: Monitor,
  { timeLimitSeconds }: MonitorOptions,
): CountAnswer {
  let found = 0;
  const stop = unless("out of time", () => {
    for (const _ of new ClueSearch(new Candidates(puzzleOf(terms), "HARD", monitor)).tours())
      found++;
  });
  if (!stop) return { outcome: "COUNTED", directed: BigInt(found), undirected: BigInt(found) };
  return {
    outcome: "UNDECIDED",
    reason: `A count with clues finds its tours one by one, and had ${counted(found, "tour")} when it reached its time limit of ${inSeconds(timeLimitSeconds)}: add clues, or try a smaller board or a larger \`timeLimitSeconds\`.`,
  };
}
