// What a click, a drag or the Enter key does on the board.
import { isOnBoard, type Size } from "../../knight/board/board.js";
import { type Square, sameSquare } from "../../knight/board/square.js";
import { change } from "../navigation.js";
import { state, update } from "../state.js";
import { playTo } from "./play.js";

const isAt =
  (square: Square) =>
  (other: Square | undefined): boolean =>
    !!other && sameSquare(square, other);

/** Keeps the marks that still lie on the board. */
export function resize(size: Size): void {
  const { blocked, start, end } = state.peek().place;
  const kept = (square: Square | undefined): Square | undefined =>
    square && isOnBoard(size, square) ? square : undefined;
  change({
    ...size,
    blocked: blocked.filter(kept),
    start: kept(start),
    end: kept(end),
    played: [],
  });
}

export function isHole(square: Square): boolean {
  return state.peek().place.blocked.some(isAt(square));
}

/** A stroke is one entry in the history, however many squares it paints. */
export function paint(square: Square, asHole: boolean, how: "push" | "replace"): void {
  const { blocked, start, end } = state.peek().place;
  if (isHole(square) === asHole) return;
  const here = isAt(square);
  change(
    {
      blocked: asHole ? [...blocked, square] : blocked.filter((other) => !here(other)),
      start: here(start) ? undefined : start,
      end: here(end) ? undefined : end,
      played: [],
    },
    how,
  );
}

export function pick(square: Square): void {
  const { place, tool } = state.peek();
  if (place.view === "import") return;
  if (tool === "holes") paint(square, !isHole(square), "push");
  else if (isHole(square)) return;
  else if (place.view === "play") playTo(square);
  else if (isAt(square)(place[tool])) change({ [tool]: undefined });
  else {
    const other = tool === "start" ? "end" : "start";
    change({ [tool]: square, [other]: isAt(square)(place[other]) ? undefined : place[other] });
    update({ tool: "end" });
  }
}
