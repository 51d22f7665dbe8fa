// Squares, boards and holes; what requests may say, their limits, and the outcomes.
export type { Counted, NoResult, TourAnswer, TourEstimate } from "./knight/answer.js";
export {
  type AnyBoard,
  area,
  type Board,
  CHESSBOARD,
  describeSize,
  freeSquareCount,
  INFINITE,
  indexOfSquare,
  isOnBoard,
  isPlain,
  MAX_SIDE,
  MAX_TOUR_SQUARES,
  rectangle,
  type Size,
  squareOfIndex,
} from "./knight/board/board.js";
export { chessmenOf, readFen } from "./knight/board/fen.js";
export {
  bitmapOf,
  boardOfBitmap,
  holeCount,
  holeSquares,
  withHoles,
} from "./knight/board/holes.js";
export {
  afterMove,
  aPiece,
  describeLeaps,
  describePiece,
  isKnight,
  isMove,
  KNIGHT,
  moveByOffset,
  NAMED_PIECES,
  type Piece,
  samePiece,
} from "./knight/board/piece.js";
export { readBoard } from "./knight/board/read-board.js";
export { readPiece } from "./knight/board/read-piece.js";
export { readFreeSquare, readSquareOn } from "./knight/board/read-square.js";
export { readWindow } from "./knight/board/read-window.js";
export {
  columnName,
  describeSquare,
  isDark,
  readSquare,
  type Square,
  sameSquare,
  squareName,
} from "./knight/board/square.js";
export { TRANSFORMS, type Transform, transformSquare } from "./knight/board/transforms.js";
export { type Clue, MAX_CLUED_SQUARES } from "./knight/clues/clue.js";
export {
  type BoardInput,
  type CheckOptions,
  type ClueInput,
  DIFFICULTIES,
  type Difficulty,
  type JourneyInput,
  type MapInput,
  MEASURES,
  type PairsInput,
  type PieceInput,
  SIDES,
  type SquareInput,
  type SquarePairInput,
  STRATEGIES,
  type Strategy,
  SYMMETRIES,
  type Symmetry,
} from "./knight/input.js";
export {
  type CoreLimits,
  coreLimitsOf,
  DEFAULT_CORE_LIMITS,
  DEFAULT_MEMORY_MB,
} from "./knight/limits.js";
export {
  type AllToursInput,
  type CountInput,
  defaultSeconds,
  type InputOf,
  type NextMovesInput,
  OPTIONS,
  type Option,
  type OptionName,
  type OptionValues,
  optionsFor,
  type RequestName,
  readSettings,
  type Settings,
  settingsOf,
  type TourInput,
} from "./knight/options.js";
export { describeKind, fitsKind, type OptionKind } from "./knight/value-kinds.js";
export { publicPiece } from "./library/piece.js";
