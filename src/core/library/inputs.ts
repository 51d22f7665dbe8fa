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
  type WindowInput,
} from "../knight/input.js";
import { optionsFor, type RequestName } from "../knight/options.js";
import { checkKind, type Kind } from "../knight/value-kinds.js";
import type { PathInput, ReadingOptions, WrittenTourInput } from "./types.js";

const record = <Input>(fields: Record<keyof Input, Kind>): Kind => ({ kind: "record", fields });
const required = (kind: Kind): Kind => ({ ...kind, required: true });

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
});
const ends = { from: square, to: square };
const pairs = required({
  kind: "list",
  item: required(record<SquarePairInput>(ends)),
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
};

export function fieldsOf(name: RequestName): string[] {
  return ["board", ...optionsFor(name).map((option) => option.name)];
}

function request(name: RequestName): Kind {
  const options = Object.fromEntries(optionsFor(name).map((option) => [option.name, option]));
  return required(record({ board, ...options }));
}

export const INPUTS = {
  tour: request("tour"),
  count: request("count"),
  list: request("list"),
  next: request("next"),
  journey: required(record<JourneyInput>({ board, ...ends })),
  pairs: required(record<PairsInput>({ board, pairs })),
  path: required(record<PathInput>({ board, ...ends, fromStep: positive, limit: positive })),
  map: required(record<MapInput>({ board, from: square, window })),
  writtenTour: required(record<WrittenTourInput>({ text: required(text), ...reading })),
  reading: required(record<ReadingOptions>(reading)),
  window,
};

export function checkInput(name: keyof typeof INPUTS, input: unknown, label = "input"): void {
  checkKind(INPUTS[name], input, label);
}
