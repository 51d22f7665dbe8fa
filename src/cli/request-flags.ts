// The flags of a request, made from the core's table of options.
import { type Command, Option as Flag } from "commander";
import { type InputOf, type Option, optionsFor, type RequestName } from "../core/boards.js";
import {
  type BoardOptions,
  choiceOption,
  parseClues,
  parseNumber,
  parseSquare,
  parseSquares,
  spelled,
} from "./flags.js";
import { boardOf } from "./input.js";
import { flagName } from "./option-names.js";

const PLACEHOLDERS: Record<Option["kind"], string> = {
  flag: "",
  choice: " <name>",
  whole: " <number>",
  amount: " <number>",
  square: " <square>",
  squares: " <squares>",
  clues: " <clues>",
  moves: " <moves>",
};

/** A bound above this is only that of a number's storage, and would clutter the help. */
const LARGEST_BOUND_IN_HELP = 1_000_000;

function helpOf(option: Option): string {
  const most = (option.kind === "whole" && option.most) || Infinity;
  const bound = most <= LARGEST_BOUND_IN_HELP ? `, up to ${most}` : "";
  const hasDefault = option.kind !== "flag" && option.default !== undefined;
  const byDefault = hasDefault ? `; ${spelled(String(option.default))} by default` : "";
  return option.sentence + bound + byDefault;
}

function flagOf(option: Option): Flag {
  const usage = option.flag ?? flagName(option.name) + PLACEHOLDERS[option.kind];
  if (option.kind === "choice") return choiceOption(usage, helpOf(option), option.choices);
  const flag = new Flag(usage, helpOf(option));
  if (option.kind === "flag" || option.kind === "moves") return flag;
  if (option.kind === "square") return flag.argParser(parseSquare);
  if (option.kind === "clues") return flag.argParser(parseClues);
  return option.kind === "squares" ? flag.argParser(parseSquares) : flag.argParser(parseNumber);
}

export function addRequestFlags(command: Command, request: RequestName, heading: string): Command {
  command.optionsGroup(heading);
  for (const option of optionsFor(request)) command.addOption(flagOf(option));
  return command;
}

/** The flags that choose one tour, which a list of all would have to ignore. */
export function oneTourFlags(): string[] {
  return optionsFor("tour")
    .filter((option) => !option.of.includes("list"))
    .map((option) => flagOf(option).attributeName());
}

/** What the parsed flags say of a request, under the library's names. */
export async function inputOf<Request extends RequestName>(
  request: Request,
  flags: BoardOptions,
): Promise<InputOf<Request>> {
  const given = (option: Option): unknown => Reflect.get(flags, flagOf(option).attributeName());
  const entries = optionsFor(request).map((option) => [option.name, given(option)]);
  return { ...Object.fromEntries(entries), board: await boardOf(flags) };
}
