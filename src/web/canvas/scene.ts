// What is on the board, for each view. Drawing knows nothing of the views.
import {
  type Board,
  CHESSBOARD,
  freeSquareCount,
  holeSquares,
  isMove,
  type Piece,
  type Size,
  type Square,
  sameSquare,
} from "../../core/boards.js";
import {
  type Grid,
  legalSquares,
  type Route,
  routeEnd,
  routeLength,
  routeThrough,
  squaresFrom,
} from "../../core/routes.js";
import { holesAfter } from "../actions/board.js";
import type { Params } from "../params.js";
import { type Position, positionOf } from "../position.js";
import { prefersStillness, type State, startsOf, type Verdict } from "../state.js";
import { targetsOf } from "../targets.js";

export type MarkKind = "start" | "end" | "legal" | "safe" | "lost" | "hint" | "problem" | "cursor";

export interface Trail {
  readonly route: Route;
  /** The last step that has been played. The rest is drawn faintly. */
  readonly reached: number;
  /** The step that gets the last colour. */
  readonly lastColoured: number;
  readonly numbers: boolean;
  /** Whether the squares that it leaves out are holes. */
  readonly isWhole?: boolean;
  /** Whether a move leads from its last square back to its first, and it is a whole tour. */
  readonly isLoop?: boolean;
  /** As much of the next move as the piece has made. */
  readonly leap?: readonly [Square, Square];
}

export interface Scene {
  readonly board: Size;
  readonly piece: Piece;
  readonly holes: readonly Square[];
  /** Holes that are being painted, over whatever else is there. */
  readonly painted?: readonly Square[];
  readonly marks: Partial<Record<MarkKind, readonly (Square | null | undefined)[]>>;
  readonly trail?: Trail;
  readonly heat?: Grid;
  /** The squares of a shortest route. */
  readonly journey?: readonly Square[];
  /** Its targets, in the order in which it takes them. */
  readonly order?: readonly Square[];
  /** The tours from each square in decimal digits, top row first. */
  readonly byStart?: readonly (readonly (string | null)[])[];
  /** Whether each row and column shows the sum that a magic tour gives it. */
  readonly isMagic?: boolean;
  readonly position?: Position;
  /** Between squares while it leaps. */
  readonly pieceAt?: Square;
  /** A move that breaks the rules. */
  readonly badMove?: readonly [Square, Square];
}

export function boardInView({ params, loaded }: State): Size {
  if (params.view === "distance" && params.fen) return CHESSBOARD;
  return loaded.tour ?? loaded.check?.board ?? params;
}

const SCENES: Partial<Record<State["params"]["view"], (state: State) => Partial<Scene>>> = {
  home: tourScene,
  tour: tourScene,
  distance: distanceScene,
  play: playScene,
  import: checkScene,
};

/** So few holes show as dots however far away they are, or nobody would find them again. */
export const FEW_HOLES = 1000;

export function sceneOf(state: State): Scene {
  const { params, loaded, stroke, cursor } = state;
  // A stroke that fills holes shows the board without the tour that went round them.
  const isFilling = stroke?.asHole === false;
  const scene = SCENES[params.view]?.(
    isFilling ? { ...state, loaded: { ...loaded, tour: undefined } } : state,
  );
  const holes = isFilling ? holesAfter(params.blocked, stroke) : params.blocked;
  const marks = { problem: [loaded.remark?.square], ...scene?.marks, cursor: [cursor] };
  return {
    board: boardInView(state),
    piece: params.piece,
    holes,
    painted: isFilling ? [] : stroke?.squares,
    ...scene,
    marks,
  };
}

function tourScene({ params, loaded, step, leap, numbers }: State): Partial<Scene> {
  const { start, end, played } = params;
  if (played[0] && !loaded.tour) {
    return {
      trail: gameTrail(params),
      marks: { start: [played[0]], end: [end] },
      pieceAt: played.at(-1),
    };
  }
  if (!loaded.tour) {
    return { byStart: startsOf(loaded), marks: { start: [start], end: [end] }, pieceAt: start };
  }
  const { piece, route, stored } = loaded.tour;
  const [from = route.start, to = from] = squaresFrom(route, step, 2);
  // It rests for a moment on each square, then eases over to the next.
  const eased = prefersStillness()
    ? 0
    : (1 - Math.cos(Math.PI * Math.max(0, (leap - 0.2) / 0.8))) / 2;
  const pieceAt = { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
  return {
    // A tour shows its own holes too, at a cost that follows the pixels.
    holes: params.blocked.length <= FEW_HOLES ? params.blocked : [],
    trail: {
      route,
      reached: step,
      lastColoured: routeLength(route),
      numbers,
      isWhole: true,
      isLoop: isMove(piece, routeEnd(route), route.start),
      leap: [from, pieceAt],
    },
    marks: { start: [route.start], end: [routeEnd(route)] },
    isMagic: stored?.stats?.magic === true,
    piece,
    pieceAt,
  };
}

function distanceScene({ params, loaded: { heat, path, visit } }: State): Partial<Scene> {
  const { start } = params;
  const { pieces, barred } = positionOf(params);
  const standing = pieces.filter(({ square }) => !start || !sameSquare(square, start));
  return {
    heat: heat ?? undefined,
    journey: (path ?? visit)?.squares ?? undefined,
    order: visit?.order,
    position: { pieces: standing, barred },
    marks: { end: targetsOf(params) },
    pieceAt: start,
  };
}

function gameTrail({ piece, played, blocked, width, height }: Params): Trail {
  const lastColoured = width * height - blocked.length;
  return {
    route: routeThrough(piece, played),
    reached: played.length,
    lastColoured,
    isLoop: played.length === lastColoured && isMove(piece, played[0], played[lastColoured - 1]),
    numbers: true,
  };
}

function playScene({ params, loaded }: State): Partial<Scene> {
  const { played, blocked } = params;
  const { verdicts = [] } = loaded;
  const judged = (wanted: Verdict["outcome"]): Square[] =>
    verdicts.filter(({ outcome }) => outcome === wanted).map(({ square }) => square);
  return {
    trail: played[0] && gameTrail(params),
    marks: {
      start: [played[0]],
      legal: verdicts.length > 0 ? judged("UNDECIDED") : legalSquares(params, blocked, played),
      safe: judged("FOUND"),
      lost: judged("IMPOSSIBLE"),
      hint: [loaded.hint],
    },
    pieceAt: played.at(-1),
  };
}

const knownHoles = new WeakMap<Board, readonly Square[]>();

function checkScene({ loaded: { check } }: State): Partial<Scene> {
  if (!check) return {};
  const { route, problem, board, valid, closed } = check.reading;
  // A valid tour shows its own holes, at a cost that follows the pixels.
  const holes = knownHoles.get(board) ?? (valid ? [] : holeSquares(board));
  knownHoles.set(board, holes);
  const marks = { start: [route?.start], problem: [problem?.square, problem?.twin] };
  if (!route) return { holes, marks };
  return {
    piece: board.piece,
    holes,
    marks,
    trail: {
      route,
      reached: routeLength(route),
      lastColoured: freeSquareCount(board),
      numbers: true,
      isWhole: valid,
      isLoop: closed,
    },
    isMagic: check.stats?.magic === true,
    pieceAt: routeEnd(route),
    badMove: problem?.isMove && problem.square ? [routeEnd(route), problem.square] : undefined,
  };
}
