// A cursor of `allTours` is a position in the list, with a signature of it and of the request.
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { badInput, quote } from "../../core/messages.js";
import type { Position, TourTerms } from "../../core/solvers.js";
import type { PackedBoard } from "../../store/bitmap.js";
import { packClues } from "../../store/clues.js";
import { clueTerms, pieceTerms } from "../../store/old-data/rules.js";

const SIGNATURE_BYTES = 16;
/** The start's x and y, and the number of moves. The moves follow, two to a byte. */
const HEADER_BYTES = 12;

export class TourCursors {
  readonly #secret: string;
  readonly #request: Buffer;

  /** The secret is the store's, so a cursor works after a restart and on any API process. */
  constructor(
    secret: string,
    board: PackedBoard,
    { closed, start, end, prefix, clues }: TourTerms,
  ) {
    this.#secret = secret;
    const ends = [start?.x, start?.y, end?.x, end?.y];
    const { width, height, blocked, piece } = board;
    const later = [...pieceTerms(piece), ...clueTerms(packClues(clues))];
    const terms = ["allTours", width, height, blocked, closed, ends, ...later];
    this.#request = createHash("sha256")
      .update(JSON.stringify(terms))
      .update(prefix ?? "")
      .digest();
  }

  write({ start, moves }: Position): string {
    const body = Buffer.alloc(HEADER_BYTES + Math.ceil(moves.length / 2));
    for (const [i, value] of [start.x, start.y, moves.length].entries()) {
      body.writeUInt32BE(value, 4 * i);
    }
    for (let i = 0; i < moves.length; i++)
      body[HEADER_BYTES + (i >> 1)] |= moves[i] << (4 * (i & 1));
    return Buffer.concat([this.#sign(body), body]).toString("base64url");
  }

  read(cursor: string): Position {
    const bytes = Buffer.from(cursor, "base64url");
    const body = bytes.subarray(SIGNATURE_BYTES);
    // Decoding passes over characters that are not base64, so the text is compared too.
    const isGenuine =
      body.length >= HEADER_BYTES &&
      timingSafeEqual(bytes.subarray(0, SIGNATURE_BYTES), this.#sign(body)) &&
      bytes.toString("base64url") === cursor;
    if (!isGenuine) {
      throw badInput(
        `${quote(cursor)} in \`after\` is not a cursor of this list: pass one from a page with the same \`input\`, or leave it out.`,
      );
    }
    const [x, y, length] = [0, 4, 8].map((at) => body.readUInt32BE(at));
    const moves = new Uint8Array(length);
    for (let i = 0; i < length; i++)
      moves[i] = (body[HEADER_BYTES + (i >> 1)] >> (4 * (i & 1))) & 7;
    return { start: { x, y }, moves };
  }

  #sign(body: Buffer): Buffer {
    const mac = createHmac("sha256", this.#secret).update(this.#request).update(body);
    return mac.digest().subarray(0, SIGNATURE_BYTES);
  }
}
