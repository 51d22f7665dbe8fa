// A hint names a mistake if there is one, and otherwise the number that the solver would place next.
import { aPiece } from "../../core/boards.js";
import { squareOfText } from "../names.js";
import { act } from "../navigation.js";
import { forPage } from "../wording.js";
import { BLANK, cellOf, linksOf, mistakesIn, nameCell, placesOf, squareOf } from "./grid.js";
import { finishTyping, play, write } from "./moves.js";
import { type Hint, now, resit, type Sitting } from "./sitting.js";
import { numbersAlong, solve } from "./solver.js";

/** The earliest that was written, as the later ones may follow from it. */
function mistakeHint({ grid, game, numbers, verdict }: Sitting): Hint | undefined {
  const written = game.edits.slice(0, game.done).map(({ cell }) => cell);
  const [cell] = mistakesIn(grid, numbers, verdict?.solution).sort(
    (one, other) => written.lastIndexOf(one) - written.lastIndexOf(other),
  );
  if (cell === undefined) return undefined;
  const broken = linksOf(grid, numbers).find(
    ({ from, to, isSound }) => !isSound && [from, to].includes(cell),
  );
  const other = broken && broken.from + broken.to - cell;
  return {
    title: `Look again at ${numbers[cell]} on ${nameCell(grid, cell)}`,
    reason:
      other === undefined
        ? "The board cannot be finished with it there."
        : `It is not ${aPiece(grid.piece)}'s move from ${numbers[other]} on ${nameCell(grid, other)}.`,
    lit: other === undefined ? [] : [other],
    edit: { cell, number: BLANK },
  };
}

async function solverHint({ grid, numbers }: Sitting, signal: AbortSignal): Promise<Hint> {
  const given = [...placesOf(numbers)].map(([step, at]) => ({ step, square: squareOf(grid, at) }));
  const answer = await solve({ ...grid, given }, signal);
  const reason = forPage(answer.hint?.reason ?? answer.reason ?? "");
  const named = reason.match(/\b[a-z]+\d+\b/g)?.flatMap((name) => squareOfText(name) ?? []) ?? [];
  const lit = named.map((square) => cellOf(grid, square));
  if (answer.hint) {
    const edit = { cell: cellOf(grid, answer.hint.square), number: answer.hint.step };
    return { title: `${edit.number} goes on ${nameCell(grid, edit.cell)}`, reason, lit, edit };
  }
  const { next } = now();
  if (!answer.solution || !next) {
    const title = answer.solutions === "NONE" ? "This cannot be finished" : "No hint was found";
    return { title, reason, lit };
  }
  const cell = numbersAlong(grid, answer.solution.squares()).indexOf(next.number);
  return {
    title: `${next.number} can go on ${nameCell(grid, cell)}`,
    reason: "One way to finish has it there, but other ways may not.",
    lit: [],
    edit: { cell, number: next.number },
  };
}

let asked: Sitting["numbers"] | undefined;

/** Asking a second time follows the hint. */
export function askForHint(): void {
  finishTyping();
  const before = now();
  const { hint, numbers, isSolved } = before;
  if (hint?.edit) write(hint.edit.cell, hint.edit.number);
  if (hint || isSolved || numbers === asked) return;
  asked = numbers;
  act(async (signal) => {
    try {
      const found = mistakeHint(before) ?? (await solverHint(before, signal));
      const { game, numbers: present } = now();
      if (signal.aborted || present.join() !== numbers.join() || now().hint) return;
      play({ ...game, hints: game.hints + 1 });
      resit({ hint: found });
    } finally {
      asked = undefined;
    }
  });
}
