// A clause for each obstacle. It speaks of the squares that are still to be visited.
import { counted, listed, numeral } from "../../../common/words.js";
import { type Square, sameSquare } from "../../board/square.js";
import type { Clash, KnownEnds, Obstacles, ShortOfMoves } from "../proof.js";
import {
  colourOf,
  lessForEnds,
  named,
  namedSet,
  otherColour,
  outerLines,
  type Wordings,
} from "./names.js";

const MOST_LOST = 6;

/** A bracket that says where the other moves went, if that is soon said. */
function lostNeighbours({ lost: { played, blocked } }: ShortOfMoves): string {
  const count = played.length + blocked.length;
  if (count === 0 || count > MOST_LOST) return "";
  const clause = (lost: readonly Square[], state: string): string[] =>
    lost.length === 0 ? [] : [`${named(...lost)} ${lost.length === 1 ? "is" : "are"} ${state}`];
  return ` (${[...clause(played, "already played"), ...clause(blocked, "blocked")].join("; ")})`;
}

function mustBeEnds(deadEnds: ShortOfMoves): string {
  const [names, lost] = [namedSet(deadEnds.squares), lostNeighbours(deadEnds)];
  return deadEnds.squares.count === 1
    ? `${names} has only one move${lost}, so it must be an end`
    : `${names} have only one move each${lost}, so they must be ends`;
}

/** Explains the ends that the request did not give, before an obstacle that relies on them. */
function endsPremise({ deadEnds }: KnownEnds): string {
  return deadEnds ? `${mustBeEnds(deadEnds)}; ` : "";
}

/** Why no more ends are to be had. */
function endsLimit({ isLoop, squares }: KnownEnds): string {
  if (isLoop) return "a closed tour has no loose ends";
  if (squares.length === 0) return "a route has only two ends";
  if (squares.length === 1) return `the route has only one end besides ${named(...squares)}`;
  return `the route's ends have to be ${named(...squares)}`;
}

function effectOf(clash: Clash): string {
  if ("ringLength" in clash) {
    return `those moves close a loop of only ${counted(clash.ringLength, "square")}`;
  }
  return clash.room === 1
    ? `two of those moves meet at ${named(clash.meetAt)}, which as an end can take only one`
    : `three of those moves meet at ${named(clash.meetAt)}, which can take only two`;
}

function squaresOf(count: number | null): string {
  return count === null ? "some squares" : counted(count, "square");
}

const COLOURS_CALL_FOR = "but every move changes colour, which calls for";

export const CLAUSES: Wordings<Obstacles> = {
  noMove: ({ stranded }) =>
    `no move leads to or from ${namedSet(stranded.squares)}${lostNeighbours(stranded)}`,
  tooManyDeadEnds: ({ deadEnds, ends }) => `${mustBeEnds(deadEnds)}, but ${endsLimit(ends)}`,
  deadEndsOfOneColour: ({ deadEnds, pair }) =>
    `${mustBeEnds(deadEnds)}, ${COLOURS_CALL_FOR} an end of each colour, and ${named(...pair)} are both ${colourOf(pair[0])}`,
  deadEndOfRarerColour: ({ deadEnds, square }) =>
    `${mustBeEnds(deadEnds)}, ${COLOURS_CALL_FOR} ${otherColour(colourOf(square))} ends, and ${named(square)} is ${colourOf(square)}`,

  cutOff: ({ count, example, from }) =>
    `${squaresOf(count)}, such as ${named(example)}, cannot be reached from ${named(from)}`,
  split: ({ gate, cutOff, other, ends }) => {
    const premise = `without ${named(gate)} the other squares fall into`;
    const groups = `separate groups (${named(cutOff)} is cut off from ${named(other)})`;
    if (ends.isLoop) return `${premise} ${groups}, so a closed tour would have to visit it twice`;
    if (ends.squares.some((end) => sameSquare(end, gate))) {
      return `${premise} ${groups}, and a route with an end there can enter only one`;
    }
    return `${premise} three or more ${groups}, and one visit to it can join only two`;
  },
  pockets: ({ pockets, ends }) => {
    const gates = pockets.map(
      ({ gate, entrance, size }) =>
        `${named(gate)} is the only way into a group of ${squaresOf(size)} that includes ${named(entrance)}`,
    );
    return `${endsPremise(ends)}${listed(gates)}, so ${gates.length === 1 ? "that" : "each"} group must hold an end, but ${endsLimit(ends)}`;
  },

  clashes: ({ clashes, ends }) => {
    const clauses = clashes.map(
      (clash) => `${namedSet(clash.causes)} must use every move they have, and ${effectOf(clash)}`,
    );
    if (clauses.length === 1) return endsPremise(ends) + clauses[0];
    return `${endsPremise(ends)}${clauses.join("; ")}; each of these clashes needs an end of its own, but ${endsLimit(ends)}`;
  },

  outerLines: (
    { outer: { dark, light }, innerEnds, outerEnds, needed, moves, ends },
    { board },
  ) => {
    const inner =
      innerEnds.length === 0
        ? ""
        : `; ${named(...innerEnds)} ${innerEnds.length === 1 ? "is an end" : "are ends"} on the inner lines`;
    const premise = `${endsPremise(ends)}no move joins two of the ${counted(dark + light, "free square")} in ${outerLines(board)}, so they need`;
    const rate = `(two each${lessForEnds(outerEnds)}${inner})`;
    if (needed > moves) {
      return `${premise} at least ${counted(needed, "move")} ${rate}, but the route has only ${numeral(moves)}`;
    }
    return `${premise} all of the route's ${counted(moves, "move")} ${rate}; it would land on them at every second step, always on one colour, yet they are ${numeral(dark)} dark and ${numeral(light)} light`;
  },
};
