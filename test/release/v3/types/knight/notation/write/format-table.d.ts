import { type Size } from "../../board/board.js";
/** A format `streams` if it comes in small chunks, each of which can be made without those before it. */
export declare const FILE_FORMATS: {
  TXT: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  CSV: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  MOVES: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  JSON: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  SVG: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  PNG: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
  GIF: {
    extension: string;
    contentType: string;
    streams: boolean;
    maxSquares: number;
  };
};
export type FileFormat = keyof typeof FILE_FORMATS;
export declare const FORMAT_NAMES: readonly FileFormat[];
export declare function checkFormatFits(format: FileFormat, size: Size): void;
/** What a JSON download says of itself. */
export declare const DOWNLOAD_FORMAT = "knightroute-tour";
/**
 * Every later release has to read each released version. A reader of version 1 alone would pass over
 * the board's piece, so a file with another piece has a version that it refuses.
 */
export declare const DOWNLOAD_VERSIONS: {
  readonly knight: 1;
  readonly anyPiece: 2;
};
export declare const PICTURE_FORMATS: readonly ["SVG", "PNG", "GIF"];
export type PictureFormat = (typeof PICTURE_FORMATS)[number];
export declare const PUZZLE_FORMATS: readonly ["TXT", "CSV", "JSON", "SVG", "PNG"];
export type PuzzleFormat = (typeof PUZZLE_FORMATS)[number];
export declare function checkPuzzleFormat(format: FileFormat): asserts format is PuzzleFormat;
/** What a puzzle's JSON says of itself. */
export declare const PUZZLE_DOWNLOAD: {
  readonly format: "knightroute-puzzle";
  readonly version: 1;
};
