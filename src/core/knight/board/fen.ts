import { Chess, type Square as ChessSquare } from "chess.js";
import { badInput } from "../../common/refusal.js";
import { counted, numeral, quote } from "../../common/words.js";
import type { Side } from "../input.js";
import { type Board, CHESSBOARD, indexOfSquare, squareOfIndex } from "./board.js";
import { boardOfMask, holeSquares } from "./holes.js";
import { readSquare, type Square, squareName } from "./square.js";
import type { Terrain } from "./terrain.js";

/** Room for the tags of a PGN, or the operations of an EPD line. */
const LONGEST_TEXT = 4000;
const SQUARES = Array.from({ length: 64 }, (_, index) => squareOfIndex(CHESSBOARD, index));

/**
 * A position as a leaper on `start` meets it. The leaper replaces whatever is there, and shields
 * nothing once it has left. Every other piece stands, and attacks, until a route's last move takes
 * it. Taking a piece uncovers no attack on its own square, so one look at the position is enough.
 */
export function readFen(
  fen: string,
  avoid: Side | undefined,
  start?: Square,
  walled: Board = CHESSBOARD,
): Terrain {
  const position = readPosition(fen);
  const nameOf = (square: Square): ChessSquare => squareName(square) as ChessSquare;
  if (start) position.remove(nameOf(start));
  const attacker = avoid && (avoid === "WHITE" ? "w" : "b");
  const mask = Uint8Array.from(SQUARES, (square) =>
    attacker && position.isAttacked(nameOf(square), attacker) ? 1 : 0,
  );
  if (start) mask[indexOfSquare(CHESSBOARD, start)] = 0;
  for (const wall of holeSquares(walled)) mask[indexOfSquare(CHESSBOARD, wall)] = 1;
  const targets = SQUARES.filter((square, i) => mask[i] === 0 && position.get(nameOf(square)));
  for (const target of targets) mask[indexOfSquare(CHESSBOARD, target)] = 1;
  return {
    board: boardOfMask(walled, mask),
    captures: targets.map((to) => ({
      to,
      board: boardOfMask(walled, mask.with(indexOfSquare(CHESSBOARD, to), 0)),
    })),
  };
}

export interface Chessman {
  readonly square: Square;
  /** One of p, n, b, r, q and k. */
  readonly kind: string;
  readonly side: Side;
}

export function chessmenOf(fen: string): Chessman[] {
  const pieces = readPosition(fen)
    .board()
    .flat()
    .filter((piece) => piece !== null);
  return pieces.map(({ square, type, color }) => ({
    square: readSquare(square, "fen"),
    kind: type,
    side: color === "w" ? "WHITE" : "BLACK",
  }));
}

function readPosition(fen: string): Chess {
  // chess.js's own check demands kings, and does not say where a fault is.
  return new Chess(`${readPlacement(fen)} w - - 0 1`, { skipValidation: true });
}

/** The fields after the placement have no bearing on a leaper, but a fault in them is still told. */
const LATER_FIELDS: readonly (readonly [name: string, form: RegExp, example: string])[] = [
  ["side to move", /^[wb]$/, '"w" or "b"'],
  ["castling field", /^(-|[KQA-Hkqa-h]{1,4})$/, '"KQkq" or "-"'],
  ["en passant square", /^(-|[a-h][36])$/, '"e3" or "-"'],
  ["half-move clock", /^\d+$/, "a whole number"],
  ["move number", /^\d+$/, "a whole number"],
];

const TAG = /\[\s*FEN\s+["“]([^"”]*)["”]\s*\]/gi;
/** The first of an EPD line's operations, such as `bm Nc2;`. */
const OPCODE = /^[a-z]\w+;?$/i;
const FIELDS_BEFORE_OPERATIONS = 4;

/** The FEN's own fields, without a PGN tag or quotes round them, or EPD operations after them. */
function fieldsOf(fen: string, refuse: (fault: string) => Error): string[] {
  const text = fen.trim();
  if (text.length > LONGEST_TEXT) {
    throw refuse(`has more than ${numeral(LONGEST_TEXT)} characters: give the position alone`);
  }
  const tags = [...text.matchAll(TAG)];
  const line = tags[0]?.[1].trim() ?? text.replace(/^["'“](.*)["'”]$/, "$1");
  const joined = line
    .split("/")
    .map((part) => part.trim())
    .join("/");
  const positions = Math.max(tags.length, joined.match(/(?:\/[pnbrqk1-8]{1,8}){7}/gi)?.length ?? 0);
  if (positions > 1) throw refuse(`has ${positions} positions: give one`);
  const fields = joined.split(/\s+/);
  const operations = fields.findIndex(
    (field, index) =>
      index >= FIELDS_BEFORE_OPERATIONS && (OPCODE.test(field) || field.startsWith(";")),
  );
  const own = operations >= 0 && joined.includes(";") ? fields.slice(0, operations) : fields;
  return own.map((field, index) => (index === own.length - 1 ? field.replace(/;$/, "") : field));
}

function readPlacement(fen: string): string {
  const refuse = (fault: string): Error => badInput(`${quote(fen)} in \`fen\` ${fault}.`);
  const [placement, ...later] = fieldsOf(fen, refuse);
  const ranks = placement.split("/");
  if (ranks.length !== 8) {
    throw refuse(`has ${counted(ranks.length, "rank")}: write 8, separated by "/"`);
  }
  for (const [index, rank] of ranks.entries()) {
    const stray = /[^pnbrqkPNBRQK1-8]/u.exec(rank);
    if (stray) {
      throw refuse(
        `has ${quote(stray[0])} in rank ${8 - index}: use PNBRQK, pnbrqk and the digits 1 to 8`,
      );
    }
    const squares = [...rank].reduce((sum, symbol) => sum + (Number(symbol) || 1), 0);
    if (squares !== 8) {
      throw refuse(
        `has ${counted(squares, "square")} in rank ${8 - index}, ${quote(rank)}: each rank needs 8`,
      );
    }
  }
  const twice = /([kK]).*\1/.exec(placement);
  if (twice) throw refuse(`has the king ${quote(twice[1])} twice: a side may have one or none`);
  for (const [index, field] of later.entries()) {
    if (index >= LATER_FIELDS.length)
      throw refuse(`goes on with ${quote(field)}: write 6 fields at most`);
    const [name, form, example] = LATER_FIELDS[index];
    if (!form.test(field)) throw refuse(`has ${quote(field)} as its ${name}: write ${example}`);
  }
  return placement;
}
