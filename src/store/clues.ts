// A request's clues as they are stored and as keys hold them, such as "1:a1 17:e4".
import { type Clue, readSquare, squareName } from "../core/boards.js";

/** Equal lists give equal texts, and none gives undefined. */
export function packClues(clues: readonly Clue[] = []): string | undefined {
  return clues.map(({ step, square }) => `${step}:${squareName(square)}`).join(" ") || undefined;
}

export function unpackClues(text: string | null | undefined): Clue[] | undefined {
  return text?.split(" ").map((clue) => {
    const [step, name] = clue.split(":");
    return { step: Number(step), square: readSquare(name, "clues") };
  });
}
