/**
 * A square with two moves uses both unless it is an end, and an end with one move uses that. Where
 * such forced moves clash, one of the squares that force them has to be an end after all. Clashes
 * that share none of those squares need an end each.
 */

import { lowestMove, MOVE_COUNT } from "../board/move-table.js";
import { oppositeMove } from "../board/moves.js";
import { type Clash, type Proof, squareSetOf } from "./proof.js";
import { knownEnds, type Survey, spareEnds } from "./survey.js";

/** A clash, with all the squares that cause it by needing every move they have. */
type Found = readonly [causes: readonly number[], clash: Clash];

export function proveByForcedMoves(survey: Survey): Proof | null {
  const forced = forcedMoves(survey);
  const blamed = new Set<number>();
  const clashes: Clash[] = [];
  for (const search of [crowdedSquares, shortLoops]) {
    for (const [causes, clash] of search(survey, forced)) {
      if (causes.some((square) => blamed.has(square))) continue;
      for (const square of causes) blamed.add(square);
      clashes.push(clash);
      if (clashes.length <= spareEnds(survey)) continue;
      return { kind: "clashes", clashes, ends: knownEnds(survey) };
    }
  }
  return null;
}

function linksNeeded({ ends }: Survey, square: number): number {
  return ends.includes(square) ? 1 : 2;
}

function isTight(survey: Survey, square: number): boolean {
  const count = MOVE_COUNT[survey.legal[square]];
  return count <= 2 && count === linksNeeded(survey, square);
}

function forcedMoves(survey: Survey): Uint8Array {
  const { legal, offsets } = survey;
  const forced = new Uint8Array(legal.length);
  for (let square = 0; square < legal.length; square++) {
    if (legal[square] === 0 || !isTight(survey, square)) continue;
    forced[square] = legal[square];
    for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      forced[square + offsets[move]] |= 1 << oppositeMove(move);
    }
  }
  return forced;
}

/** Squares that more neighbours depend on than a route can give them. */
function* crowdedSquares(survey: Survey, forced: Uint8Array): Generator<Found> {
  for (let square = 0; square < forced.length; square++) {
    if (MOVE_COUNT[forced[square]] < 2) continue;
    const room = linksNeeded(survey, square);
    const causes: number[] = [];
    for (let moves = forced[square]; moves !== 0; moves &= moves - 1) {
      const neighbour = square + survey.offsets[lowestMove(moves)];
      if (isTight(survey, neighbour)) causes.push(neighbour);
    }
    if (causes.length <= room) continue;
    const enough = causes.slice(0, room + 1).sort((a, b) => a - b);
    const meetAt = survey.squareAt(square);
    yield [enough, { causes: squareSetOf(survey.squareAt, enough), meetAt, room }];
  }
}

/** Rings of forced moves, other than a whole closed tour. */
function* shortLoops(survey: Survey, forced: Uint8Array): Generator<Found> {
  const seen = new Uint8Array(forced.length);
  for (let first = 0; first < forced.length; first++) {
    if (seen[first] === 1 || MOVE_COUNT[forced[first]] !== 2) continue;
    const ring: number[] = [];
    let square = first;
    let back = 0;
    while (seen[square] === 0 && MOVE_COUNT[forced[square]] === 2) {
      seen[square] = 1;
      ring.push(square);
      const move = lowestMove(forced[square] & ~back);
      back = 1 << oppositeMove(move);
      square += survey.offsets[move];
    }
    if (square !== first || ring.length === survey.squareCount) continue;
    const causes = ring.filter((member) => isTight(survey, member)).sort((a, b) => a - b);
    yield [causes, { causes: squareSetOf(survey.squareAt, causes), ringLength: ring.length }];
  }
}
