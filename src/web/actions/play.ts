import {
  aPiece,
  describePiece,
  isOnBoard,
  type Square,
  samePiece,
  sameSquare,
} from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import {
  legalBeginning,
  type Route,
  routeThrough,
  squaresFrom,
  writeFormula,
} from "../../core/routes.js";
import { downloadText } from "../../core/showing.js";
import { askFor } from "../api.js";
import { nameSquare } from "../names.js";
import { act, amend, change, type Loader, linkOfTab, linkTo } from "../navigation.js";
import { nextMoves } from "../operations/jobs.js";
import { boardOf } from "../operations/operation.js";
import { checkSmall, MAX_EXPLORED_SQUARES, type Params, paramsOfHash } from "../params.js";
import { type Loss, state, updateLoaded } from "../state.js";
import { forPage } from "../wording.js";
import { judge } from "./judge.js";
import { adding, startChange } from "./store.js";

/** A tour, or the beginning of one, that the game was last found to be on. It gives the hints. */
let plan: { readonly rules: string; readonly route: Route } | undefined;
/** The last game that was found to be lost. So is every game that goes on from it. */
let lostGame: { readonly params: Params; readonly loss: Loss } | undefined;
/** Settles once the game on show has been judged. */
let judged: Promise<void> = Promise.resolve();

const rulesOf = (params: Params): string => JSON.stringify([boardOf(params), params.closed]);

const beginsWith = (played: readonly Square[], beginning: readonly Square[]): boolean =>
  beginning.every((square, i) => played[i] && sameSquare(square, played[i]));

/** The game that these moves came from. It may have gone on since, and its later moves must not be lost. */
export function linkOfGame(params: Params): string {
  const { width, height, piece, blocked, closed, played, safe } = params;
  const left = linkOfTab("play");
  const game = paramsOfHash(left);
  return samePiece(game.piece, piece) && beginsWith(game.played, played)
    ? left
    : linkTo({ view: "play", width, height, piece, blocked, closed, played, safe });
}

/** Drops the moves that do not fit: the board may have shrunk, or the address have been edited by hand. */
export function fitGame(params: Params): void {
  const blocked = params.blocked.filter((square) => isOnBoard(params, square));
  const played = legalBeginning(params, blocked, params.played);
  amend({ blocked, played, start: undefined });
  const dropped = params.played.length - played.length;
  if (dropped > 0) {
    updateLoaded({
      remark: {
        text: `${counted(dropped, "move")} did not fit this board. Your browser's Back button restores the game.`,
      },
    });
  }
}

export const loadGame: Loader = (params, signal) => {
  checkSmall(params);
  fitGame(params);
  // A game has no other terms than its board, its moves and whether it is closed.
  amend({ end: undefined, symmetry: undefined, magicSums: false });
  const game = state.peek().params;
  if (game.safe && fitsOneReply(game)) showVerdicts(game, signal);
  if (plannedSquare(game)) return;
  updateLoaded({ lost: knownLoss(game) });
  judged = judge(game, signal).then(({ route, lost }) => {
    if (route) plan = { rules: rulesOf(game), route };
    if (lost) showLoss(game, lost);
  });
};

/** Before the first move every free square is a choice, and a large board has too many. */
export function fitsOneReply({ width, height, blocked, played }: Params): boolean {
  return played.length > 0 || width * height - blocked.length <= MAX_EXPLORED_SQUARES;
}

/** The game does not wait for them, and goes on if they fail. */
function showVerdicts(game: Params, signal: AbortSignal): void {
  askFor(nextMoves(game), signal).then(
    (verdicts) => updateLoaded({ verdicts }),
    ({ message }) => updateLoaded({ verdicts: [], remark: { text: forPage(message) } }),
  );
}

function showLoss(params: Params, loss: Loss): void {
  lostGame = { params, loss };
  updateLoaded({ lost: loss });
}

function knownLoss(game: Params): Loss | undefined {
  if (!lostGame || rulesOf(lostGame.params) !== rulesOf(game)) return undefined;
  const { params, loss } = lostGame;
  const { played } = game;
  if (!beginsWith(played, params.played)) return undefined;
  // The reason is about the squares that were free then.
  return played.length === params.played.length
    ? loss
    : { ...loss, reason: "No tour begins with these moves." };
}

export function playTo(square: Square): void {
  const { params } = state.peek();
  const played = legalBeginning(params, params.blocked, [...params.played, square]);
  if (played.length > params.played.length) change({ played });
  else updateLoaded({ remark: { square, text: whyNot(square, params) } });
}

function whyNot(square: Square, { piece, played }: Params): string {
  const step = played.findIndex((each) => sameSquare(each, square)) + 1;
  if (step === played.length)
    return `The ${describePiece(piece)} is already on ${nameSquare(square)}.`;
  if (step > 0) return `${nameSquare(square)} was visited at step ${step}.`;
  return `${nameSquare(square)} is not ${aPiece(piece)}'s move from ${nameSquare(played[played.length - 1])}.`;
}

/** Keeps this many of the played squares. */
export function goBackTo(length: number): void {
  change({ played: state.peek().params.played.slice(0, length) });
}

/** Stores a finished game, and opens it like any other tour. */
export function keepGame(): void {
  const { params } = state.peek();
  const route = routeThrough(params.piece, params.played);
  startChange(
    adding({ text: downloadText(boardOf(params), route.start, writeFormula(route.rule)) }),
  );
}

/** How many of the played squares begin a route. */
export function followedLength(route: Route, played: readonly Square[]): number {
  const squares = squaresFrom(route, 1, played.length + 1);
  const strayed = played.findIndex((square, i) => !squares[i] || !sameSquare(square, squares[i]));
  return strayed < 0 ? played.length : strayed;
}

function plannedLength(params: Params): number {
  return plan?.rules === rulesOf(params) ? followedLength(plan.route, params.played) : 0;
}

function plannedSquare(params: Params): Square | undefined {
  const { length } = params.played;
  if (plan?.rules !== rulesOf(params) || plannedLength(params) < length) return undefined;
  return squaresFrom(plan.route, length + 1, 1)[0];
}

/** A hint is the next square of a whole tour that begins as the game has, so it is never a dead end. */
export function askForHint(): void {
  const { params } = state.peek();
  act(async (signal) => {
    if (!plannedSquare(params)) await judged;
    if (!plannedSquare(params) && !state.peek().loaded.lost) await askServer(params, signal);
    if (!signal.aborted) updateLoaded({ hint: plannedSquare(params), remark: undefined });
  });
}

/** For a game that the page could not judge in a moment. */
async function askServer(params: Params, signal: AbortSignal): Promise<void> {
  const { played } = params;
  const verdicts = await askFor(nextMoves(params), signal);
  const safe = verdicts.find(({ outcome }) => outcome === "FOUND");
  if (safe) {
    plan = { rules: rulesOf(params), route: routeThrough(params.piece, [...played, safe.square]) };
  } else if (verdicts.some(({ outcome }) => outcome === "UNDECIDED")) {
    throw new Error("The server found no hint in time, and no proof that there is none.");
  } else if (played.length > 0) {
    showLoss(params, { reason: "No next move leads to a tour.", lastGood: plannedLength(params) });
  } else {
    showLoss(params, { reason: "No square can start one.", lastGood: null });
  }
}
