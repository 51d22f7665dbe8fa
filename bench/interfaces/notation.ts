// The library's inputs as flags and as the page's addresses, and what commands print as values.
import { squareName } from "../../dist/core/boards.js";
import type { Pair } from "./draw.js";
import type { Reply } from "./feature.js";

export const same = (value: Reply): Reply => value;
export const json = (output: Buffer): Reply => JSON.parse(String(output));
export const lines = (output: Buffer): string[] => String(output).trimEnd().split("\n");
export const jsonLines = (output: Buffer): Reply[] => lines(output).map((line) => JSON.parse(line));

const nameOf = ([x, y]: Pair): string => squareName({ x, y });
const isGiven = ([, value]: [string, Reply]): boolean => Boolean(value) && value.length !== 0;

export function flagsOf({ board, clues = [], ...options }: Reply): string[] {
  const { width, height, ...rest } = board ?? {};
  return Object.entries<Reply>({ size: width && `${width}x${height}`, ...rest, ...options })
    .concat(clues.map(({ step, square }: Reply) => ["clue", `${step}=${nameOf(square)}`]))
    .filter(isGiven)
    .flatMap(([name, value]) => {
      if (value === true) return [`--${name}`];
      return [`--${name}`, String(Array.isArray(value) ? value.map(nameOf) : value)];
    });
}

export function addressOf(view: string, { board, ...options }: Reply): string {
  const itemText = (item: Reply): string =>
    item.step ? `${nameOf(item.square)}.${item.step}` : nameOf(item);
  const entries = Object.entries<Reply>({ ...board, ...options })
    .filter(isGiven)
    .map(([name, value]) => [name, Array.isArray(value) ? value.map(itemText).join("-") : value]);
  return `#/${view}?${new URLSearchParams(entries)}`;
}
