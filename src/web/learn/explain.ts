// Why a search did what it did, worked out from its route and its order of moves.
import {
  freeSquareCount,
  holeSquares,
  isOnBoard,
  type Square,
  sameSquare,
} from "../../core/boards.js";
import { counted, listed, numeral } from "../../core/messages.js";
import { offsetsOfOrder, type TraceRequest } from "../../core/traces.js";
import { nameSquare } from "../names.js";
import type { Shown } from "./playback.js";

/** One call of the recursion. */
export interface Call {
  readonly square: Square;
  readonly step: number;
  /** The squares that it has gone to and come back from. */
  readonly failed: readonly Square[];
}

interface WrongTurn {
  readonly move: number;
  readonly from: Square;
  readonly to: Square;
}

/** Where the moves from a square land, in the order in which they are tried. */
function landings(request: TraceRequest, { x, y }: Square): Square[] {
  return offsetsOfOrder(request.board.piece, request.order).map(([dx, dy]) => ({
    x: x + dx,
    y: y + dy,
  }));
}

function placeInOrder(request: TraceRequest, from: Square, to: Square): number {
  return landings(request, from).findIndex((square) => sameSquare(square, to));
}

/** Those that were free to go to when `square` was step `step` of the route. */
function freeFrom({ request, frame }: Shown, square: Square, step: number): Square[] {
  const taken = [...holeSquares(request.board), ...frame.route.slice(0, step)];
  return landings(request, square).filter(
    (to) => isOnBoard(request.board, to) && !taken.some((other) => sameSquare(other, to)),
  );
}

/** The latest calls, the innermost first. */
export function callsOf(shown: Shown, most: number): Call[] {
  const { route, event } = shown.frame;
  return route
    .slice(-most)
    .reverse()
    .map((square, back) => {
      const step = route.length - back;
      const free = freeFrom(shown, square, step);
      const hasReturned = back === 0 && event?.kind === "RETREAT";
      const latest = hasReturned ? event.from : route[step];
      const place = latest ? free.findIndex((each) => sameSquare(each, latest)) : 0;
      const isBacktracking = shown.request.method === "BACKTRACKING";
      return {
        square,
        step,
        failed: isBacktracking ? free.slice(0, hasReturned ? place + 1 : place) : [],
      };
    });
}

export function whyOf(shown: Shown): string {
  const { request, frame } = shown;
  const { event, route } = frame;
  if (!event) return `It starts on ${nameSquare(request.start)}.`;
  const [from, to] = [nameSquare(event.from), nameSquare(event.to)];
  if (request.method === "BREADTH_FIRST")
    return `${to} joins the queue: it is new, and one move from ${from}, so it is ${counted(event.depth, "move")} from the start.`;
  if (event.kind === "RETREAT") {
    const tried = freeFrom(shown, event.from, route.length).map(nameSquare);
    const cause =
      route.length + 1 === freeSquareCount(request.board)
        ? `the board is full, but ${from} is not one move from the start`
        : tried.length === 0
          ? `${from} is a dead end, with no unvisited square in reach`
          : `every way on from ${from} has failed (${tried.join(", ")})`;
    return `Back to ${to}: ${cause}.`;
  }
  if (event.choices) {
    const fewest = Math.min(...event.choices.map(({ onwardMoves }) => onwardMoves));
    const [, ...ties] = event.choices.filter(({ onwardMoves }) => onwardMoves === fewest);
    if (event.choices.length === 1)
      return `${from} to ${to}: it is the only unvisited square in reach.`;
    const tie = `, and comes before ${listed(ties.map(({ square }) => nameSquare(square)))} in the order`;
    return `${from} to ${to}: it has the fewest onward moves, ${fewest}${ties.length > 0 ? tie : ""}.`;
  }
  const failed = callsOf(shown, 2)[1].failed.map(nameSquare);
  const move = `move ${placeInOrder(request, event.from, event.to) + 1} in the order`;
  return failed.length > 0
    ? `${from} to ${to}: ${listed(failed)} failed, and ${move} is the next that lands on an unvisited square.`
    : `${from} to ${to}: ${move} is the first that lands on an unvisited square.`;
}

export const IDEAS: Readonly<Record<TraceRequest["method"], string>> = {
  BREADTH_FIRST:
    "It takes the square at the front of the queue, and adds its new neighbours at the back.",
  BACKTRACKING:
    "It makes the first move that lands on an unvisited square, and goes back when none is left.",
  WARNSDORFF: "It always goes to the square with the fewest onward moves, and never goes back.",
};

/** An open tour may well exist where a closed one does not. */
const soughtBy = ({ closed }: TraceRequest): string => (closed ? "closed tour" : "tour");

/** How the search ended, as a heading and a sentence. */
export function endingOf({ request, frame }: Shown): [title: string, text: string] | undefined {
  const { ending, route, advances, depth } = frame;
  const squares = freeSquareCount(request.board);
  const share = (count: number): string =>
    count === squares ? "every square" : `${numeral(count)} of ${numeral(squares)} squares`;
  const isTour = request.method !== "BREADTH_FIRST";
  switch (ending) {
    case undefined:
      return undefined;
    case "FOUND":
      if (isTour) return [`Found a ${soughtBy(request)}`, "It visits every square once."];
      return [
        "Found a shortest route",
        depth === 0
          ? "The start is the target."
          : `It has ${counted(depth, "move")}: a shorter one would have ended in an earlier wave.`,
      ];
    case "EXHAUSTED":
      if (isTour)
        return [
          `No ${soughtBy(request)}`,
          `It tried every route from ${nameSquare(request.start)}.`,
        ];
      return [
        request.to ? "No route" : "The queue is empty",
        `It reached ${share(advances + 1)}${advances + 1 < squares ? ", and no other can be reached" : ""}.`,
      ];
    case "STUCK":
      return [
        "Stuck",
        route.length === squares
          ? "The board is full, but the last square is not one move from the first."
          : `It has no move left after ${share(route.length)}.`,
      ];
    case "STOPPED":
      return ["Stopped", `It reached its limit of ${counted(advances, "advance")}.`];
  }
}

/** How Knightroute's own backtracking does on the same problem. */
export function prunedEndingOf({ request, pruned }: Shown): string | undefined {
  if (!pruned) return undefined;
  const { ending, advances, retreats } = pruned;
  const work = `after ${counted(advances, "advance")} and ${counted(retreats, "retreat")}`;
  const result = {
    FOUND: `finds a ${soughtBy(request)} ${work}`,
    STOPPED: `had no answer ${work}`,
    EXHAUSTED: `proves that no ${soughtBy(request)} starts here, ${advances ? work : "without a move"}`,
  }[ending];
  return `Knightroute's backtracking, which prunes, ${result}.`;
}

/** The move after which no tour was left. It belongs to the route at the end. */
export function wrongTurnOf({ frame, diagnosis }: Shown): WrongTurn | undefined {
  if (!frame.ending || typeof diagnosis !== "object") return undefined;
  const { move, from, to } = diagnosis;
  return move && from && to ? { move, from, to } : undefined;
}
