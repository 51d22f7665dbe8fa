/**
 * Every method has its habits, such as starting on a1. They vanish if its tour is exchanged for one of
 * the tour's images, chosen evenly among those that still meet the terms.
 *
 * An image is the tour turned or mirrored with its board, and played in either direction. A loop may
 * also be read from any square, unless it has to stay magic. If the terms pin a square to a step, that decides where, so there are
 * at most 16 to try. They form a group, so each image arises equally often among them.
 */
import { afterMove, isMove } from "../board/piece.js";
import { sameSquare } from "../board/square.js";
import { inverseOf, symmetriesOf, transformSquare } from "../board/transforms.js";
import type { Clue } from "../clues/clue.js";
import type { TourTerms } from "../problem/request.js";
import { randomBelow, shuffle } from "../random.js";
import { imageOf, readFrom } from "../route/reorder.js";
import { type Route, routeEnd, routeLength, squareAt } from "../route/route.js";
import { stepAt } from "../route/window.js";

export function randomImage(terms: TourTerms, route: Route, random: () => number): Route {
  const { board } = terms;
  const length = routeLength(route);
  const isLoop = !terms.magic && isMove(board.piece, routeEnd(route), route.start);
  const [anchor] = pinsOf(terms, length);
  const motions = symmetriesOf(board).flatMap((transform) =>
    [false, true].map((reverses) => ({ transform, reverses })),
  );
  // Images are tried on the route as it is, since making one takes a pass over the whole formula.
  for (const { transform, reverses } of shuffle(motions, random)) {
    if (anchor && !transform.symmetry && !reverses) break;
    const inverse = inverseOf(transform);
    const sourceOf = ({ step, square }: Clue): Clue => ({
      step: reverses ? length + 1 - step : step,
      square: transformSquare(inverse, board, square),
    });
    const skipped = !isLoop
      ? 0
      : anchor
        ? stepsPast(route, sourceOf(anchor))
        : randomBelow(length, random);
    const fits = ({ step, square }: Clue): boolean =>
      sameSquare(square, squareAt(route, ((skipped + step - 1) % length) + 1));
    if (every(pinsOf(terms, length), (pin) => fits(sourceOf(pin))))
      return imageOf(readFrom(route, skipped), board, transform, reverses);
  }
  return route;
}

/** Each square that the terms tie to a step. A prefix may have millions, of which few are looked at. */
function* pinsOf({ board, start, end, prefix, clues }: TourTerms, length: number): Generator<Clue> {
  if (end) yield { step: length, square: end };
  yield* clues ?? [];
  if (!start) return;
  let pin = { step: 1, square: start };
  yield pin;
  for (const move of prefix ?? []) {
    pin = { step: pin.step + 1, square: afterMove(board.piece, pin.square, move) };
    yield pin;
  }
}

/** How long after a step a loop reaches a square. */
function stepsPast(loop: Route, { step, square }: Clue): number {
  const length = routeLength(loop);
  return ((stepAt(loop, square) as number) - step + length) % length;
}

function every<Item>(items: Iterable<Item>, passes: (item: Item) => boolean): boolean {
  for (const item of items) if (!passes(item)) return false;
  return true;
}
