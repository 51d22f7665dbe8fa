// How values are read from an address, and which of a request's options it holds.
import {
  type Clue,
  fitsKind,
  OPTIONS,
  type OptionKind,
  type OptionName,
  type OptionValues,
  type RequestName,
  type Settings,
  type Square,
  settingsOf,
} from "../core/boards.js";
import { squareOfText } from "./names.js";

/** A reader gives undefined for a value that it cannot use, and the default then stands. */
type Reader<T> = (text: string) => T | undefined;

export const whole =
  (least = -Infinity, most = Infinity): Reader<number> =>
  (text) =>
    /^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : undefined;
export const oneOf =
  <T extends string>(...choices: readonly T[]): Reader<T> =>
  (text) =>
    choices.find((choice) => choice === text);
export const flag: Reader<boolean> = (text) => text === "true";
export const squares: Reader<readonly Square[]> = (text) =>
  [...new Set(text.split("-"))].flatMap((name) => squareOfText(name) ?? []);
/** As in "a1.1-e4.17". One that cannot be read leaves none, as the rest would be another puzzle. */
export const clues: Reader<readonly Clue[]> = (text) => {
  const read = text.split("-").map((clue) => {
    const [name, step = ""] = clue.split(".");
    return { square: squareOfText(name), step: whole(1)(step) };
  });
  return read.every((clue): clue is Clue => Boolean(clue.square && clue.step)) ? read : [];
};

function readerOf(option: OptionKind): Reader<unknown> {
  switch (option.kind) {
    case "flag":
      return flag;
    case "choice":
      return oneOf(...option.choices);
    case "whole":
      return whole(option.least, option.most);
    case "amount":
      return (text) => (text !== "" && fitsKind(option, Number(text)) ? Number(text) : undefined);
    case "square":
      return squareOfText;
    case "squares":
      return squares;
    case "clues":
    case "moves":
      return () => undefined;
  }
}

/** An address has `played`, `seconds`, `magicSums` and a job for each question in place of the first five. */
const LEFT_OUT = [
  "prefix",
  "timeLimitSeconds",
  "magic",
  "distinct",
  "byStart",
  "memoryMb",
  "clues",
  "method",
  "to",
  "moveOrder",
  "maxAdvances",
] as const satisfies OptionName[];

type Values = OptionValues<Exclude<OptionName, (typeof LEFT_OUT)[number]>>;
export type AddressOptions = {
  readonly [Name in keyof Values]: (typeof OPTIONS)[Name]["kind"] extends "square"
    ? Square
    : Values[Name];
};

const isHeld = (name: string): boolean => !LEFT_OUT.some((other) => other === name);
const held = Object.entries(OPTIONS).filter(([name]) => isHeld(name));

export const OPTION_READERS = Object.fromEntries(
  held.map(([name, option]) => [name, readerOf(option)]),
) as { readonly [Name in keyof AddressOptions]-?: Reader<AddressOptions[Name]> };

const defaults: object = Object.fromEntries(
  held.flatMap(([name, option]) => ("default" in option ? [[name, option.default]] : [])),
);
export const OPTION_DEFAULTS = defaults as AddressOptions;

/** The settings that an address gives to a request. */
export function settingsIn<Request extends RequestName>(
  address: AddressOptions,
  request: Request,
): Partial<Settings<Request>> {
  const names = settingsOf(request)
    .map(({ name }) => name)
    .filter(isHeld);
  return Object.fromEntries(names.map((name) => [name, Reflect.get(address, name)])) as Partial<
    Settings<Request>
  >;
}
