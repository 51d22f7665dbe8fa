import { counted, numeral } from "../../../common/words.js";
import { describeSize } from "../../board/board.js";
import type { Transform } from "../../board/transforms.js";
import type { Symmetry } from "../../input.js";
import type { TourTerms } from "../../problem/request.js";
import type { Asymmetry, RequestProofs } from "../proof.js";
import { named } from "./names.js";

export const SYMMETRY_WORDS: Readonly<Record<Symmetry, string>> = {
  HALF_TURN: "half-turn symmetry",
  QUARTER_TURN: "quarter-turn symmetry",
  MIRROR: "mirror symmetry",
  DIAGONAL: "diagonal symmetry",
};

function nameOf({ symmetry, signX }: Transform): string {
  if (symmetry === "MIRROR") return signX < 0 ? "A left-to-right mirror" : "A top-to-bottom mirror";
  if (symmetry === "DIAGONAL")
    return `A mirror in the ${signX > 0 ? "rising" : "falling"} diagonal`;
  return symmetry === "HALF_TURN" ? "A half turn" : "A quarter turn";
}

function clause(obstacle: Asymmetry): string {
  switch (obstacle.kind) {
    case "notSquare":
      return "maps a board onto itself only if it is square";
    case "unmatchedHole":
      return `takes ${named(obstacle.hole)}, which is blocked, to ${named(obstacle.image)}, which is free`;
    case "tooManyStill":
      return `leaves ${numeral(obstacle.count)} free squares in place, and a tour that it maps onto itself can have two such squares at most`;
    case "noLoop":
      return "has no closed tour to map, as this board has none";
    case "endsApart":
      return "has no closed tour to map, as the ends are not a knight's move apart";
    case "oneStill":
      return `leaves only ${named(obstacle.square)} in place, but would leave the square halfway round a closed tour in place too`;
    case "wrongColour": {
      const { steps, changesColour, still } = obstacle;
      const colours = changesColour ? "differ in colour" : "have one colour";
      const apart = `${counted(steps, "move")} apart on a closed tour`;
      const pair =
        still.length > 0
          ? `${named(...still)}, which it leaves in place,`
          : "a square and its image";
      return `would put ${pair} ${apart}, but they ${colours} and every move changes colour`;
    }
    case "pathOfQuarters":
      return "would need four ends on a tour that is not closed";
    case "endsUnmatched":
      return `would exchange the ends of a tour that is not closed, but takes the start to ${named(obstacle.image)}`;
    case "endInMiddle":
      return `would exchange the ends of a tour that is not closed, but leaves ${named(obstacle.square)} in place`;
    case "noMiddle":
      return `would reverse a tour that is not closed, leaving only its middle square or move in place, but it leaves ${obstacle.still.length > 0 ? `both ${named(...obstacle.still)}` : "no square or move"} in place`;
  }
}

export function explainAsymmetry({ ways }: RequestProofs["asymmetric"], terms: TourTerms): string {
  const { board, closed, symmetry = "HALF_TURN" } = terms;
  const sentences = ways.map(
    ({ transform, obstacles }) => `${nameOf(transform)} ${obstacles.map(clause).join(". It ")}.`,
  );
  const ends = `${terms.start ? ` from ${named(terms.start)}` : ""}${terms.end ? ` to ${named(terms.end)}` : ""}`;
  return `This ${describeSize(board)} board has no ${closed ? "closed " : ""}tour${ends} with ${SYMMETRY_WORDS[symmetry]}. ${sentences.join(" ")}`;
}
