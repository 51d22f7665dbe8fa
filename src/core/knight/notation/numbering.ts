// The ways in which programs number squares: from 0 or 1, row or column first, from the top or the
// bottom. What the user does not say is worked out from the numbers and the board.

import { badInput } from "../../common/refusal.js";
import { listed, quote } from "../../common/words.js";
import { type Board, freeSquareCount, isOnBoard, rectangle } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { describeSquare } from "../board/square.js";
import type { NumberingInput } from "../input.js";

/** Squares in the order of their visits. */
export interface Squares {
  readonly xs: Int32Array;
  readonly ys: Int32Array;
}

export interface Numbering {
  readonly base: number;
  readonly rowFirst: boolean;
  readonly fromTop: boolean;
}

export interface Placed extends Squares {
  readonly board: Board;
  readonly numbering: Numbering;
}

export function checkNumbering({ base }: NumberingInput): void {
  if (base == null || base === 0 || base === 1) return;
  throw badInput(`\`numbering.base\` is ${quote(base)}: use 0 or 1.`);
}

/** The rectangle from a1 that holds the squares. */
export function enclosingBoard({ xs, ys }: Squares): Board {
  let [width, height] = [1, 1];
  for (let i = 0; i < xs.length; i++) {
    width = Math.max(width, xs[i]);
    height = Math.max(height, ys[i]);
  }
  return rectangle(width, height);
}

/** The squares that pairs of numbers stand for, on the given board or else the one that holds them. */
function place(pairs: Squares, numbering: Numbering, given: Board | undefined): Placed {
  const { base, rowFirst, fromTop } = numbering;
  const [xs, rows] = (rowFirst ? [pairs.ys, pairs.xs] : [pairs.xs, pairs.ys]).map((list) =>
    base === 1 ? list : list.map((number) => number + 1),
  );
  const board = given ?? enclosingBoard({ xs, ys: rows });
  return { xs, ys: fromTop ? rows.map((row) => board.height + 1 - row) : rows, board, numbering };
}

/** Settles what `known` leaves open by what fits the board. `saysRowFirst` breaks a tie. */
export function placePairs(
  pairs: Squares,
  known: NumberingInput,
  saysRowFirst: boolean,
  given: Board | undefined,
): Placed {
  const hasZero = pairs.xs.includes(0) || pairs.ys.includes(0);
  const likelyBases = hasZero ? [0, 1] : [1, 0];
  const bases = known.base == null ? likelyBases : [known.base];
  const mayTurn = known.rowFirst == null && given && given.width !== given.height;
  const orders = mayTurn ? [saysRowFirst, !saysRowFirst] : [known.rowFirst ?? saysRowFirst];
  const ways = orders.flatMap((rowFirst) =>
    bases.map((base) => {
      const placed = place(pairs, { base, rowFirst, fromTop: !!known.fromTop }, given);
      const { xs, ys, board } = placed;
      const misfits = xs.filter(
        (x, i) => !isOnBoard(board, { x, y: ys[i] }) || isBlocked(board, { x, y: ys[i] }),
      );
      return { ...placed, misfits: misfits.length };
    }),
  );
  const [best, next] = ways.sort((a, b) => a.misfits - b.misfits);
  const isTie =
    next?.misfits === best.misfits && next.numbering.rowFirst === best.numbering.rowFirst;
  // A route from 0 that covers most of its board would have touched row 0 or column 0.
  if (!isTie || hasZero || 2 * pairs.xs.length > freeSquareCount(best.board)) return best;
  const [one, zero] = [best, next].map(({ xs, ys }) => describeSquare({ x: xs[0], y: ys[0] }));
  throw badInput(
    `The pairs are ambiguous: (${pairs.xs[0]}, ${pairs.ys[0]}) is ${one} if they count from 1, and ${zero} if they count from 0. Say which with \`base: 0\` or \`base: 1\`, or write the squares as names, such as "a1".`,
  );
}

/** The other numberings that an author may have meant, the likeliest first. */
function otherNumberings(used: Numbering, hasPairs: boolean): Numbering[] {
  // A matrix's rows come first and count from the top.
  const layouts = [true, false]
    .flatMap((fromTop) => [fromTop, !fromTop].map((rowFirst) => ({ rowFirst, fromTop })))
    .filter(({ rowFirst, fromTop }) => rowFirst !== used.rowFirst || fromTop !== used.fromTop)
    .filter(({ rowFirst }) => hasPairs || rowFirst === used.rowFirst);
  const rebased = { ...used, base: 1 - used.base };
  const turned = (from: Numbering): Numbering[] => layouts.map((way) => ({ ...from, ...way }));
  return [...turned(used), rebased, ...turned(rebased)];
}

/** A sentence that names another numbering in which a tour passes, or nothing if there is none. */
export function numberingHint(
  used: Numbering,
  hasPairs: boolean,
  passes: (other: Numbering) => boolean,
): string {
  const other = otherNumberings(used, hasPairs).find(passes);
  if (!other) return "";
  const fields = (["base", "rowFirst", "fromTop"] as const).filter(
    (key) => other[key] !== used[key],
  );
  return ` It would pass if read with ${listed(fields.map((key) => `\`${key}: ${other[key]}\``))}.`;
}
