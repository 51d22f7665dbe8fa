// The one place where a proof becomes English.
import { counted, numeral } from "../../../common/words.js";
import { describeSize } from "../../board/board.js";
import { isResumed, lastPlayed, squaresLeft } from "../../problem/prefix.js";
import type { TourTerms } from "../../problem/request.js";
import type { Facts, Proof, SolverProofs } from "../proof.js";
import { lessForEnds, named, namedGroup, otherColour, type Wordings } from "./names.js";
import { CLAUSES } from "./obstacles.js";
import { SENTENCES } from "./requests.js";
import { SYMMETRY_WORDS } from "./symmetry.js";

/** What a proof has shown, in the terms of the request: to begin a sentence, or to end one. */
function verdict(terms: TourTerms, place: "first" | "last"): string {
  const { board, closed, start, end } = terms;
  if (isResumed(terms)) {
    const home = closed ? ` and return to ${named(terms.start)}` : "";
    const finish = end ? ` and end on ${named(end)}` : home;
    return `${place === "first" ? "The" : "the"} knight on ${named(lastPlayed(terms))} cannot visit the ${counted(squaresLeft(terms), "square")} left${finish}`;
  }
  const from = start ? ` from ${named(start)}` : "";
  const to = end ? ` ${start ? "to" : "that ends on"} ${named(end)}` : "";
  return `${place === "first" ? "This" : "this"} ${describeSize(board)} board has no ${closed ? "closed " : ""}tour${from}${to}`;
}

function afterVerdict(terms: TourTerms, clause: string): string {
  const scope = isResumed(terms) ? "with the moves that remain, " : "";
  return `${verdict(terms, "first")}: ${scope}${clause}.`;
}

const FROM_SOLVERS: Wordings<SolverProofs> = {
  shortage: (
    { colour, group, endsInGroup, need, neighbours, neighboursHoldEnd, supply },
    terms,
  ) => {
    const each = `at most two each, and one from ${neighboursHoldEnd ? "an end or " : ""}a square with only one such move`;
    const lack =
      supply === 0
        ? "no free square is a knight's move away"
        : `${namedGroup(neighbours, otherColour(colour))} within a knight's move can supply only ${numeral(supply)} (${each})`;
    const needs = `needs at least ${counted(need, "move")} into or out of ${namedGroup(group, colour)} (two a square${lessForEnds(endsInGroup)}), but ${lack}`;
    return isResumed(terms) ? afterVerdict(terms, `a tour ${needs}`) : `A tour ${needs}.`;
  },
  exhausted: (_, terms) =>
    `A complete search ruled out every route: ${verdict(terms, "last")}${terms.symmetry ? ` with ${SYMMETRY_WORDS[terms.symmetry]}` : ""}.`,
};

const WORDINGS: Wordings<Facts> = { ...SENTENCES, ...CLAUSES, ...FROM_SOLVERS };

/** A proof as one sentence, for the person who asked for a tour on these terms. */
export function explain<Kind extends keyof Facts>(proof: Proof<Kind>, terms: TourTerms): string {
  const words = WORDINGS[proof.kind](proof, terms);
  return proof.kind in CLAUSES ? afterVerdict(terms, words) : words;
}
