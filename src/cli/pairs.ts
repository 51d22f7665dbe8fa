// The command `moves` with no squares: a pair on each line of input, an answer on each of output.

import { pairBatch } from "../core/index.js";
import { badInput, Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { boardOf, readLines, STANDARD_STREAM } from "./input.js";
import { LONGEST_LINE, readPairLine } from "./pair-line.js";
import { print } from "./print.js";

export async function movesForPairs(options: BoardOptions): Promise<ExitCode> {
  if (options.diagram === STANDARD_STREAM) {
    throw badInput(
      "Standard input cannot hold both the diagram and the pairs: give --diagram a file, or name two squares.",
    );
  }
  const batch = pairBatch(await boardOf(options));
  const isTyped = process.stdin.isTTY;
  const write = (moves: number | null): string =>
    options.json ? `{"moves":${moves}}\n` : `${moves ?? "none"}\n`;
  let code: ExitCode = EXIT.success;
  let lineNumber = 0;

  function* answer(): Generator<string> {
    const answers = batch.takeAnswers();
    if (code === EXIT.success && answers.includes(null)) code = EXIT.no;
    if (answers.length > 0) yield answers.map(write).join("");
  }

  async function* output(): AsyncGenerator<string> {
    for await (const lines of readLines(LONGEST_LINE)) {
      for (const line of lines) {
        lineNumber++;
        try {
          const pair = readPairLine(line);
          if (pair) batch.add(pair.from, pair.to);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          yield* answer();
          console.error(`Line ${lineNumber}: ${error.message}`);
          code = EXIT.badInput;
          // A person can try again, but a program would match later answers to the wrong pairs.
          if (!isTyped) return;
        }
      }
      yield* answer();
    }
  }

  if (isTyped) console.error("Type two squares a line, such as a1 h8. Press Ctrl-D to end.");
  await print(output());
  return code;
}
