// A cursor of `allTours` is a position in the list.
import type { Position, TourTerms } from "../../core/solvers.js";
import type { PackedBoard } from "../../store/bitmap.js";
import { packClues } from "../../store/clues.js";
import { clueTerms, pieceTerms } from "../../store/old-data/rules.js";
import { SignedCursors } from "./signed-cursors.js";

/** The start's x and y, and the number of moves. The moves follow, two to a byte. */
const HEADER_BYTES = 12;

export class TourCursors {
  readonly #signed: SignedCursors;

  constructor(
    secret: string,
    board: PackedBoard,
    { closed, start, end, prefix, clues }: TourTerms,
  ) {
    const ends = [start?.x, start?.y, end?.x, end?.y];
    const { width, height, blocked, piece } = board;
    const later = [...pieceTerms(piece), ...clueTerms(packClues(clues))];
    const terms = ["allTours", width, height, blocked, closed, ends, ...later];
    this.#signed = new SignedCursors(secret, terms, prefix ?? "");
  }

  write({ start, moves }: Position): string {
    const body = Buffer.alloc(HEADER_BYTES + Math.ceil(moves.length / 2));
    for (const [i, value] of [start.x, start.y, moves.length].entries()) {
      body.writeUInt32BE(value, 4 * i);
    }
    for (let i = 0; i < moves.length; i++)
      body[HEADER_BYTES + (i >> 1)] |= moves[i] << (4 * (i & 1));
    return this.#signed.write(body);
  }

  read(cursor: string): Position {
    const body = this.#signed.read(cursor);
    const [x, y, length] = [0, 4, 8].map((at) => body.readUInt32BE(at));
    const moves = new Uint8Array(length);
    for (let i = 0; i < length; i++)
      moves[i] = (body[HEADER_BYTES + (i >> 1)] >> (4 * (i & 1))) & 7;
    return { start: { x, y }, moves };
  }
}
