import type { Square } from "../../core/boards.js";
import { routeLength, stepAt } from "../../core/routes.js";
import { prefersStillness, type ShownTour, state, update } from "../state.js";

/** A longer tour is shown whole at first: nobody would wait for its piece. */
const LONGEST_AUTOPLAY = 400;

export function lastStep(): number {
  const { tour } = state.peek().loaded;
  return tour ? routeLength(tour.route) : 1;
}

export function beginPlayback({ route }: ShownTour): void {
  const playing = routeLength(route) <= LONGEST_AUTOPLAY && !prefersStillness();
  update({ playing, step: playing ? 1 : routeLength(route), leap: 0 });
}

export function seek(step: number): void {
  update({ step: Math.max(1, Math.min(step, lastStep())), leap: 0, playing: false });
}

export function togglePlayback(): void {
  const { playing, step } = state.peek();
  update({ playing: !playing, leap: 0, step: !playing && step === lastStep() ? 1 : step });
}

/** Moves the piece on by the time since the last frame. */
export function advance(seconds: number): void {
  const { step, leap, speed } = state.peek();
  const travelled = leap + seconds * speed;
  const reached = step + Math.floor(travelled);
  if (reached >= lastStep()) seek(reached);
  else update({ step: reached, leap: travelled % 1 });
}

/** Puts the piece where it lands on a square, if it does. */
export function goToSquare(square: Square): void {
  const { tour } = state.peek().loaded;
  const step = tour && stepAt(tour.route, square);
  if (step) seek(step);
}
