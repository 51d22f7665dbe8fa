/** Turns a matching that is stuck into a proof that can be checked by counting. */

import { counted, numeral } from "../../../common/words.js";
import { type Board, squareOfIndex } from "../../board/board.js";
import { lowestMove } from "../../board/move-table.js";
import { isDark, type Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { hasChessColours } from "../../proofs/colours.js";
import type { Proof } from "../../proofs/proof.js";
import {
  aMoveOf,
  colourName,
  lessForEnds,
  MOST_LISTED,
  named,
} from "../../proofs/wording/names.js";
import type { Cover } from "./cover.js";
import { lackingLinks } from "./matching.js";

/** Small groups make the clearest proofs, so they are looked for first. */
const GROUP_LIMITS = [4, 12, 100, 2000, Number.POSITIVE_INFINITY];

/** `freeEnds` holds how many ends that the request leaves free must be dark, and how many light. */
export function proveShortage(cover: Cover, freeEnds: readonly number[], monitor: Monitor): Proof {
  const lacking = cover.byColour.map((squares) => lackingLinks(cover, squares));
  const marks = new Uint8Array(cover.links.length);
  for (const limit of GROUP_LIMITS) {
    const groups = lacking.map((roots, colour) =>
      shortGroup(cover, roots, freeEnds[colour], limit, marks, monitor),
    );
    const [dark, light] = groups.map((group) => group?.length ?? Number.POSITIVE_INFINITY);
    const colour = dark <= light ? 0 : 1;
    const group = groups[colour];
    if (group) return countShortage(cover, group, freeEnds[colour]);
  }
  throw new Error("The matching is stuck, but no squares are short of moves.");
}

/** Squares that together lack more links than the free ends excuse, in parts of at most `limit`. */
function shortGroup(
  cover: Cover,
  roots: readonly number[],
  excused: number,
  limit: number,
  marks: Uint8Array,
  monitor: Monitor,
): number[] | null {
  const group: number[] = [];
  let lack = 0;
  for (const root of roots) {
    if (lack > excused) break;
    if (marks[root]) continue;
    monitor.charge(Math.min(2 * limit, cover.squares.length));
    for (const square of markRivals(cover, root, limit, marks)) {
      group.push(square);
      lack += cover.lack(square);
    }
  }
  for (const square of group) marks[square] = 0;
  return lack > excused ? group : null;
}

/** A square, those that hold a link it could use, and so on. None, if they are over `limit`. */
function markRivals(cover: Cover, root: number, limit: number, marks: Uint8Array): number[] {
  const { links, offsets } = cover;
  const rivals = [root];
  marks[root] = 1;
  for (let head = 0; head < rivals.length && rivals.length <= limit; head++) {
    for (let moves = cover.unused(rivals[head]); moves !== 0; moves &= moves - 1) {
      const neighbour = rivals[head] + offsets[lowestMove(moves)];
      for (let held = links[neighbour]; held !== 0; held &= held - 1) {
        const rival = neighbour + offsets[lowestMove(held)];
        if (!marks[rival]) rivals.push(rival);
        marks[rival] = 1;
      }
    }
  }
  if (rivals.length <= limit) return rivals;
  for (const rival of rivals) marks[rival] = 0;
  return [];
}

/** Counts from the board alone, so that the proof does not rest on the matching being right. */
function countShortage(cover: Cover, group: number[], freeEnds: number): Proof {
  const { board, legal, offsets, demand } = cover;
  const offered = new Uint8Array(legal.length);
  const neighbours: number[] = [];
  let need = -freeEnds;
  let supply = 0;
  for (const square of group) {
    need += demand[square];
    for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
      const neighbour = square + offsets[lowestMove(moves)];
      if (offered[neighbour] === 0) neighbours.push(neighbour);
      if (offered[neighbour]++ < demand[neighbour]) supply++;
    }
  }
  if (supply >= need) throw new Error("The squares that seemed short of moves have enough.");

  const isEnd = (square: number): boolean => demand[square] === 1;
  const rate = `two a square${lessForEnds(freeEnds + group.filter(isEnd).length)}`;
  const each = `at most two each, and one from ${neighbours.some(isEnd) ? "an end or " : ""}a square with only one such move`;
  const lack =
    supply === 0
      ? `no free square is ${aMoveOf(board.piece)} away`
      : `${namedGroup(board, neighbours)} within ${aMoveOf(board.piece)} can supply only ${numeral(supply)} (${each})`;
  const needs = `at least ${counted(need, "move")} into or out of ${namedGroup(board, group)} (${rate}), but ${lack}`;
  return { kind: "shortage", squares: group.length, needs };
}

/** "the dark squares a1 and c3". A large group is given by its size and extent. */
function namedGroup(board: Board, group: readonly number[]): string {
  const sorted = Int32Array.from(group).sort();
  const at = (index: number): Square => squareOfIndex(board, index);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]].map(at);
  const colour = hasChessColours(board) ? `${colourName(isDark(first))} ` : "";
  const noun = `${colour}square${group.length === 1 ? "" : "s"}`;
  return group.length <= MOST_LISTED
    ? `the ${noun} ${named(...Array.from(sorted, at))}`
    : `a group of ${numeral(group.length)} ${noun} between ${named(first, last)}`;
}
