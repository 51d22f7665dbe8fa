// How a board is stored and keyed. No other file knows what is in `blocked` or in `boardKey`.
import { hash } from "node:crypto";
import {
  area,
  type Board,
  bitmapOf,
  boardOfBitmap,
  holeCount,
  holeSquares,
  isPlain,
  KNIGHT,
  type Piece,
  readPiece,
  rectangle,
  type Size,
  withHoles,
} from "../core/boards.js";
import { isKeyedByBitmap, pieceTerms } from "./old-data/rules.js";

/** The part of a board that is in a job's or a tour's row. */
export interface BoardColumns extends Size {
  readonly blockedCount: number;
  /** Its `id`. */
  readonly piece: string;
  /** Equal for equal boards with the same piece, and for no others. */
  readonly boardKey: string;
}

/** A board as it is stored. Packing and unpacking take a pass over it, so threads do both. */
export interface PackedBoard extends BoardColumns {
  /**
   * A bitmap, or a list of the holes where that is shorter, so the length tells which. It is a
   * `bytea` literal so that it can travel in JSON. Null with no holes.
   */
  readonly blocked: string | null;
}

/** 128 bits. */
const KEY_DIGITS = 32;

/** In a list, a hole is its column and its row, each in 32 bits with the highest byte first. */
const HOLE_BYTES = 8;

const bitmapBytes = (size: Size): number => Math.ceil(area(size) / 8);

/** The length of a board's `blocked` in the store. */
export function storedBytes(board: Omit<BoardColumns, "piece" | "boardKey">): number {
  return Math.min(bitmapBytes(board), HOLE_BYTES * board.blockedCount);
}

function listOf(board: Board): Uint8Array {
  const list = Buffer.alloc(HOLE_BYTES * holeCount(board));
  for (const [i, { x, y }] of holeSquares(board).entries()) {
    list.writeInt32BE(y, list.writeInt32BE(x, HOLE_BYTES * i));
  }
  return list;
}

export function packBoard(board: Board): PackedBoard {
  const { width, height } = board;
  const piece = board.piece.id;
  const boardKey = [`${width}x${height}`, ...pieceTerms(piece)].join(":");
  const columns = { width, height, blockedCount: holeCount(board), piece, boardKey };
  if (isPlain(board)) return withBitmap(columns, null);
  const isListed = storedBytes(columns) < bitmapBytes(board);
  const bytes = isListed ? listOf(board) : bitmapOf(board);
  const keyed = isListed && isKeyedByBitmap(board) ? bitmapOf(board) : bytes;
  const digest = hash("sha256", keyed).slice(0, KEY_DIGITS);
  return withBitmap({ ...columns, boardKey: `${boardKey}-${digest}` }, bytes);
}

/** What `packBoard` costs for a board of this size with a few holes, in squares searched. */
export function workToPack(size: Size): number {
  return isKeyedByBitmap(size) ? Math.ceil(area(size) / 64) : 0;
}

/** What `unpackBoard` costs: a square for each bit that is stored. */
export function workToUnpack({ blocked }: PackedBoard): number {
  return blocked ? 4 * blocked.length : 0;
}

export function withBitmap(
  { width, height, blockedCount, piece, boardKey }: BoardColumns,
  bitmap: Uint8Array | null | undefined,
): PackedBoard {
  return {
    width,
    height,
    blockedCount,
    piece,
    boardKey,
    blocked: bitmap ? `\\x${Buffer.from(bitmap).toString("hex")}` : null,
  };
}

export function pieceOf({ piece }: BoardColumns): Piece {
  return piece === KNIGHT.id ? KNIGHT : readPiece(piece);
}

export function unpackBoard(packed: PackedBoard): Board {
  const { width, height, blockedCount } = packed;
  const plain = rectangle(width, height, pieceOf(packed));
  const bytes = bytesOf(packed);
  if (!bytes) return plain;
  if (bytes.length === bitmapBytes(packed)) return boardOfBitmap(plain, bytes, blockedCount);
  const holes = Array.from({ length: blockedCount }, (_, i) => ({
    x: bytes.readInt32BE(HOLE_BYTES * i),
    y: bytes.readInt32BE(HOLE_BYTES * i + HOLE_BYTES / 2),
  }));
  return withHoles(plain, holes);
}

/** What Prisma takes for the column `blocked`. */
export function bytesOf({ blocked }: PackedBoard): Buffer<ArrayBuffer> | null {
  return blocked ? Buffer.from(blocked.slice(2), "hex") : null;
}
