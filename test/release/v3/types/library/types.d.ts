import type { CountAnswer, Solutions, TourAnswer, TourEstimate } from "../knight/answer.js";
import type {
  BoardInput,
  CheckOptions,
  Difficulty,
  JourneyInput,
  SquareInput,
  Symmetry,
  WindowInput,
} from "../knight/input.js";
import type { FileFormat, PuzzleFormat } from "../knight/notation/write/format-table.js";
import type { InputOf } from "../knight/options.js";
import type { Diagnosis } from "../knight/trace/diagnose.js";
import type { TraceEvent as EventAt, TraceEnding } from "../knight/trace/search.js";

export type { Solutions, TourEstimate } from "../knight/answer.js";
export type {
  BoardInput,
  ClueInput,
  Difficulty,
  JourneyInput,
  MapInput,
  Measure,
  MoveOrderInput,
  NumberingInput,
  PairsInput,
  PieceInput,
  PuzzleStyle,
  SquareInput,
  SquarePairInput,
  Symmetry,
  TextbookMethod,
  VisitInput,
  WindowInput,
} from "../knight/input.js";
export type {
  FileFormat,
  PictureFormat,
  PuzzleFormat,
} from "../knight/notation/write/format-table.js";
export type {
  AllToursInput,
  CountInput,
  NextMovesInput,
  PuzzleInput,
  TourInput,
  TraceInput,
} from "../knight/options.js";
export type { TraceEnding } from "../knight/trace/search.js";
/** What the long calls take beside their request. */
export interface Watching {
  /**
   * Ends the call, which throws the signal's reason. No timer or event runs on a thread that a call
   * blocks, so such a call sees only an abort that came before it, from `onProgress`, or between two
   * tours of a list. The functions of the entry point `/worker` can be aborted at any time.
   */
  readonly signal?: AbortSignal | null;
  /** Receives rising fractions from 0 to 1, at most ten times a second. A quick call reports none. */
  readonly onProgress?: ((fraction: number) => void) | null;
}
/** What a count takes beside its request. */
export interface Counting extends Watching {
  /** Receives each better estimate, or null if later work casts doubt on the last one. */
  readonly onEstimate?: ((estimate: TourEstimate | null) => void) | null;
  /** How many threads to use, 1 by default. Outside Node a count always uses one. */
  readonly threads?: number | null;
}
export interface Size {
  readonly width: number;
  readonly height: number;
}
export interface Piece {
  /** Null for a piece with no name. */
  readonly name: string | null;
  /** As a board's `piece` takes them. Equal pieces have equal lists. */
  readonly leaps: readonly (readonly [short: number, long: number])[];
  /** The columns to the right and rows up of each digit of a formula. A digit that is not used is null. */
  readonly moves: readonly (readonly [dx: number, dy: number] | null)[];
}
export interface Point {
  readonly x: number;
  readonly y: number;
}
export interface Square extends Point {
  /** Columns run a to z, then aa, ab and so on. */
  readonly name: string;
}
/** On an infinite board, or off any board, a square left of column a or below row 1 has no name. */
export interface AnySquare extends Point {
  readonly name: string | null;
}
export interface PathInput extends JourneyInput {
  /** The first step to list: 1, the square `from`, by default. */
  readonly fromStep?: number | null;
  /** The most squares to list: all of them by default. */
  readonly limit?: number | null;
}
export interface ShortestPath {
  readonly moves: number;
  /** Both ends are included, unless `fromStep` or `limit` leaves them out. */
  readonly squares: AnySquare[];
}
export interface DistanceChart {
  /** The part of the board that is mapped. `x` and `y` are its lower left square. */
  readonly window: Point & {
    readonly width: number;
    readonly height: number;
  };
  /** The fewest moves to each square, top row first. Null marks no route. */
  readonly moves: (number | null)[][];
  /** The blocked squares among the nulls, row by row from the lower left. */
  readonly holes: Point[];
}
export interface PathWalk {
  readonly moves: number;
  /** The board's size, or null for an infinite one. */
  readonly size: Size | null;
  /** The squares in order, with both ends, in arrays that are made as they are read. */
  batches(): IterableIterator<Point[]>;
}
export interface VisitOrder {
  /** The targets, in the order in which they are taken. */
  readonly order: AnySquare[];
}
export interface PairBatch {
  /** A pair that is refused leaves the batch as it was. */
  add(from: SquareInput, to: SquareInput): void;
  /** The fewest moves for each pair that was added since the last call. */
  takeAnswers(): (number | null)[];
}
/** What is left of a tour after `structuredClone` or `postMessage`. `loadTour` makes it whole. */
export interface TourData {
  /** Its size and any blocked squares, or a diagram where that is shorter, and any piece but the knight. */
  readonly board: BoardInput;
  readonly size: Size;
  readonly piece: Piece;
  /** The number of squares. */
  readonly length: number;
  readonly start: Square;
  readonly end: Square;
  /** Whether the last square is one move from the first. */
  readonly closed: boolean;
  /** The moves from `start`, as a formula that is small for a tour of any size. */
  readonly formula: string;
}
export interface Tour extends TourData {
  /** Where the piece stands at a step from 1 to `length`. */
  squareAt(step: number): Square;
  /** The step at which the piece lands on a square; null for a blocked one. */
  stepAt(square: SquareInput): number | null;
  /** The squares in order from a step, 1 by default. They are worked out as they are read. */
  squares(fromStep?: number): IterableIterator<Square>;
  /** The squares in order, in arrays and without names, which is the quickest way to read many. */
  batches(): IterableIterator<Point[]>;
  /** The numbered board, or a window on it, as right-aligned text. */
  text(window?: WindowInput | null): string;
  /** The text of an SVG figure, for a board of up to 250,000 squares. */
  svg(): string;
  /** The bytes of a PNG picture, for a board of any size. */
  png(): Uint8Array<ArrayBuffer>;
  /** The bytes of a GIF of the piece's walk, for a board of up to 2,500 squares. */
  gif(): Uint8Array<ArrayBuffer>;
  /** The text of a JSON download, which `loadTour` reads. */
  json(): string;
  /** The bytes of a file in any format, in chunks that are made as they are read. */
  chunks(format: FileFormat): Iterable<Uint8Array>;
  /** They are worked out on each call. */
  stats(): TourStats;
}
/** Facts about a tour's drawing. A closed tour's includes the move back to its start. */
export interface TourStats {
  /** Squares where the direction changes. The ends of an open tour are not turns. */
  readonly turns: number;
  /** Pairs of moves that meet in one point inside both. Null when they are too costly to find. */
  readonly crossings: number | null;
  /** What maps the drawing onto itself. */
  readonly symmetries: readonly Symmetry[];
  /** Whether all rows have one sum, and all columns have one. Null above 4,000,000 squares. */
  readonly magic: boolean | null;
}
/** IMPOSSIBLE is a proof. UNDECIDED means only that the search gave up, and says why. */
export type TourResult = TourAnswer<{
  readonly tour: Tour;
}>;
export interface NextMove {
  readonly square: Square;
  /** FOUND when a verified tour goes on through the square. */
  readonly outcome: TourResult["outcome"];
  /** Null for FOUND. */
  readonly reason: string | null;
}
export type TraceEvent = EventAt<Square>;
export type TraceDiagnosis = Diagnosis<Square>;
export interface TraceSummary {
  readonly ending: TraceEnding;
  readonly advances: number;
  readonly retreats: number;
  /** The route at the end. */
  readonly squares: Square[];
  /** Why a search for a tour has none, when it STOPPED or is STUCK. */
  readonly diagnosis: TraceDiagnosis | null;
}
export interface Trace extends IterableIterator<TraceEvent> {
  /** Of the whole search. It passes at full speed over any events that have not been read. */
  summary(): TraceSummary;
}
/** A parsed JSON download, or a tour's data. */
export interface SavedTour {
  readonly board: BoardInput;
  readonly start: SquareInput;
  readonly formula: string;
}
export interface MakePuzzleInput extends InputOf<"puzzle"> {
  /** The tour to make the puzzle of, in place of `board`. */
  readonly tour?: SavedTour | null;
}
/** What is left of a puzzle after `structuredClone` or `postMessage`. */
export interface PuzzleData {
  /** A SHAPE's has every other square blocked. */
  readonly board: BoardInput;
  readonly closed: boolean;
  /** In the order of their steps. */
  readonly clues: readonly {
    readonly step: number;
    readonly square: Square;
  }[];
  readonly difficulty: Difficulty;
  /** The grid, with `.` for a square to fill in and `#` for a hole. */
  readonly text: string;
  /** The only solution. */
  readonly tour: TourData;
}
export interface PuzzleFileOptions {
  /** Write the solution in place of the puzzle. */
  readonly solution?: boolean | null;
  /** For the heading of a picture, as in "Puzzle 3". */
  readonly number?: number | null;
}
export interface Puzzle extends PuzzleData {
  readonly tour: Tour;
  /** The bytes of a file that holds the puzzle without its solution. */
  file(format: PuzzleFormat, options?: PuzzleFileOptions | null): Uint8Array<ArrayBuffer>;
}
/** IMPOSSIBLE is a proof. UNDECIDED means only that the search gave up, and says why. */
export type PuzzleResult = TourAnswer<{
  readonly puzzle: Puzzle;
}>;
export interface Hint {
  readonly step: number;
  readonly square: Square;
  /** Why, in one sentence that a player can check on the board. */
  readonly reason: string;
}
export interface PuzzleAnswer<Solution = Tour> extends Pick<PuzzleData, "closed" | "clues"> {
  /** NONE and ONE are proofs. UNDECIDED means only that the search gave up. */
  readonly solutions: Solutions;
  /** For NONE and UNDECIDED. Where a few clues clash, it names them. */
  readonly reason: string | null;
  /** The board that the puzzle was read on, with its holes and any piece but the knight. */
  readonly board: BoardInput;
  /** Null unless one was found, as it may be for UNDECIDED too. */
  readonly solution: Solution | null;
  /** A second one, for SEVERAL. */
  readonly another: Solution | null;
  /** For ONE. */
  readonly difficulty: Difficulty | null;
  /** For ONE, unless every square has its number. */
  readonly hint: Hint | null;
}
/** A tour that misses `closed`, `start` or `end` is not valid. */
export interface ReadingOptions extends CheckOptions {
  /** The board that the tour has to cover. Without it, the board is the one that the text shows. */
  readonly board?: BoardInput | null;
}
export interface CheckingOptions extends ReadingOptions {
  /** False leaves `stats` null, which saves time on a large tour. */
  readonly stats?: boolean | null;
}
export interface WrittenTourInput extends CheckingOptions {
  /** A numbered grid, a list of squares, or a JSON download, alone or among other output. */
  readonly text: string;
}
export interface TourCheck {
  readonly valid: boolean;
  readonly closed: boolean;
  /** The board that the text was read on. */
  readonly board: Size & {
    readonly blockedCount: number;
    readonly piece: Piece;
  };
  /** The first thing wrong, or null for a valid tour. */
  readonly problem: TourProblem | null;
  /** How the text was understood, such as "Lines 3 to 10, a grid numbered from 0, on 8×8". */
  readonly readAs: string;
  /** Null unless the tour is valid. */
  readonly stats: TourStats | null;
}
export interface TourProblem {
  readonly message: string;
  readonly step: number | null;
  readonly square: AnySquare | null;
}
/** The verdict on one of a text's tours, or the `error` that keeps it from being read. */
export type CheckedTour = (
  | TourCheck
  | {
      readonly valid: false;
      readonly error: string;
    }
) & {
  /** Which of the text's tours it is, from 1. */
  readonly index: number;
  /** How many verdicts the text gets. */
  readonly total: number;
};
/** In `undirected`, a tour and its reverse count once. UNDECIDED means that there is no exact count. */
export type CountResult = CountAnswer;
