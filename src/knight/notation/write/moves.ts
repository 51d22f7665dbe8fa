import { MOVE_DX, MOVE_DY } from "../../board/moves.js";
import type { Route } from "../../route/route.js";
import { MAX_RUN, moveAt } from "../../route/rule.js";
import { CHUNK_BYTES, digitCount, NEWLINE, putNumber } from "./bytes.js";

const LETTERS = 26;
const CODE_OF_A = 97;
/** Seven letters, ten digits and a newline. */
const LONGEST_LINE = 18;

/** The squares' names in order, one a line. */
export function* writeMoves({ start, rule }: Route): Generator<Uint8Array> {
  const knight = { x: start.x, y: start.y };
  const rulesLeft = [rule];
  let bytes = new Uint8Array(CHUNK_BYTES);
  let at = putName(bytes, 0, start.x, start.y);
  for (let next = rulesLeft.pop(); next; next = rulesLeft.pop()) {
    for (let i = next.parts.length - 1; i >= 0; i--) rulesLeft.push(next.parts[i]);
    if (at > CHUNK_BYTES - MAX_RUN * LONGEST_LINE) {
      yield bytes.subarray(0, at);
      bytes = new Uint8Array(CHUNK_BYTES);
      at = 0;
    }
    at = putRun(bytes, at, knight, next.digits);
  }
  if (at > 0) yield bytes.subarray(0, at);
}

/** Moves the knight along a run, and returns where the next line begins. */
function putRun(
  bytes: Uint8Array,
  from: number,
  knight: { x: number; y: number },
  digits: string,
): number {
  let at = from;
  for (let i = 0; i < digits.length; i++) {
    const move = moveAt(digits, i);
    knight.x += MOVE_DX[move];
    knight.y += MOVE_DY[move];
    at = putName(bytes, at, knight.x, knight.y);
  }
  return at;
}

/** `squareName` and a newline, as bytes. */
function putName(bytes: Uint8Array, from: number, x: number, y: number): number {
  let lettersEnd = from + 1;
  for (let last = LETTERS; last < x; last = (last + 1) * LETTERS) lettersEnd++;
  for (let at = lettersEnd - 1, rest = x | 0; at >= from; at--) {
    const before = ((rest - 1) / LETTERS) | 0;
    bytes[at] = CODE_OF_A + rest - 1 - before * LETTERS;
    rest = before;
  }
  const end = lettersEnd + digitCount(y);
  putNumber(bytes, end, y);
  bytes[end] = NEWLINE;
  return end + 1;
}
