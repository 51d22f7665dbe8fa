import {
  type BoardInput,
  type ClueInput,
  type MoveOrderInput,
  type SquareInput,
  type TextbookMethod,
} from "./input.js";
import { type OptionKind } from "./value-kinds.js";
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
    readonly in?: {
      readonly [Request in RequestName]?: Meaning;
    };
    /** The command's flag, where the name and the kind do not give it. */
    readonly flag?: string;
    /** It has a reader of its own. Any other option is a setting, which a request holds as given. */
    readonly readApart?: true;
  };
export declare const OPTIONS: {
  readonly start: {
    readonly of: readonly ["tour", "count", "list", "trace"];
    readonly kind: "square";
    readonly sentence: "the first square";
    readonly readApart: true;
  };
  readonly end: {
    readonly of: readonly ["tour", "count", "list", "next"];
    readonly kind: "square";
    readonly sentence: "the last square";
    readonly readApart: true;
  };
  /** Whether the last square has to be one move from the first. */
  readonly closed: {
    readonly of: readonly ["tour", "count", "list", "next", "puzzle", "solve", "trace"];
    readonly kind: "flag";
    readonly default: false;
    readonly sentence: "end one move from the start";
    readonly in: {
      readonly count: {
        readonly sentence: "count closed tours only";
      };
    };
    readonly flag: "-c, --closed";
  };
  /** The squares already played, in order. */
  readonly prefix: {
    readonly of: readonly ["tour", "count", "list", "next"];
    readonly kind: "squares";
    readonly sentence: "the squares already played, as a1,b3,c5";
    readonly in: {
      readonly count: {
        readonly sentence: "count the ways to finish these, as a1,b3,c5";
      };
    };
    readonly readApart: true;
  };
  /** Where the tour stands at some of its steps. With a clue, each numbering of the board is one tour. */
  readonly clues: {
    readonly of: readonly ["tour", "count", "list", "next", "solve"];
    readonly kind: "clues";
    readonly sentence: "where the tour stands at a step, as 17=e4; may be repeated";
    readonly flag: "--clue <step=square>";
    readonly readApart: true;
  };
  readonly strategy: {
    readonly of: readonly ["tour"];
    readonly kind: "choice";
    readonly choices: readonly ["AUTO", "WARNSDORFF", "BACKTRACKING"];
    readonly default: "AUTO";
    readonly sentence: "how to search";
  };
  /** The same input and seed give the same tour. */
  readonly seed: {
    readonly of: readonly ["tour", "puzzle"];
    readonly kind: "whole";
    readonly least: number;
    readonly most: number;
    readonly default: 0;
    readonly sentence: "another seed gives another tour";
    readonly in: {
      readonly puzzle: {
        readonly sentence: "another seed gives another puzzle";
      };
    };
  };
  /** What has to map the tour's drawing onto itself. */
  readonly symmetry: {
    readonly of: readonly ["tour", "count"];
    readonly kind: "choice";
    readonly choices: readonly ["HALF_TURN", "QUARTER_TURN", "MIRROR", "DIAGONAL"];
    readonly sentence: "what maps the tour onto itself";
    readonly in: {
      readonly count: {
        readonly sentence: "what maps each tour onto itself";
      };
    };
    readonly flag: "--symmetry <kind>";
  };
  /** Whether all rows of the numbered board have to have one sum, and all columns one. */
  readonly magic: {
    readonly of: readonly ["tour"];
    readonly kind: "flag";
    readonly default: false;
    readonly sentence: "give all rows one sum, and all columns one";
  };
  /** Look for a tour with as few of these as the effort allows. It is not claimed to be the least. */
  readonly minimize: {
    readonly of: readonly ["tour"];
    readonly kind: "choice";
    readonly choices: readonly ["CROSSINGS", "TURNS"];
    readonly sentence: "look for a tour with few of these";
    readonly flag: "--minimize <measure>";
    readonly readApart: true;
  };
  /** With `minimize`: how much work to do. */
  readonly effort: {
    readonly of: readonly ["tour"];
    readonly kind: "whole";
    readonly least: 1;
    readonly most: 1000;
    readonly default: 10;
    readonly sentence: "work for --minimize";
    readonly readApart: true;
  };
  /** Also work out `distinct`. Not with ends, a prefix, a symmetry or clues. */
  readonly distinct: {
    readonly of: readonly ["count"];
    readonly kind: "flag";
    readonly default: false;
    readonly sentence: "count a tour's turns and mirror images once";
  };
  /** Also work out `byStart`. Not with `closed`, a start, a prefix, a symmetry or clues. */
  readonly byStart: {
    readonly of: readonly ["count"];
    readonly kind: "flag";
    readonly default: false;
    readonly sentence: "count the tours from each square";
  };
  /** Stop once there is an estimate, or an exact count if that comes as quickly. */
  readonly estimateOnly: {
    readonly of: readonly ["count"];
    readonly kind: "flag";
    readonly default: false;
    readonly sentence: "stop at an estimate, unless the exact count comes as quickly";
  };
  /** An estimate is refined until its standard error is this share of it: 0.01 for 1%. */
  readonly precision: {
    readonly of: readonly ["count"];
    readonly kind: "amount";
    readonly least: 0.0001;
    readonly most: 0.5;
    readonly default: 0.01;
    readonly sentence: "the standard error that an estimate aims at, as a share of it";
    readonly flag: "--precision <share>";
  };
  /** For the style NUMBERS: the least that solves the puzzle. */
  readonly difficulty: {
    readonly of: readonly ["puzzle"];
    readonly kind: "choice";
    readonly choices: readonly ["EASY", "MEDIUM", "HARD"];
    readonly default: "MEDIUM";
    readonly sentence: "how hard the numbers are to fill in";
  };
  /** NUMBERS is the whole board with some of its numbers. SHAPE is some squares, and only the first. */
  readonly style: {
    readonly of: readonly ["puzzle"];
    readonly kind: "choice";
    readonly choices: readonly ["NUMBERS", "SHAPE"];
    readonly default: "NUMBERS";
    readonly sentence: "show some numbers, or only some squares";
  };
  /** For the style SHAPE: how many squares it has. By default a quarter of the board's free ones. */
  readonly squares: {
    readonly of: readonly ["puzzle"];
    readonly kind: "whole";
    readonly least: 2;
    readonly sentence: "the squares of a shape; a quarter of the board by default";
  };
  readonly method: {
    readonly of: readonly ["trace"];
    readonly kind: "choice";
    readonly choices: readonly ["BREADTH_FIRST", "BACKTRACKING", "WARNSDORFF"];
    readonly sentence: "the textbook's method";
    readonly readApart: true;
  };
  /** For BREADTH_FIRST. Without it, the search reaches all that it can. */
  readonly to: {
    readonly of: readonly ["trace"];
    readonly kind: "square";
    readonly sentence: "where breadth-first search stops";
    readonly readApart: true;
  };
  /** Each of the piece's moves, in the order in which they are tried. By default, upper rows first and left to right. */
  readonly moveOrder: {
    readonly of: readonly ["trace"];
    readonly kind: "moves";
    readonly sentence: 'the moves as they are tried, as "2,1 1,2 …" or two arrays dx and dy';
    readonly readApart: true;
  };
  /** The search stops once it has made this many advances. */
  readonly maxAdvances: {
    readonly of: readonly ["trace"];
    readonly kind: "whole";
    readonly least: 1;
    readonly most: number;
    readonly default: 20000000;
    readonly sentence: "when the search stops";
  };
  /** When to give up. A list has this long for each tour, and next moves for all squares together. */
  readonly timeLimitSeconds: {
    readonly of: readonly ["tour", "count", "list", "next", "puzzle", "solve"];
    readonly kind: "amount";
    readonly unit: "seconds";
    readonly default: 60;
    readonly sentence: "when a search gives up";
    readonly in: {
      readonly count: {
        readonly default: 600;
        readonly sentence: "when to give up";
      };
      readonly puzzle: {
        readonly sentence: "when to give up, for each puzzle";
      };
      readonly solve: {
        readonly default: 2;
        readonly sentence: "when to give up";
      };
      readonly next: {
        readonly default: 2;
        readonly sentence: "for all the squares together";
      };
    };
    readonly flag: "--time-limit <seconds>";
    readonly readApart: true;
  };
  /** The most megabytes to use. */
  readonly memoryMb: {
    readonly of: readonly ["count"];
    readonly kind: "amount";
    readonly unit: "megabytes";
    readonly least: 1;
    readonly default: 2048;
    readonly sentence: "the most memory to use";
    readonly flag: "--memory <megabytes>";
    readonly readApart: true;
  };
};
type Table = typeof OPTIONS;
export type OptionName = keyof Table;
type NameIn<Request extends RequestName> = {
  [Name in OptionName]: Request extends Table[Name]["of"][number] ? Name : never;
}[OptionName];
type NameWith<Part> = {
  [Name in OptionName]: Table[Name] extends Part ? Name : never;
}[OptionName];
type Defaulted = NameWith<{
  default: unknown;
}>;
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
  [Name in keyof Table]: Table[Name] extends {
    choices: readonly (infer Choice)[];
  }
    ? Choice
    : ValueOfKind[Exclude<Table[Name]["kind"], "choice">];
};
/** Some options once they are read: one with a default is always there. */
export type OptionValues<Name extends OptionName> = Pick<Values, Name & Defaulted> &
  Partial<Pick<Values, Exclude<Name, Defaulted>>>;
export type Settings<Request extends RequestName> = OptionValues<
  Exclude<
    NameIn<Request>,
    NameWith<{
      readApart: true;
    }>
  >
>;
type Given = {
  [Name in keyof Values]?: Values[Name] | null;
};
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
export type Option = Description & {
  readonly name: OptionName;
};
/** A request's options, each with the meaning that it has there. */
export declare function optionsFor(request: RequestName): readonly Option[];
export declare function settingsOf(request: RequestName): Option[];
/** A request's settings, checked. Those that are not given have their defaults. */
export declare function readSettings<Request extends RequestName>(
  request: Request,
  input?: Given,
): Settings<Request>;
export declare function defaultSeconds(request: RequestName): number;
