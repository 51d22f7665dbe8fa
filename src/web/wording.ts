import { forPage } from "./names.js";

/** The API's names for the parts of a job, as its messages quote them, and the page's words for them. */
const PAGE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^`timeLimitSeconds`/, "The time limit"],
  [/`timeLimitSeconds`/g, "time limit"],
  [/`memoryMb`/g, "memory cap on the server"],
  [/`prefix`/g, "a game's moves"],
  [/`byStart`/g, "the count from each square"],
  [/`distinct`/g, "the count of distinct tours"],
  [/strategy AUTO/g, "strategy Automatic"],
  [/strategy WARNSDORFF/g, "strategy Warnsdorff"],
  [/strategy BACKTRACKING/g, "strategy Backtracking"],
];

/** A message about a job, in the page's words. */
export function reword(message: string): string {
  return forPage(PAGE_WORDS.reduce((text, [name, words]) => text.replace(name, words), message));
}
