// What GraphQL's types do for the API: the core's readers assume that each field is of its kind.
import { badInput } from "../common/refusal.js";
import { listed, quote } from "../common/words.js";
import type {
  BoardInput,
  JourneyInput,
  MapInput,
  NextMovesInput,
  NumberingInput,
  PairsInput,
  SquarePairInput,
  TourInput,
  WindowInput,
} from "../knight/input.js";
import { MEASURES, SIDES, STRATEGIES, SYMMETRIES } from "../knight/input.js";
import type {
  AllToursInput,
  CountInput,
  PathInput,
  ReadingOptions,
  WrittenTourInput,
} from "./types.js";

type Check = (value: unknown, label: string) => void;

function kind(remedy: string, fits: (value: unknown) => boolean): Check {
  return (value, label) => {
    if (!fits(value)) throw badInput(`\`${label}\` is ${quote(value)}: use ${remedy}.`);
  };
}

function optional(check: Check): Check {
  return (value, label) => {
    if (value != null) check(value, label);
  };
}

function oneOf(names: readonly string[]): Check {
  return kind(listed(names.map(quote), "or"), (value) => names.includes(value as string));
}

function record<Input>(fields: Record<keyof Input, Check>): Check {
  const names = Object.keys(fields);
  const checkObject = kind(
    `an object, whose fields can be ${listed(names)}`,
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  );
  return (value, label) => {
    checkObject(value, label);
    const given = value as Record<string, unknown>;
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown !== undefined) {
      throw badInput(`\`${label}\` has no field ${quote(unknown)}: use ${listed(names, "or")}.`);
    }
    for (const name of names) fields[name as keyof Input](given[name], name);
  };
}

const whole = kind("a whole number", Number.isInteger);
const positive = optional(
  kind("a whole number from 1", (value) => Number.isInteger(value) && (value as number) >= 1),
);
const seconds = optional(kind("a number of seconds", Number.isFinite));
const string = kind("a string", (value) => typeof value === "string");
const text = optional(string);
const flag = optional(kind("true or false", (value) => typeof value === "boolean"));
const square: Check = () => {
  // `readSquare` takes any value, and explains what is wrong with it.
};
// `includes` also finds the gaps in a sparse array, which the readers would skip.
const squares = optional(
  kind(
    `a list of squares, such as ["e4"]`,
    (list) => Array.isArray(list) && !list.includes(undefined),
  ),
);

const board = optional(
  record<BoardInput>({
    width: optional(whole),
    height: optional(whole),
    blocked: squares,
    diagram: text,
    freeSymbols: text,
    fen: text,
    avoidAttacksBy: optional(oneOf(SIDES)),
    infinite: flag,
  }),
);

const journey = record<JourneyInput>({ board, from: square, to: square });

const pair = record<SquarePairInput>({ from: square, to: square });
const pairList = kind(`a list of pairs, such as [{from: "a1", to: "h8"}]`, Array.isArray);
const pairs = record<PairsInput>({
  board,
  pairs(list, label) {
    pairList(list, label);
    for (const [i, item] of (list as unknown[]).entries()) pair(item, `${label}[${i}]`);
  },
});

const tour = record<TourInput>({
  board,
  closed: flag,
  start: square,
  end: square,
  prefix: squares,
  strategy: optional(oneOf(STRATEGIES)),
  symmetry: optional(oneOf(SYMMETRIES)),
  minimize: optional(oneOf(MEASURES)),
  effort: positive,
  seed: optional(
    kind(
      "a whole number from -2,147,483,648 to 2,147,483,647",
      (seed) => typeof seed === "number" && (seed | 0) === seed,
    ),
  ),
  timeLimitSeconds: seconds,
});

const window = optional(record<WindowInput>({ x: whole, y: whole, width: whole, height: whole }));

const path = record<PathInput>({
  board,
  from: square,
  to: square,
  fromStep: positive,
  limit: positive,
});
const map = record<MapInput>({ board, from: square, window });

const count = record<CountInput>({
  board,
  closed: flag,
  start: square,
  end: square,
  prefix: squares,
  symmetry: optional(oneOf(SYMMETRIES)),
  distinct: flag,
  byStart: flag,
  estimateOnly: flag,
  timeLimitSeconds: seconds,
  memoryMb: positive,
});

const position = { board, closed: flag, end: square, prefix: squares, timeLimitSeconds: seconds };
const allTours = record<AllToursInput>({ ...position, start: square });
const nextMoves = record<NextMovesInput>(position);

const readingFields: Record<keyof ReadingOptions, Check> = {
  board,
  index: positive,
  numbering: optional(
    record<NumberingInput>({ base: optional(whole), rowFirst: flag, fromTop: flag }),
  ),
  closed: flag,
  start: square,
  end: square,
};
const readingOptions = record<ReadingOptions>(readingFields);
const writtenTour = record<WrittenTourInput>({ text: string, ...readingFields });
const savedTour = kind(
  "the text of a tour, a parsed JSON download, or the `tour` of a result",
  (value) => typeof value === "object" && value !== null && "formula" in value,
);

export const checkJourneyInput = (input: unknown): void => journey(input, "input");
export const checkPairsInput = (input: unknown): void => pairs(input, "input");
export const checkTourInput = (input: unknown): void => tour(input, "input");
export const checkAllToursInput = (input: unknown): void => allTours(input, "input");
export const checkNextMovesInput = (input: unknown): void => nextMoves(input, "input");
export const checkWindowInput = (input: unknown): void => window(input, "window");
export const checkPathInput = (input: unknown): void => path(input, "input");
export const checkMapInput = (input: unknown): void => map(input, "input");
export const checkCountInput = (input: unknown): void => count(input, "input");
export const checkWrittenTourInput = (input: unknown): void => writtenTour(input, "input");
export const checkReadingOptions = (input: unknown): void => readingOptions(input, "options");
export const checkSavedTour = (input: unknown): void => savedTour(input, "source");
