// The shortest route through several targets: an order for them, and then a shortest route for each leg.
import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { type AnyBoard, type Board, isFree } from "../board/board.js";
import { readBoard } from "../board/read-board.js";
import { checkSquareList, readFreeSquare, readSquareOn } from "../board/read-square.js";
import { type Square, sameSquare } from "../board/square.js";
import { shortestRoute } from "../distance/shortest.js";
import type { VisitInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import type { Route } from "../route/route.js";
import { joinRules, type Rule } from "../route/rule.js";
import type { Course, Stops } from "./course.js";
import { fixedCourse } from "./fixed-course.js";
import { positionCourse } from "./position-course.js";

/** Each one more doubles the time and the memory, which is 84 MB for this many. */
const MAX_TARGETS_IN_ANY_ORDER = 20;
const MAX_TARGETS = 1000;

export interface VisitRequest extends Stops {
  /** As the piece meets it on `from`. */
  readonly board: AnyBoard;
  readonly course: Course;
  /** Without it, the targets are distinct. */
  readonly inOrder: boolean;
}

export interface Visit {
  /** The targets, in the order in which they are taken. */
  readonly order: readonly Square[];
  readonly route: Route;
}

export function readVisit(input: VisitInput, limits: CoreLimits): VisitRequest {
  const { board: shape, targets: values } = input;
  checkSquareList(values, "targets");
  if (values.length > MAX_TARGETS) {
    throw limitExceeded(
      `\`targets\` has ${numeral(values.length)} squares: give at most ${MAX_TARGETS_IN_ANY_ORDER}, or ${numeral(MAX_TARGETS)} with \`inOrder\`.`,
    );
  }
  const board = readBoard(shape, limits, [input.from, "from"]);
  const from = readFreeSquare(board, input.from, "from");
  const to = input.to == null ? null : readSquareOn(board, input.to, "to");
  const listed = values.map((value, i) => readSquareOn(board, value, `targets[${i}]`));
  const inOrder = input.inOrder ?? false;
  const targets = inOrder ? listed : distinct(listed);
  if (!inOrder && targets.length > MAX_TARGETS_IN_ANY_ORDER) {
    throw limitExceeded(
      `\`targets\` has ${numeral(targets.length)} different squares, and the best order can be found for ${MAX_TARGETS_IN_ANY_ORDER} at most: give fewer, or keep their order with \`inOrder\`.`,
    );
  }
  return { board, course: readCourse(input, board, limits), from, targets, to, inOrder };
}

function distinct(squares: readonly Square[]): Square[] {
  return [...new Map(squares.map((square) => [`${square.x},${square.y}`, square])).values()];
}

function readCourse({ board: shape }: VisitInput, board: AnyBoard, limits: CoreLimits): Course {
  if (shape?.fen == null) return fixedCourse(board, limits);
  const walled = readBoard({ blocked: shape.blocked, piece: shape.piece }, limits) as Board;
  return positionCourse(shape.fen, shape.avoidAttacksBy ?? undefined, walled, limits.monitor);
}

/** One route with the fewest moves, always the same one. Null when no route exists. */
export function findVisit(request: VisitRequest, limits: CoreLimits): Visit | null {
  const { course, from, to, inOrder } = request;
  const order = inOrder ? request.targets : arranged(request);
  if (!order) return null;
  const behind = [from];
  const legs: Rule[] = [];
  for (const [i, next] of (to ? [...order, to] : order).entries()) {
    const board = course.boardOfLeg(behind, next, inOrder ? [] : order.slice(i + 1));
    const leg = isFree(board, next) && shortestRoute({ board, from: behind[i], to: next }, limits);
    if (!leg) return null;
    legs.push(leg.rule);
    behind.push(next);
  }
  return { order, route: { start: from, rule: joinRules(legs) } };
}

/** A target on `from` is taken before the first move. */
function arranged({ course, from, targets, to }: VisitRequest): Square[] | null {
  const others = targets.filter((target) => !sameSquare(target, from));
  const order = course.arrange({ from, targets: others, to });
  return order && (others.length < targets.length ? [from, ...order] : order);
}
