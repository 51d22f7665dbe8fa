// The rules of a visit, played out a move at a time. Nothing here uses the code under test.
import { Chess } from "chess.js";
import { movesOf } from "../../../support/pieces.js";

export const nameOf = ({ x, y }) => String.fromCharCode(96 + x) + y;

/** Squares are names. A state is a square and the targets taken so far, in order. */
function rulesOf({ board, from, targets, to, inOrder }) {
  const { width = 8, height = width, blocked = [], fen, avoidAttacksBy, piece = [[1, 2]] } = board;
  const jumps = movesOf(piece);
  const wanted = inOrder ? targets : [...new Set(targets)];
  const isDone = ({ square, taken }) => taken.length === wanted.length && (!to || square === to);

  function land(square, before) {
    const taken = [...before];
    if (inOrder) while (wanted[taken.length] === square) taken.push(square);
    else if (wanted.includes(square) && !taken.includes(square)) taken.push(square);
    return { square, taken };
  }

  const positions = new Map();
  function positionWithout(gone) {
    const key = gone.toSorted().join();
    if (!positions.has(key)) {
      const chess = new Chess(`${fen} w - - 0 1`, { skipValidation: true });
      for (const square of gone) chess.remove(square);
      positions.set(key, chess);
    }
    return positions.get(key);
  }

  function isSafe(state) {
    const chess = positionWithout([from, ...state.taken]);
    if (chess.get(state.square) && !(state.square === to && isDone(state))) return false;
    return !avoidAttacksBy || !chess.isAttacked(state.square, avoidAttacksBy[0].toLowerCase());
  }

  function after({ square, taken }) {
    return jumps
      .map(([dx, dy]) => ({ x: square.charCodeAt(0) - 96 + dx, y: Number(square.slice(1)) + dy }))
      .filter(({ x, y }) => x >= 1 && x <= width && y >= 1 && y <= height)
      .map((next) => land(nameOf(next), taken))
      .filter((state) => !blocked.includes(state.square) && (!fen || isSafe(state)));
  }
  return { first: land(from, []), after, isDone };
}

/** By breadth-first search over a square and a set of targets. */
export function slowFewestMoves(input) {
  const { first, after, isDone } = rulesOf(input);
  const seen = new Set();
  function isNew({ square, taken }) {
    const key = `${square} ${taken.toSorted()}`;
    return !seen.has(key) && seen.add(key);
  }
  for (let layer = [first], moves = 0; layer.length > 0; moves++) {
    if (layer.some(isDone)) return moves;
    layer = layer.flatMap(after).filter(isNew);
  }
  return null;
}

/** The targets in the order in which a route takes them, or null if it breaks a rule or falls short. */
export function replay(input, [start, ...rest]) {
  const { first, after, isDone } = rulesOf(input);
  let state = start === first.square ? first : undefined;
  for (const next of rest) state = state && after(state).find(({ square }) => square === next);
  return state && isDone(state) ? state.taken : null;
}
