// The command `next`.

import { describePiece, readPiece } from "../core/boards.js";
import { type NextMovesInput, nextMoves } from "../core/index.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { withOptionNames } from "./option-names.js";
import { print, printJson } from "./print.js";

export async function next(input: NextMovesInput, options: BoardOptions): Promise<ExitCode> {
  const moves = nextMoves(input).map((move) => ({
    ...move,
    reason: move.reason && withOptionNames(move.reason),
  }));
  const lines = moves.map(({ square, outcome, reason }) =>
    reason ? `${square.name} ${outcome} ${reason}\n` : `${square.name} ${outcome}\n`,
  );
  if (options.json) await printJson({ moves });
  else if (moves.length > 0) await print([lines.join("")]);
  else console.error(`The ${describePiece(readPiece(options.piece))} has no free square to go to.`);
  if (moves.some(({ outcome }) => outcome === "FOUND")) return EXIT.success;
  return moves.some(({ outcome }) => outcome === "UNDECIDED") ? EXIT.undecided : EXIT.no;
}
