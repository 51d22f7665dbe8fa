/**
 * A chess position. Landing on a target takes the piece there, which frees its square and ends its
 * attacks. Each leg is a journey in the position that is left, under the rules of `readFen`.
 *
 * No capture uncovers an attack. The first piece on a line of attack is itself attacked, so it cannot
 * be taken before its attacker. Each piece therefore attacks the same squares for as long as it stands.
 */
import type { Board } from "../board/board.js";
import { type Chessman, chessmenOf, readFen } from "../board/fen.js";
import { holeSquares, withHoles } from "../board/holes.js";
import { type Square, sameSquare } from "../board/square.js";
import { boardTo } from "../board/terrain.js";
import type { Side } from "../input.js";
import type { Monitor } from "../monitor.js";
import { bestOrder } from "./best-order.js";
import { captureLegs } from "./capture-legs.js";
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
      monitor?.charge(standing.length * WORK_PER_POSITION);
      const obstacles = standing.map((man) => ({
        square: man.square,
        attacks: man.side === avoid ? attacksOf(man, standing) : [],
      }));
      const legs = captureLegs(walled, stops, obstacles);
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

/** What one piece attacks, which is what its side would if all the others were the enemy's pawns. */
function attacksOf(attacker: Chessman, standing: readonly Chessman[]): Square[] {
  const side = attacker.side === "WHITE" ? "BLACK" : "WHITE";
  const alone = standing.map(
    (man): Chessman => (man === attacker ? man : { ...man, kind: "p", side }),
  );
  const { board, captures } = readFen(fenOf(alone), attacker.side);
  return holeSquares(board).filter((square) => !captures.some(({ to }) => sameSquare(to, square)));
}
