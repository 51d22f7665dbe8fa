// The flags that commands share, and how their text becomes the library's input.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { BoardInput, ClueInput, Size, SquareInput } from "../core/boards.js";
import { type MapInput, NAMED_PIECES, readSquare, SIDES } from "../core/boards.js";

export interface BoardOptions extends Pick<BoardInput, "blocked" | "freeSymbols" | "fen"> {
  readonly size?: Size;
  /** A file's name. */
  readonly diagram?: string;
  readonly avoidAttacksBy?: BoardInput["avoidAttacksBy"];
  readonly infinite?: boolean;
  readonly piece?: string;
  readonly json?: boolean;
}

const SQUARE_FORMS = ["NAMES", "PAIRS", "INDEXES"] as const;

export interface SquareStyleOptions {
  readonly squares?: (typeof SQUARE_FORMS)[number];
  readonly base?: "0" | "1";
  readonly rowFirst?: boolean;
  readonly fromTop?: boolean;
}

const PAIR = /^[[(]?(-?\d+),\s*(-?\d+)[\])]?$/;
const NAME = /^[a-z]+\d+$/i;
const SIZE = /^(\d+(?:e\d+)?)(?:[x×](\d+(?:e\d+)?))?$/i;

/** Commander would take -3,4 for an option, but leaves [-3,4] alone. */
export function bracketNegativeSquares(args: readonly string[]): string[] {
  return args.map((arg) => (arg.startsWith("-") && PAIR.test(arg) ? `[${arg}]` : arg));
}

export function parseSquare(text: string): SquareInput {
  const pair = PAIR.exec(text);
  if (pair) return [Number(pair[1]), Number(pair[2])];
  if (NAME.test(text)) return text;
  throw new InvalidArgumentError("Write a square as e4 or as 5,4.");
}

/** Reads "a1 b3", "a1,b3" or "1,1 2,3", and adds it to what the same option gave before. */
export function parseSquares(text: string, earlier: SquareInput[] = []): SquareInput[] {
  const words = text.split(/[\s;]+/).flatMap((word) => (PAIR.test(word) ? word : word.split(",")));
  const squares = words.filter(Boolean);
  if (squares.every((word) => PAIR.test(word) || NAME.test(word))) {
    return [...earlier, ...squares.map(parseSquare)];
  }
  throw new InvalidArgumentError(`Write squares as a1,b3 or as "1,1 2,3".`);
}

/** Reads "17=e4", "17=e4,20=5,4" or "17=e4 20=d6", and adds it to what the same option gave before. */
export function parseClues(text: string, earlier: ClueInput[] = []): ClueInput[] {
  const clues = text.split(/[\s;,]+(?=\d+\s*=)/).map((clue) => {
    const parts = /^\s*(\d+)\s*=\s*(\S.*?)\s*$/.exec(clue);
    if (parts) return { step: Number(parts[1]), square: parseSquare(parts[2]) };
    throw new InvalidArgumentError("Write a step and its square, as 17=e4 or as 17=5,4.");
  });
  return [...earlier, ...clues];
}

/** Reads two opposite corners: "a1:h8" or "-4,-4:4,4". */
export function parseWindow(text: string): MapInput["window"] {
  const corners = text.split(":").map((corner) => corner.trim());
  if (corners.length !== 2 || !corners.every((word) => PAIR.test(word) || NAME.test(word))) {
    throw new InvalidArgumentError("Write two opposite corners, as a1:h8 or as -4,-4:4,4.");
  }
  const [a, b] = corners.map((corner) => readSquare(parseSquare(corner), "window"));
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function parseNumber(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Write a number.");
}

function parseSize(text: string): Size {
  const match = SIZE.exec(text);
  if (match) return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
  throw new InvalidArgumentError("Write the width and the height as 8x6, or one side as 8.");
}

/** One of the API's enum values as it is typed: half-turn. */
export function spelled(name: string): string {
  return name.toLowerCase().replaceAll("_", "-");
}

/** An option that takes one of the API's enum values, in either case. */
export function choiceOption(flags: string, description: string, names: readonly string[]): Option {
  const choices = names.map(spelled);
  return new Option(flags, description).choices(choices).argParser((text) => {
    const name = text.toUpperCase().replaceAll("-", "_");
    if (names.includes(name)) return name;
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  });
}

const PIECE_HELP = `${Object.keys(NAMED_PIECES).join(", ")}, a leap as 2,3, or two as 0,3+2,2; knight by default`;

export function addBoardOptions(command: Command): Command {
  return command
    .optionsGroup("Board:")
    .option("--piece <piece>", PIECE_HELP)
    .option("-s, --size <size>", "width and height, as 8x6 or 30", parseSize)
    .option("-b, --blocked <squares>", "squares not to land on, as d4,e5", parseSquares)
    .option("--diagram <file>", "a picture in which . is free and # is blocked; - for stdin")
    .option("--free-symbols <symbols>", "the diagram's symbols for a free square")
    .option("--fen <position>", "a chess position, whose pieces block their squares")
    .addOption(choiceOption("--avoid-attacks-by <side>", "also block what it attacks", SIDES));
}

export function addSquareStyleOptions(command: Command, heading = "Printed squares:"): Command {
  command
    .optionsGroup(heading)
    .addOption(choiceOption("--squares <form>", "list the squares as e4, 5 4 or 29", SQUARE_FORMS));
  return addNumberingOptions(command, "1 by default");
}

export function addNumberingOptions(command: Command, byDefault: string): Command {
  return command
    .addOption(choiceOption("--base <number>", `what numbers count from; ${byDefault}`, ["0", "1"]))
    .option("--row-first", "a pair has its row before its column")
    .option("--from-top", "rows count from the top, as in a matrix");
}
