// What a click, a drag or the Enter key does on the board.
import {
  describePiece,
  isOnBoard,
  type Piece,
  type Size,
  type Square,
  sameSquare,
} from "../../core/boards.js";
import { nameSquare } from "../names.js";
import { change } from "../navigation.js";
import type { Params } from "../params.js";
import { type Stroke, state, update, updateLoaded } from "../state.js";
import { keepingTargets, targetsOf, withTargets } from "../targets.js";
import { toolOf } from "../tools.js";
import { playTo } from "./play.js";
import { goToSquare } from "./playback.js";

const isAt =
  (square: Square) =>
  (other: Square | undefined): boolean =>
    !!other && sameSquare(square, other);

const keyOf = ({ x, y }: Square): string => `${x},${y}`;

/** Keeps the marks that still lie on the board. */
export function resize(sides: Partial<Size>): void {
  const params = { ...state.peek().params, ...sides };
  const { blocked, start, start2 } = params;
  const kept = (square: Square | undefined): Square | undefined =>
    square && isOnBoard(params, square) ? square : undefined;
  change({
    ...sides,
    blocked: blocked.filter(kept),
    start: kept(start),
    start2: kept(start2),
    ...keepingTargets(params, kept),
  });
}

/** A game and an order of moves are one piece's, so they go with that piece's answers. */
export function choosePiece(piece: Piece | undefined): void {
  const { played } = state.peek().params;
  change({ piece, played: [], moves: undefined, moves2: undefined });
  const text = "The game was another piece's. Your browser's Back button restores it.";
  if (played.length > 1) updateLoaded({ remark: { text } });
}

/** Takes every mark off, so that the next click sets the first of them again. */
export function clear(changes: Partial<Params> = {}): void {
  const { view, played } = state.peek().params;
  // In Play the moves are the game itself, and "Start again" takes them off.
  const kept = view === "play" ? played : [];
  update({ chosenTool: undefined });
  change({
    start: undefined,
    start2: undefined,
    ...withTargets([]),
    blocked: [],
    played: kept,
    ...changes,
  });
}

export function isHole(square: Square): boolean {
  return state.peek().params.blocked.some(isAt(square));
}

/** The holes as they would be after a stroke. */
export function holesAfter(holes: readonly Square[], { asHole, squares }: Stroke): Square[] {
  const all = new Map(holes.map((hole) => [keyOf(hole), hole]));
  for (const square of squares) {
    if (asHole) all.set(keyOf(square), square);
    else all.delete(keyOf(square));
  }
  return [...all.values()];
}

/** A stroke is one entry in the history, however many squares it paints. It spares played squares. */
export function paint({ asHole, squares }: Stroke): void {
  const { params } = state.peek();
  const { blocked, start, start2, played } = params;
  const taken = new Set(played.map(keyOf));
  const free = squares.filter((square) => !taken.has(keyOf(square)));
  const unlessPainted = (mark: Square | undefined): Square | undefined =>
    mark && free.some(isAt(mark)) ? undefined : mark;
  if (free.length > 0) {
    change({
      blocked: holesAfter(blocked, { asHole, squares: free }),
      start: unlessPainted(start),
      start2: unlessPainted(start2),
      ...keepingTargets(params, unlessPainted),
    });
  }
  const square = squares.find((each) => taken.has(keyOf(each)));
  if (square) refusePlayed(square, "a hole");
}

function refusePlayed(square: Square, wanted: string): void {
  const { view, piece } = state.peek().params;
  const remedy = view === "play" ? "undo that move" : "drop the game's moves";
  const text = `The ${describePiece(piece)} has been on ${nameSquare(square)}: ${remedy} to make it ${wanted}.`;
  updateLoaded({ remark: { square, text } });
}

export function pick(square: Square): void {
  const now = state.peek();
  const { params, chosenTool } = now;
  const tool = toolOf(now);
  if (params.view === "import" && tool !== "holes") return;
  if (tool === "look") goToSquare(square);
  else if (tool === "holes") paint({ asHole: !isHole(square), squares: [square] });
  else if (isHole(square))
    updateLoaded({
      remark: { square, text: `${nameSquare(square)} is a hole: choose Holes to fill it.` },
    });
  else if (params.view === "play") playTo(square);
  else if (params.played.some(isAt(square)) && !isAt(square)(params.end))
    refusePlayed(square, "the end");
  else change(afterMarking(params, square, tool, chosenTool !== undefined));
}

export function removeTarget(target: Square): void {
  change(keepingTargets(state.peek().params, (each) => !sameSquare(each, target)));
}

/** A tour has one end, which a click moves. A distance has any number of targets. */
function afterMarking(
  params: Params,
  square: Square,
  tool: "start" | "end",
  isChosen: boolean,
): Partial<Params> {
  const isHere = isAt(square);
  const targets = targetsOf(params);
  const marked = isHere(params.start) ? "start" : targets.some(isHere) && "end";
  const start = marked === "start" ? undefined : params.start;
  const others = marked === "end" ? targets.filter((target) => !isHere(target)) : targets;
  // A click on a mark takes it off, unless the other mark has been chosen to go there.
  if (marked && (marked === tool || !isChosen)) return { start, ...withTargets(others) };
  if (tool === "start") return { start: square, ...withTargets(others) };
  const kept = params.view === "distance" ? others.filter((target) => !isHere(target)) : [];
  return { start, ...withTargets([...kept, square]) };
}
