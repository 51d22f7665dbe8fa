/** Columns count from the left and rows from the bottom, both from 1: a1 is {x: 1, y: 1}. */
export interface Square {
  readonly x: number;
  readonly y: number;
}
/** Columns run a to z, then aa, ab and so on, as in a spreadsheet. */
export declare function columnName(x: number): string;
export declare function columnNumber(name: string): number;
/** The chess name, or null for a square left of column a or below row 1. */
export declare function squareName({ x, y }: Square): string | null;
/** A square as messages show it: its name while that is easy to read, and otherwise [x, y]. */
export declare function describeSquare(square: Square): string;
export declare function sameSquare(a: Square, b: Square): boolean;
/** a1 is dark, as on a chessboard. Every move changes colour. */
export declare function isDark({ x, y }: Square): boolean;
/** Reads any `SquareInput`. `label` says where the value came from, such as "start". */
export declare function readSquare(value: unknown, label: string): Square;
/** How many steps a king needs between two squares. */
export declare function gapBetween(a: Square, b: Square): number;
/** The square with its column and its row exchanged. */
export declare function transposed({ x, y }: Square): Square;
