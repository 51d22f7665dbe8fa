// Why clues have no tour, in words that name as few of them as a little work can find.
import { counted, listed, numeral } from "../../common/words.js";
import { describeSquare } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { isResumed } from "../problem/prefix.js";
import { problemOf } from "../problem/problem.js";
import type { TourTerms } from "../problem/request.js";
import { EXHAUSTED } from "../proofs/proof.js";
import { findProof } from "../proofs/provers.js";
import { explain } from "../proofs/wording/explain.js";
import { unless } from "../stop.js";
import { Candidates } from "./candidates.js";
import type { Clue } from "./clue.js";
import { puzzleOfTerms } from "./of-terms.js";
import { ClueSearch } from "./search.js";
import { fewestOf } from "./thin.js";

/** The work of one search for a tour without some of the clues, and of all such searches. */
const RATION = 100_000;
const ALL_RATIONS = 4_000_000;
const MOST_NAMED = 12;

/**
 * The reason, for a puzzle or other terms that are known to have no tour. If time runs out it names
 * more clues than it needs to, and does not stop.
 */
export function explainClash(terms: TourTerms, monitor: Monitor): string {
  const reason = unless("out of time", () => {
    const proof = findProof(problemOf(terms), monitor);
    return proof ? explain(proof, terms) : blame(clashingClues(terms, monitor), terms);
  });
  return reason === "out of time" ? blame(terms.clues ?? [], terms) : reason;
}

function clashingClues({ clues = [], ...others }: TourTerms, monitor: Monitor): Clue[] {
  const candidates = new Candidates(puzzleOfTerms(others), "HARD", monitor);
  if (!candidates.settle()) return [];
  const search = new ClueSearch(candidates);
  let workLeft = ALL_RATIONS;

  function isRefuted(): boolean {
    if (workLeft <= 0) return false;
    const before = monitor.work;
    const hasNoTour = search.refutes(candidates.mark(), RATION);
    workLeft -= monitor.work - before;
    return hasNoTour;
  }

  return fewestOf(candidates, clues, (isAlive) => !isAlive || isRefuted());
}

function blame(clues: readonly Clue[], terms: TourTerms): string {
  if (clues.length === 0) return explain(EXHAUSTED, terms);
  const { closed, start, end } = terms;
  const from = start ? ` from ${describeSquare(start)}` : "";
  const to = end ? ` to ${describeSquare(end)}` : "";
  const tour = `${closed ? "closed " : ""}tour${from}${to}${isResumed(terms) ? " with this prefix" : ""}`;
  const named = clues
    .slice(0, MOST_NAMED)
    .map(({ step, square }) => `step ${numeral(step)} on ${describeSquare(square)}`);
  if (clues.length > MOST_NAMED) named.push(counted(clues.length - MOST_NAMED, "later clue"));
  return `No ${tour} has ${listed(named)}${clues.length > 1 ? " together" : ""}.`;
}
