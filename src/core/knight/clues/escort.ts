// Holds a walk to some clues: each square that it lands on is given its step, and the rules are applied.
import { indexOfSquare } from "../board/board.js";
import type { Monitor } from "../monitor.js";
import type { ResumedTerms } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import type { Escort } from "../solvers/search/walk.js";
import { Candidates, type Mark } from "./candidates.js";
import { puzzleOfTerms } from "./of-terms.js";

export class ClueEscort {
  private readonly candidates: Candidates;
  /** The state that all openings share, unless it is a contradiction. */
  private readonly root: Mark | undefined;

  constructor(terms: TourTerms, monitor: Monitor) {
    this.candidates = new Candidates(puzzleOfTerms(terms), "HARD", monitor);
    this.root = this.candidates.settle() ? this.candidates.mark() : undefined;
  }

  /** For a walk that follows an opening, or nothing if the rules refute that. It replaces the last one. */
  after({ board, closed, start, prefix }: ResumedTerms): Escort | undefined {
    const { candidates, root } = this;
    if (!root) return undefined;
    candidates.undoTo(root);
    for (const { step, square } of puzzleOfTerms({ board, closed, start, prefix }).clues) {
      if (!candidates.steps.has(indexOfSquare(board, square), step - 1)) return undefined;
      candidates.give({ step, square });
    }
    if (!candidates.settle()) return undefined;
    const marks = [candidates.mark()];
    return (square, played) => {
      const step = prefix.length + played;
      // A closed tour's walk ends with the move back to its start.
      if (step === candidates.steps.stepCount) return true;
      candidates.undoTo(marks[played - 1]);
      if (!candidates.steps.has(square, step)) return false;
      candidates.place(square, step);
      const isAlive = candidates.settle();
      marks[played] = candidates.mark();
      return isAlive;
    };
  }
}
