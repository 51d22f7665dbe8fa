// Every option of a request, besides its board. From this table come the library's types and checks,
// the command's flags, a job's stored input, its fields in an export, and the page's address.
// schema.graphql repeats it, and a test compares the two.
import {
  type BoardInput,
  type ClueInput,
  DIFFICULTIES,
  MEASURES,
  type MoveOrderInput,
  PUZZLE_STYLES,
  type SquareInput,
  STRATEGIES,
  SYMMETRIES,
  TEXTBOOK_METHODS,
  type TextbookMethod,
} from "./input.js";
import { DEFAULT_MEMORY_MB } from "./limits.js";
import { checkKind, type OptionKind } from "./value-kinds.js";

export type RequestName = "tour" | "count" | "list" | "next" | "puzzle" | "solve" | "trace";

interface Meaning {
  /** A job that was stored before the option existed is read with it, so it must never change. */
  readonly default?: boolean | number | string;
  /** The command's help. */
  readonly sentence: string;
}

export type Description = OptionKind &
  Meaning & {
    /** The requests that take it. */
    readonly of: readonly RequestName[];
    /** What it means in those that differ. */
    readonly in?: { readonly [Request in RequestName]?: Meaning };
    /** The command's flag, where the name and the kind do not give it. */
    readonly flag?: string;
    /** It has a reader of its own. Any other option is a setting, which a request holds as given. */
    readonly readApart?: true;
  };

const EVERY_REQUEST = ["tour", "count", "list", "next"] as const;

// An entry's comment is what an editor shows to the library's users.
export const OPTIONS = {
  start: {
    of: ["tour", "count", "list", "trace"],
    kind: "square",
    sentence: "the first square",
    readApart: true,
  },
  end: { of: EVERY_REQUEST, kind: "square", sentence: "the last square", readApart: true },
  /** Whether the last square has to be one move from the first. */
  closed: {
    of: [...EVERY_REQUEST, "puzzle", "solve", "trace"],
    kind: "flag",
    default: false,
    sentence: "end one move from the start",
    in: { count: { sentence: "count closed tours only" } },
    flag: "-c, --closed",
  },
  /** The squares already played, in order. */
  prefix: {
    of: EVERY_REQUEST,
    kind: "squares",
    sentence: "the squares already played, as a1,b3,c5",
    in: { count: { sentence: "count the ways to finish these, as a1,b3,c5" } },
    readApart: true,
  },
  /** Where the tour stands at some of its steps. With a clue, each numbering of the board is one tour. */
  clues: {
    of: [...EVERY_REQUEST, "solve"],
    kind: "clues",
    sentence: "where the tour stands at a step, as 17=e4; may be repeated",
    flag: "--clue <step=square>",
    readApart: true,
  },
  strategy: {
    of: ["tour"],
    kind: "choice",
    choices: STRATEGIES,
    default: "AUTO",
    sentence: "how to search",
  },
  /** The same input and seed give the same tour. */
  seed: {
    of: ["tour", "puzzle"],
    kind: "whole",
    least: -(2 ** 31),
    most: 2 ** 31 - 1,
    default: 0,
    sentence: "another seed gives another tour",
    in: { puzzle: { sentence: "another seed gives another puzzle" } },
  },
  /** What has to map the tour's drawing onto itself. */
  symmetry: {
    of: ["tour", "count"],
    kind: "choice",
    choices: SYMMETRIES,
    sentence: "what maps the tour onto itself",
    in: { count: { sentence: "what maps each tour onto itself" } },
    flag: "--symmetry <kind>",
  },
  /** Whether all rows of the numbered board have to have one sum, and all columns one. */
  magic: {
    of: ["tour"],
    kind: "flag",
    default: false,
    sentence: "give all rows one sum, and all columns one",
  },
  /** Look for a tour with as few of these as the effort allows. It is not claimed to be the least. */
  minimize: {
    of: ["tour"],
    kind: "choice",
    choices: MEASURES,
    sentence: "look for a tour with few of these",
    flag: "--minimize <measure>",
    readApart: true,
  },
  /** With `minimize`: how much work to do. */
  effort: {
    of: ["tour"],
    kind: "whole",
    least: 1,
    most: 1000,
    default: 10,
    sentence: "work for --minimize",
    readApart: true,
  },
  /** Also work out `distinct`. Not with ends, a prefix, a symmetry or clues. */
  distinct: {
    of: ["count"],
    kind: "flag",
    default: false,
    sentence: "count a tour's turns and mirror images once",
  },
  /** Also work out `byStart`. Not with `closed`, a start, a prefix, a symmetry or clues. */
  byStart: {
    of: ["count"],
    kind: "flag",
    default: false,
    sentence: "count the tours from each square",
  },
  /** Stop once there is an estimate, or an exact count if that comes as quickly. */
  estimateOnly: {
    of: ["count"],
    kind: "flag",
    default: false,
    sentence: "stop at an estimate, unless the exact count comes as quickly",
  },
  /** An estimate is refined until its standard error is this share of it: 0.01 for 1%. */
  precision: {
    of: ["count"],
    kind: "amount",
    least: 0.0001,
    most: 0.5,
    default: 0.01,
    sentence: "the standard error that an estimate aims at, as a share of it",
    flag: "--precision <share>",
  },
  /** For the style NUMBERS: the least that solves the puzzle. */
  difficulty: {
    of: ["puzzle"],
    kind: "choice",
    choices: DIFFICULTIES,
    default: "MEDIUM",
    sentence: "how hard the numbers are to fill in",
  },
  /** NUMBERS is the whole board with some of its numbers. SHAPE is some squares, and only the first. */
  style: {
    of: ["puzzle"],
    kind: "choice",
    choices: PUZZLE_STYLES,
    default: "NUMBERS",
    sentence: "show some numbers, or only some squares",
  },
  /** For the style SHAPE: how many squares it has. By default a quarter of the board's free ones. */
  squares: {
    of: ["puzzle"],
    kind: "whole",
    least: 2,
    sentence: "the squares of a shape; a quarter of the board by default",
  },
  method: {
    of: ["trace"],
    kind: "choice",
    choices: TEXTBOOK_METHODS,
    sentence: "the textbook's method",
    readApart: true,
  },
  /** For BREADTH_FIRST. Without it, the search reaches all that it can. */
  to: {
    of: ["trace"],
    kind: "square",
    sentence: "where breadth-first search stops",
    readApart: true,
  },
  /** Each of the piece's moves, in the order in which they are tried. By default, upper rows first and left to right. */
  moveOrder: {
    of: ["trace"],
    kind: "moves",
    sentence: 'the moves as they are tried, as "2,1 1,2 …" or two arrays dx and dy',
    readApart: true,
  },
  /** The search stops once it has made this many advances. */
  maxAdvances: {
    of: ["trace"],
    kind: "whole",
    least: 1,
    most: 10 ** 15,
    default: 20_000_000,
    sentence: "when the search stops",
  },
  /** When to give up. A list has this long for each tour, and next moves for all squares together. */
  timeLimitSeconds: {
    of: [...EVERY_REQUEST, "puzzle", "solve"],
    kind: "amount",
    unit: "seconds",
    default: 60,
    sentence: "when a search gives up",
    in: {
      count: { default: 600, sentence: "when to give up" },
      puzzle: { sentence: "when to give up, for each puzzle" },
      solve: { default: 2, sentence: "when to give up" },
      next: { default: 2, sentence: "for all the squares together" },
    },
    flag: "--time-limit <seconds>",
    readApart: true,
  },
  /** The most megabytes to use. */
  memoryMb: {
    of: ["count"],
    kind: "amount",
    unit: "megabytes",
    least: 1,
    default: DEFAULT_MEMORY_MB,
    sentence: "the most memory to use",
    flag: "--memory <megabytes>",
    readApart: true,
  },
} as const satisfies Record<string, Description>;

