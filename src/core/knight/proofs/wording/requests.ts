// A whole sentence for each proof that looks at the request alone.
import { counted, numeral } from "../../../common/words.js";
import { describeSize, freeSquareCount, isPlain, type Size } from "../../board/board.js";
import { describeSquare } from "../../board/square.js";
import type { TourTerms } from "../../problem/request.js";
import type { ColourCounts, RequestProofs } from "../proof.js";
import { colourOf, named, otherColour, outerLines, type Wordings } from "./names.js";
import { explainAsymmetry } from "./symmetry.js";

const COLOURS_ALTERNATE = "Every move changes colour";

function ofEachColour({ dark, light }: ColourCounts, { board }: TourTerms): string {
  return `${numeral(dark)} dark and ${numeral(light)} light ${isPlain(board) ? "" : "free "}squares`;
}

/** Why `subject`, a kind of tour, cannot exist on a board with a side of 4. */
function outerLinesArgument(size: Size, subject: string): string {
  return `${outerLines(size)} hold half of the squares and no move joins two of those, so ${subject} would land on them at every second step, always on one colour, yet they have both colours`;
}

function noTourBetween({ start, end }: TourTerms, argument: string): string {
  return `No tour runs from ${start && named(start)} to ${end && named(end)}: ${argument}.`;
}

export const SENTENCES: Wordings<RequestProofs> = {
  noFreeSquare: () => "Every square is blocked, so the knight has nowhere to start.",
  closedOnOneSquare: () =>
    "A closed tour ends a knight's move from its first square, and this board has only one square to stand on.",
  sameEnds: ({ square }, { board }) =>
    `A tour visits each of the ${numeral(freeSquareCount(board))} squares once, so it cannot both start and end on ${named(square)}: for a round trip, ask for a closed tour and leave out the end.`,
  endsTooFarApart: ({ start, end }) =>
    `A closed tour ends a knight's move from its start, and ${named(end)} is not a knight's move from ${named(start)}.`,

  noMoveFits: (_, { board }) => `A knight has no move at all on the ${describeSize(board)} board.`,
  twoLines: (_, { board }) => {
    const [line, second] = board.width === 2 ? ["row", "a2"] : ["column", "b1"];
    return `On the ${describeSize(board)} board every move jumps two ${line}s, so a knight can never get from a1 to ${second}, one ${line} away.`;
  },
  loneCentre: () => "On the 3×3 board no move leads to or from the centre, b2.",
  knownTourless: (_, { board }) =>
    `The ${describeSize(board)} board has no tour: trying every route shows that 3×3, 3×5, 3×6 and 4×4 have none, unlike every other rectangle with both sides 3 or more.`,

  endsOfOneColour: ({ counts, start, end }, terms) =>
    `${COLOURS_ALTERNATE}, so a tour of ${ofEachColour(counts, terms)} starts and ends on different colours, but ${named(start, end)} are both ${colourOf(start)}.`,
  unevenLoop: ({ counts }, terms) =>
    `${COLOURS_ALTERNATE}, so a closed tour needs equally many squares of each colour, but this board has ${ofEachColour(counts, terms)}.`,
  tooManyOfOneColour: ({ counts }, terms) =>
    `${COLOURS_ALTERNATE}, so a tour has at most one more square of one colour than of the other, but this board has ${ofEachColour(counts, terms)}.`,
  endOfRarerColour: ({ counts, end: { role, square } }, terms) =>
    `${COLOURS_ALTERNATE}, so a tour of ${ofEachColour(counts, terms)} must ${role} on a ${otherColour(colourOf(square))} square, but ${named(square)} is ${colourOf(square)}.`,

  loopOnFourLines: (_, { board }) =>
    `The ${describeSize(board)} board has no closed tour (Schwenk, 1991): ${outerLinesArgument(board, "a closed tour")}.`,
  loopOnThreeByEight: (_, { board }) =>
    `The ${describeSize(board)} board has open tours but no closed one: by Schwenk's theorem (1991), a board with a side of 3 has a closed tour only when its other side is even and at least 10.`,
  endOnInnerLine: ({ end: { role, square } }, { board }) =>
    `No tour of the ${describeSize(board)} board can ${role} on ${named(square)}: ${outerLinesArgument(board, `a tour that ${role}s elsewhere`)}.`,

  cornersShareAnEnd: ({ corners, shared }, terms) =>
    noTourBetween(
      terms,
      `the corners ${named(...corners)} have only two moves each and need both, so each is joined to ${named(shared)}, but an end of the tour is joined to only one square`,
    ),
  endsJoinedByOne: ({ middle, ends }, terms) =>
    noTourBetween(
      terms,
      `${named(middle)} has moves only to ${named(...ends)} and needs both, which joins the two ends after just 3 squares`,
    ),
  endsJoinedByNine: ({ route }, terms) => {
    const names = route.map(describeSquare);
    const [, b1, c3, a2, c1, , a1, c2, b4] = names;
    return noTourBetween(
      terms,
      `${a1}, ${b1} and ${c1} have only two moves each and need both, which leaves ${c2} only ${b4} for its second move and then ${a2} only ${c3}, so the route ${names.join("–")} joins the two ends after just 9 squares`,
    );
  },

  endPlayedEarly: ({ square, step, toCome }) =>
    `The tour has to end on ${named(square)}, but the prefix visits it at step ${numeral(step)}, with ${counted(toCome, "square")} still to come.`,
  playedTourIsOpen: ({ first, last }) =>
    `The prefix visits every square, but it is not closed: its last square, ${named(last)}, is not a knight's move from its first, ${named(first)}.`,
  noWayHome: ({ home, ways, toCome }) =>
    `A closed tour has to return to ${named(home)} after the ${counted(toCome, "square")} left, but ${named(home)} can be reached only from ${named(...ways)}, ${["which is", "both"][ways.length - 1] ?? "all"} already played.`,

  asymmetric: explainAsymmetry,
};
