/**
 * A chess position. Landing on a target takes the piece there, which frees its square, ends its
 * attacks and may uncover others. Each leg is therefore a journey in the position that is left, under
 * the rules of `readFen`.
 */
import { type Board, CHESSBOARD, indexOfSquare, squareOfIndex } from "../board/board.js";
import { type Chessman, chessmenOf, readFen } from "../board/fen.js";
import { holeSquares, withHoles } from "../board/holes.js";
import { gapBetween, type Square, sameSquare } from "../board/square.js";
import { boardTo } from "../board/terrain.js";
import type { Side } from "../input.js";
import type { Monitor } from "../monitor.js";
import { bestOrder } from "./best-order.js";
import { captureLegs, type Threat } from "./capture-legs.js";
import type { Course } from "./course.js";

const WORK_PER_POSITION = 3000;

/** `walled` has the piece that moves, and the squares that are blocked whatever is taken. */
export function positionCourse(
  fen: string,
  avoid: Side | undefined,
  walled: Board,
  monitor?: Monitor,
): Course {
  const chessmen = chessmenOf(fen);
  const allBut = (gone: readonly Square[]): Chessman[] =>
    chessmen.filter(({ square }) => !gone.some((other) => sameSquare(square, other)));
  return {
    boardOfLeg(behind, next, ahead) {
      monitor?.charge(WORK_PER_POSITION);
      const terrain = readFen(fenOf(allBut(behind)), avoid, behind.at(-1), walled);
      return withHoles(boardTo(terrain, next), ahead);
    },
    arrange(stops) {
      const standing = allBut([stops.from]);
      const attackers = standing.filter(({ side }) => side === avoid);
      monitor?.charge(attackers.length * WORK_PER_POSITION);
      const occupied = standing.map(({ square }) => square);
      const legs = captureLegs(walled, stops, occupied, attackers.flatMap(threatsOf));
      return bestOrder(legs, monitor)?.map((target) => stops.targets[target]) ?? null;
    },
  };
}

function fenOf(chessmen: readonly Chessman[]): string {
  const ranks = Array.from({ length: 8 }, () => Array<string>(8).fill("1"));
  for (const { square, kind, side } of chessmen) {
    ranks[8 - square.y][square.x - 1] = side === "WHITE" ? kind.toUpperCase() : kind;
  }
  return ranks.map((rank) => rank.join("")).join("/");
}

/** What a piece would attack on an empty board. */
function threatsOf(attacker: Chessman): Threat[] {
  const by = attacker.square;
  return holeSquares(readFen(fenOf([attacker]), attacker.side).board)
    .filter((on) => !sameSquare(on, by))
    .map((on) => ({ by, on, through: attacker.kind === "n" ? [] : squaresBetween(by, on) }));
}

/** For two squares on one line. */
function squaresBetween(first: Square, last: Square): Square[] {
  const origin = indexOfSquare(CHESSBOARD, first);
  const steps = gapBetween(first, last);
  const step = (indexOfSquare(CHESSBOARD, last) - origin) / steps;
  return Array.from({ length: steps - 1 }, (_, i) =>
    squareOfIndex(CHESSBOARD, origin + (i + 1) * step),
  );
}
