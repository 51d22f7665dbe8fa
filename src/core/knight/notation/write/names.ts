import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { sliceRule } from "../../route/edit.js";
import { type Route, routeLength, squareAt } from "../../route/route.js";
import { moveAt, type Rule } from "../../route/rule.js";
import { CHUNK_BYTES, digitCount, NEWLINE, putNumber } from "./bytes.js";

const LETTERS = 26;
const CODE_OF_A = 97;
/** On a board of up to 10^8 squares, a name and its newline take no more than this. */
const LONGEST_LINE = 12;
const SQUARES_PER_CHUNK = Math.floor(CHUNK_BYTES / LONGEST_LINE);

/** The chunks of a MOVES file, from the one numbered `first`: the squares' names, one a line. */
export function* writeNames(route: Route, monitor?: Monitor, first = 0): Generator<Uint8Array> {
  for (let done = first * SQUARES_PER_CHUNK; done < routeLength(route); done += SQUARES_PER_CHUNK) {
    monitor?.charge(SQUARES_PER_CHUNK);
    const rule = sliceRule(route.rule, done, done + SQUARES_PER_CHUNK - 1);
    yield chunkOf(squareAt(route, done + 1), rule);
  }
}

function chunkOf({ x, y }: Square, rule: Rule): Uint8Array {
  const bytes = new Uint8Array(CHUNK_BYTES);
  let at = putName(bytes, 0, x, y);
  const rulesLeft = [rule];
  for (let next = rulesLeft.pop(); next; next = rulesLeft.pop()) {
    const { parts, digits, piece } = next;
    for (let i = parts.length - 1; i >= 0; i--) rulesLeft.push(parts[i]);
    for (let i = 0; i < digits.length; i++) {
      const move = moveAt(digits, i);
      x += piece.dx[move];
      y += piece.dy[move];
      at = putName(bytes, at, x, y);
    }
  }
  return bytes.subarray(0, at);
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
