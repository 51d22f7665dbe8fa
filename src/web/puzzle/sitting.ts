// The puzzle on show, and all that is known of it.
import { signal } from "@preact/signals";
import type { PuzzleAnswer } from "../../core/worker.js";
import { type Game, type Next, nextOf, numbersOf } from "./game.js";
import { type Grid, isSolved, type Numbers } from "./grid.js";
import { keptMarks } from "./progress.js";

export interface Verdict extends Pick<PuzzleAnswer, "solutions" | "reason" | "difficulty"> {
  /** Absent unless it is the only one. */
  readonly solution?: Numbers;
}

export interface Hint {
  readonly title: string;
  readonly reason: string;
  /** The cells that the reason speaks of. */
  readonly lit: readonly number[];
  /** What following the hint writes, which may be `BLANK`. */
  readonly edit?: { readonly cell: number; readonly number: number };
}

interface Play {
  readonly grid: Grid;
  readonly game: Game;
  /** Absent until the solver has looked at the puzzle. */
  readonly verdict?: Verdict;
  /** The cell that typing and erasing apply to. */
  readonly cursor: number;
  /** The digits of a number that is still being typed there. */
  readonly draft: string;
  readonly hint?: Hint;
}

export interface Sitting extends Play {
  readonly numbers: Numbers;
  readonly next?: Next;
  readonly isSolved: boolean;
}

export const sitting = signal<Sitting>();
export const marksMistakes = signal(keptMarks());

export function sit(play: Play): void {
  const { grid, game } = play;
  const numbers = numbersOf(grid, game);
  const next = nextOf(grid, numbers, game.pen);
  sitting.value = { ...play, numbers, next, isSolved: isSolved(grid, numbers) };
}

/** Only for the controls of a puzzle that is on show. */
export const now = (): Sitting => sitting.peek() as Sitting;

export function resit(changes: Partial<Play>): void {
  sit({ ...now(), ...changes });
}
