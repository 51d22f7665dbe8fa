// What a player does on the board.
import { aPiece } from "../../core/boards.js";
import { updateLoaded } from "../state.js";
import { edited, type Game, type Pen, penOn, redone, turned, undone } from "./game.js";
import { BLANK, HOLE, nameCell, reachOf } from "./grid.js";
import { keepProgress, keptProgress } from "./progress.js";
import { now, resit, sitting } from "./sitting.js";

const NOT_KEPT = "This browser will not keep your numbers, so a reload would lose them.";

function remark(text?: string): void {
  updateLoaded({ remark: text ? { text } : undefined, error: undefined });
}

/** A hint lasts until the numbers change. */
export function play(game: Game, cursor = now().cursor): void {
  const before = now();
  const isSameBoard = game.edits === before.game.edits && game.done === before.game.done;
  resit({ game, cursor, draft: "", hint: isSameBoard ? before.hint : undefined });
  const { grid } = now();
  const isSolved = now().isSolved || Boolean(keptProgress(grid)?.isSolved);
  remark(keepProgress(grid, { game, isSolved }) ? undefined : NOT_KEPT);
}

/** Without a pen, the player goes on from this number in whichever way is open. */
export function write(cell: number, number: number, pen?: Pen): void {
  const { grid, game, numbers } = now();
  const printedAt = number === BLANK ? -1 : grid.printed.indexOf(number);
  resit({ cursor: cell, draft: "" });
  if (grid.printed[cell] !== BLANK) {
    const kind = grid.printed[cell] === HOLE ? "is a hole" : "has one of the puzzle's own numbers";
    remark(`${nameCell(grid, cell)} ${kind}. Choose another square.`);
  } else if (number > grid.last) {
    remark(`There is no ${number}: the numbers run from 1 to ${grid.last}.`);
  } else if (printedAt >= 0) {
    remark(`The puzzle already has ${number}, on ${nameCell(grid, printedAt)}.`);
  } else if (numbers[cell] !== number) {
    const onward =
      number === BLANK
        ? { ...game.pen, from: numbers[cell] }
        : penOn(grid, numbers.with(cell, number), number);
    play(edited(game, cell, number, pen ?? onward));
  }
}

/** A click on a number counts on from it, and one on an empty square a move away writes the next. */
export function choose(cell: number): void {
  finishTyping();
  const { grid, game, numbers, next, hint, isSolved } = now();
  const number = numbers[cell];
  if (isSolved || number === HOLE) return;
  if (number !== BLANK) {
    const isAgain = next?.cell === cell && now().cursor === cell;
    if (!isAgain) play({ ...game, pen: penOn(grid, numbers, number) }, cell);
    else if (!numbers.includes(number - next.way)) turnRound();
  } else if (hint?.edit?.cell === cell) write(cell, hint.edit.number);
  else if (next && reachOf(grid, next.cell).includes(cell))
    write(cell, next.number, { from: next.number, way: next.way });
  else {
    resit({ cursor: cell });
    const far = next && `is not ${aPiece(grid.piece)}'s move from ${next.from}. It `;
    remark(`${nameCell(grid, cell)} ${far ?? ""}takes any number that you type.`);
  }
}

export function turnRound(): void {
  const { game, next } = now();
  if (next) play({ ...game, pen: turned(next) });
}

export function moveCursor(cursor: number): void {
  finishTyping();
  resit({ cursor });
}

/** The number is written as soon as no further digit could belong to it. */
export function typeDigit(digit: string): void {
  const { grid, cursor, draft } = now();
  const number = Number(draft + digit);
  if (number === 0) return;
  if (number * 10 > grid.last || grid.printed[cursor] !== BLANK) write(cursor, number);
  else resit({ draft: String(number) });
}

export function finishTyping(): void {
  // A board that is taken away loses the focus too.
  const shown = sitting.peek();
  if (shown?.draft) write(shown.cursor, Number(shown.draft));
}

export function erase(cell = now().cursor): void {
  write(cell, BLANK);
}

export function undo(): void {
  const { game, draft } = now();
  if (draft) resit({ draft: "" });
  else if (game.done > 0) play(undone(game), game.edits[game.done - 2]?.cell);
}

export function redo(): void {
  const { game } = now();
  if (game.done < game.edits.length) play(redone(game), game.edits[game.done].cell);
}

/** Undo brings the numbers back. */
export function clearBoard(): void {
  play(edited(now().game, undefined, BLANK, { from: 1, way: 1 }));
}