type Table = typeof OPTIONS;
export type OptionName = keyof Table;

type NameIn<Request extends RequestName> = {
  [Name in OptionName]: Request extends Table[Name]["of"][number] ? Name : never;
}[OptionName];
type NameWith<Part> = { [Name in OptionName]: Table[Name] extends Part ? Name : never }[OptionName];
type Defaulted = NameWith<{ default: unknown }>;

interface ValueOfKind {
  flag: boolean;
  square: SquareInput;
  squares: readonly SquareInput[];
  clues: readonly ClueInput[];
  moves: MoveOrderInput;
  whole: number;
  amount: number;
}
type Values = {
  [Name in keyof Table]: Table[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : ValueOfKind[Exclude<Table[Name]["kind"], "choice">];
};

/** Some options once they are read: one with a default is always there. */
export type OptionValues<Name extends OptionName> = Pick<Values, Name & Defaulted> &
  Partial<Pick<Values, Exclude<Name, Defaulted>>>;

export type Settings<Request extends RequestName> = OptionValues<
  Exclude<NameIn<Request>, NameWith<{ readApart: true }>>
>;

type Given = { [Name in keyof Values]?: Values[Name] | null };
export type InputOf<Request extends RequestName> = Pick<Given, NameIn<Request>> & {
  readonly board?: BoardInput | null;
};

export interface TourInput extends InputOf<"tour"> {}
export interface CountInput extends InputOf<"count"> {}
export interface AllToursInput extends InputOf<"list"> {}
export interface NextMovesInput extends InputOf<"next"> {}
export interface TraceInput extends InputOf<"trace"> {
  readonly method: TextbookMethod;
  readonly start: SquareInput;
}
export interface PuzzleInput extends InputOf<"solve"> {
  /**
   * A grid, top row first, or a puzzle's JSON file. A number is a clue, and `#` is a hole. `.`, `_`,
   * `?`, an empty cell and 0 are squares to fill in. `clues` add to those of the text.
   */
  readonly text?: string | null;
}

export type Option = Description & { readonly name: OptionName };

const optionsByRequest: { [Request in RequestName]?: readonly Option[] } = {};

/** A request's options, each with the meaning that it has there. */
export function optionsFor(request: RequestName): readonly Option[] {
  optionsByRequest[request] ??= (Object.entries(OPTIONS) as [OptionName, Description][])
    .filter(([, option]) => option.of.includes(request))
    .map(([name, option]) => ({ ...option, ...option.in?.[request], name }));
  return optionsByRequest[request];
}

export function settingsOf(request: RequestName): Option[] {
  return optionsFor(request).filter((option) => !option.readApart);
}

/** A request's settings, checked. Those that are not given have their defaults. */
export function readSettings<Request extends RequestName>(
  request: Request,
  input: Given = {},
): Settings<Request> {
  const settings: Record<string, unknown> = {};
  for (const option of settingsOf(request)) {
    checkKind(option, input[option.name], option.name);
    const value = input[option.name] ?? option.default;
    if (value !== undefined) settings[option.name] = value;
  }
  return settings as Settings<Request>;
}

export function defaultSeconds(request: RequestName): number {
  return optionsFor(request).find(({ name }) => name === "timeLimitSeconds")?.default as number;
}
