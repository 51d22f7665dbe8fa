/**
 * A square with two moves uses both unless it is an end, and an end with one move uses that. Where
 * such forced moves clash, one of the squares that force them has to be an end after all. Clashes
 * that share none of those squares need an end each.
 */

import { counted } from "../../common/words.js";
import { lowestMove, MOVE_COUNT } from "../board/move-table.js";
import { oppositeMove } from "../board/piece.js";
import { type Survey, spareEnds } from "./survey.js";
import { endsLimit, endsPremise } from "./wording/known-ends.js";
import { named, namedSet } from "./wording/names.js";

/** The squares that need every move they have, and what those moves then do. */
type Clash = readonly [causes: readonly number[], effect: string];

export function proveByForcedMoves(survey: Survey): string | null {
  const forced = forcedMoves(survey);
  const blamed = new Set<number>();
  const clashes: string[] = [];
  for (const search of [crowdedSquares, shortLoops]) {
    for (const [causes, effect] of search(survey, forced)) {
      if (causes.some((square) => blamed.has(square))) continue;
      for (const square of causes) blamed.add(square);
      const names = namedSet(survey.squareAt, causes);
      clashes.push(`${names} must use every move they have, and ${effect}`);
      if (clashes.length <= spareEnds(survey)) continue;
      if (clashes.length === 1) return endsPremise(survey) + clashes[0];
      return `${endsPremise(survey)}${clashes.join("; ")}; each of these clashes needs an end of its own, but ${endsLimit(survey)}`;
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
function* crowdedSquares(survey: Survey, forced: Uint8Array): Generator<Clash> {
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
    const meeting = `of those moves meet at ${named(survey.squareAt(square))}, which`;
    yield room === 1
      ? [enough, `two ${meeting} as an end can take only one`]
      : [enough, `three ${meeting} can take only two`];
  }
}

/** Rings of forced moves, other than a whole closed tour. */
function* shortLoops(survey: Survey, forced: Uint8Array): Generator<Clash> {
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
    yield [causes, `those moves close a loop of only ${counted(ring.length, "square")}`];
  }
}
