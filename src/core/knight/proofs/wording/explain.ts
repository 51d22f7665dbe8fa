import { counted, listed } from "../../../common/words.js";
import { describeSize } from "../../board/board.js";
import { describePiece } from "../../board/piece.js";
import { isResumed, lastPlayed, squaresLeft } from "../../problem/prefix.js";
import type { TourTerms } from "../../problem/request.js";
import type { Proof } from "../proof.js";
import { named, SYMMETRY_WORDS, tourOf } from "./names.js";

/** A proof as one sentence, for the person who asked for a tour on these terms. */
export function explain(proof: Proof, terms: TourTerms): string {
  switch (proof.kind) {
    case "request":
      return proof.sentence;
    case "obstacle":
      return afterVerdict(terms, proof.clause);
    case "shortage":
      return isResumed(terms)
        ? afterVerdict(terms, `a tour needs ${proof.needs}`)
        : `A tour needs ${proof.needs}.`;
    case "exhausted":
      return `A complete search ruled out every route: ${ruledOut(terms)}.`;
  }
}

function ruledOut(terms: TourTerms): string {
  const { symmetry, magic, clues } = terms;
  if (!magic) return verdict(terms, "last") + (symmetry ? ` with ${SYMMETRY_WORDS[symmetry]}` : "");
  // The sums concern the whole tour, and not just the squares that a prefix leaves.
  const demands = ["magic sums"];
  if (isResumed(terms)) demands.push("these first moves");
  if (clues) demands.push("these clues");
  return `${verdict({ ...terms, prefix: undefined }, "last")} with ${listed(demands)}`;
}

/** What a proof has shown, in the terms of the request: to begin a sentence, or to end one. */
function verdict(terms: TourTerms, place: "first" | "last"): string {
  const { board, closed, start, end } = terms;
  if (isResumed(terms)) {
    const home = closed ? ` and return to ${named(terms.start)}` : "";
    const finish = end ? ` and end on ${named(end)}` : home;
    return `${place === "first" ? "The" : "the"} ${describePiece(board.piece)} on ${named(lastPlayed(terms))} cannot visit the ${counted(squaresLeft(terms), "square")} left${finish}`;
  }
  const from = start ? ` from ${named(start)}` : "";
  const to = end ? ` ${start ? "to" : "that ends on"} ${named(end)}` : "";
  return `${place === "first" ? "This" : "this"} ${describeSize(board)} board has no ${closed ? "closed " : ""}${tourOf(board.piece)}${from}${to}`;
}

function afterVerdict(terms: TourTerms, clause: string): string {
  const scope = isResumed(terms) ? "with the moves that remain, " : "";
  return `${verdict(terms, "first")}: ${scope}${clause}.`;
}
