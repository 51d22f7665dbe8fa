// What the library's functions take. This does for them what GraphQL's types do for the API: the
// core's readers assume that each field is of its kind.
import {
  type BoardInput,
  type JourneyInput,
  type MapInput,
  type NumberingInput,
  type PairsInput,
  SIDES,
  type SquarePairInput,
  type VisitInput,
  type WindowInput,
} from "../knight/input.js";
import {
  FORMAT_NAMES,
  PICTURE_FORMATS,
  PUZZLE_FORMATS,
} from "../knight/notation/write/format-table.js";
import { optionsFor, type RequestName } from "../knight/options.js";
import { checkKind, type Kind } from "../knight/value-kinds.js";
import type {
  CheckingOptions,
  PathInput,
  PuzzleFileOptions,
  ReadingOptions,
  WrittenTourInput,
} from "./types.js";

type Fields<Input> = Record<keyof Input, Kind>;

const record = <Input>(fields: Fields<Input>): Kind => ({ kind: "record", fields });
const required = (kind: Kind): Kind => ({ ...kind, required: true });
const input = <Input>(fields: Fields<Input>): Kind => required(record(fields));

const flag: Kind = { kind: "flag" };
const text: Kind = { kind: "text" };
const square: Kind = { kind: "square" };
const whole: Kind = { kind: "whole" };
const positive: Kind = { kind: "whole", least: 1 };

const board = record<BoardInput>({
  width: whole,
  height: whole,
  blocked: { kind: "squares" },
  diagram: text,
  freeSymbols: text,
  fen: text,
  avoidAttacksBy: { kind: "choice", choices: SIDES },
  infinite: flag,
  piece: { kind: "piece" },
});
const ends = { from: square, to: square };
const stops = { ...ends, targets: required({ kind: "squares" }), inOrder: flag };
const pairs = required({
  kind: "list",
  item: input<SquarePairInput>(ends),
  such: `pairs, such as [{from: "a1", to: "h8"}]`,
});
const edge = required(whole);
const window = record<WindowInput>({ x: edge, y: edge, width: edge, height: edge });
const reading = {
  board,
  index: positive,
  numbering: record<NumberingInput>({ base: whole, rowFirst: flag, fromTop: flag }),
  closed: flag,
  start: square,
  end: square,
  clues: { kind: "clues" } as const,
};
const checking = { ...reading, stats: flag };

/** A tour and its download have other fields too, which are not needed. */
const savedTour: Kind = {
  kind: "record",
  fields: { board: required(board), start: required(square), formula: required(text) },
  allowsOthers: true,
};

function request(name: RequestName): Record<string, Kind> {
  return { board, ...Object.fromEntries(optionsFor(name).map((option) => [option.name, option])) };
}

/** The fields of the long calls, apart from their signals and listeners. */
export const REQUEST_FIELDS: Record<RequestName, Record<string, Kind>> = {
  tour: request("tour"),
  count: { ...request("count"), threads: positive },
  list: request("list"),
  next: request("next"),
  puzzle: { ...request("puzzle"), tour: savedTour },
  solve: { text, ...request("solve") },
  trace: request("trace"),
};

const INPUTS = {
  journey: input<JourneyInput>({ board, ...ends }),
  pairs: input<PairsInput>({ board, pairs }),
  path: input<PathInput>({ board, ...ends, fromStep: positive, limit: positive }),
  visit: input<VisitInput>({ board, ...stops }),
  visitPath: input({ board, ...stops, fromStep: positive, limit: positive }),
  map: input<MapInput>({ board, from: square, window }),
  writtenTour: input<WrittenTourInput>({ text: required(text), ...checking }),
  checking: input<CheckingOptions>(checking),
  reading: input<ReadingOptions>(reading),
  pictureFormat: required({ kind: "choice", choices: PICTURE_FORMATS }),
  puzzleFormat: required({ kind: "choice", choices: PUZZLE_FORMATS }),
  puzzleFile: record<PuzzleFileOptions>({
    solution: flag,
    number: { ...positive, most: Number.MAX_SAFE_INTEGER },
  }),
  format: required({ kind: "choice", choices: FORMAT_NAMES }),
  board,
  window,
};

export function checkInput(name: keyof typeof INPUTS, value: unknown, label = "input"): void {
  checkKind(INPUTS[name], value, label);
}
