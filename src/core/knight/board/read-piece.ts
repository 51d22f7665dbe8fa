import { badInput, limitExceeded } from "../../common/refusal.js";
import { listed, quote } from "../../common/words.js";
import {
  forwardOffsets,
  KNIGHT,
  type Leap,
  MAX_LEAP,
  MAX_MOVES,
  NAMED_PIECES,
  type Piece,
  pieceOfLeaps,
} from "./piece.js";

const LEAPS_AS_TEXT = /^[\d\s,;+()[\]]{3,100}$/;

/** A name, a leap such as [2, 3], several leaps, or those as text: "2,3", "0,3+2,2". Null is the knight. */
export function readPiece(value: unknown, label = "piece"): Piece {
  if (value == null) return KNIGHT;
  const given = `\`${label}\` is ${quote(value)}`;
  const pairs = pairsOf(value);
  if (!pairs) {
    throw badInput(
      `${given}: use ${listed(Object.keys(NAMED_PIECES), "or")}, one leap such as [2, 3], or several such as [[0, 3], [2, 2]].`,
    );
  }
  const leaps = pairs
    .map((pair) => readLeap(pair, given))
    .sort(([a, b], [c, d]) => a - c || b - d)
    .filter((leap, i, sorted) => String(leap) !== String(sorted[i - 1]));
  const moves = 2 * leaps.flatMap(forwardOffsets).length;
  if (moves <= MAX_MOVES) return pieceOfLeaps(leaps);
  throw limitExceeded(
    `${given}, which has ${moves} moves, and a piece may have ${MAX_MOVES}: use one leap, or two that each go straight or diagonally.`,
  );
}

function pairsOf(value: unknown): number[][] | null {
  if (typeof value === "string") {
    const name = value.trim().toLowerCase();
    const text = Object.hasOwn(NAMED_PIECES, name) ? NAMED_PIECES[name] : name;
    const numbers = (LEAPS_AS_TEXT.test(text) && text.match(/\d+/g)?.map(Number)) || [];
    return pairsOf(numbers.flatMap((_, i) => (i % 2 === 0 ? [numbers.slice(i, i + 2)] : [])));
  }
  if (isPair(value)) return [value];
  const isList = Array.isArray(value) && value.length > 0 && value.length <= MAX_MOVES;
  return isList && Array.from(value).every(isPair) ? value : null;
}

function isPair(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === 2 && Array.from(value).every(Number.isInteger);
}

function readLeap(pair: readonly number[], given: string): Leap {
  const [short, long] = pair.toSorted((a, b) => a - b);
  if (short < 0)
    throw badInput(`${given}: leave out the minus, as a leap goes in every direction.`);
  if (long === 0)
    throw badInput(`${given}: a leap of [0, 0] goes nowhere, so use one such as [0, 1].`);
  if (long > MAX_LEAP)
    throw limitExceeded(`${given}: use leaps of at most ${MAX_LEAP} squares each way.`);
  return [short || 0, long];
}

/** Those with fewer moves come first, as a wazir's tour is a king's too. */
export function otherNamedPieces(piece: Piece): Piece[] {
  return Object.keys(NAMED_PIECES)
    .filter((name) => name !== piece.name)
    .map((name) => readPiece(name))
    .sort((a, b) => a.moves.length - b.moves.length);
}
