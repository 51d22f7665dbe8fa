// The line under the board: what is on a square, and the ways to look at another part.

import type { JSX } from "preact";
import { isOnBoard, type Square, sameSquare } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { stepAt } from "../../core/routes.js";
import { jumpTo } from "../actions/jump.js";
import { hovered } from "../canvas/controller.js";
import { boardInView, sceneOf } from "../canvas/scene.js";
import { nameSquare } from "../names.js";
import { type State, update, useDerived } from "../state.js";
import { clickOf } from "../tools.js";
import { Button, Form } from "./controls.js";

/** Up to this side, even a phone names every column and row, so a square needs no looking up. */
const LONGEST_LABELLED_SIDE = 16;
const BUTTON_ZOOM = 3;

export function BoardBar({ zoomBy }: { zoomBy: (factor: number) => void }): JSX.Element {
  const zoomsFirst = useDerived((now) => clickOf(now) === "zoom" && !now.loaded.tour);
  const reading = useDerived((now) => describe(now, hovered.value ?? now.cursor));
  return (
    <div class="row board-bar">
      {/* It takes the focus, so that the cursor stays while a long number is scrolled or copied. */}
      <div class="reading" tabIndex={-1}>
        {zoomsFirst && <small>Click to zoom in</small>}
        <output class="readout">{reading}</output>
      </div>
      <Jump />
      <div class="row">
        <Button aria-label="Zoom in" onClick={() => zoomBy(BUTTON_ZOOM)}>
          +
        </Button>
        <Button aria-label="Zoom out" onClick={() => zoomBy(1 / BUTTON_ZOOM)}>
          −
        </Button>
        <Button aria-label="Show the whole board" onClick={() => update({ focus: {} })}>
          Fit
        </Button>
      </div>
    </div>
  );
}

/** What the board shows on a square, with its numbers whole. */
function describe(now: State, square: Square | undefined): string {
  if (!square || !isOnBoard(boardInView(now), square)) return "";
  const { trail, heat, order, byStart, holes, position } = sceneOf(now);
  const isHere = (other: Square): boolean => sameSquare(square, other);
  const step = trail && stepAt(trail.route, square);
  const moves = heat?.[heat.length - square.y]?.[square.x - 1];
  const tours = byStart?.[byStart.length - square.y]?.[square.x - 1];
  const turn = (order?.findIndex(isHere) ?? -1) + 1;
  const facts = [
    nameSquare(square),
    (trail?.isWhole ? !step : holes.some(isHere)) && "a hole",
    position?.barred.some(isHere) && "attacked",
    step && `step ${numeral(step)}`,
    moves && counted(moves, "move"),
    turn && `target ${numeral(turn)}`,
    tours && counted(BigInt(tours), "tour"),
  ];
  return facts.filter(Boolean).join(", ");
}

function Jump(): JSX.Element | null {
  const hasSteps = useDerived(({ loaded, params }) => Boolean(loaded.tour ?? params.nth));
  const { width, height } = useDerived(boardInView);
  if (!hasSteps && Math.max(width, height) <= LONGEST_LABELLED_SIDE) return null;
  const wanted = hasSteps ? "Step or square" : "Square";
  function submit(form: HTMLFormElement): void {
    const input = form.elements[0] as HTMLInputElement;
    input.setCustomValidity(jumpTo(input.value) ?? "");
    input.reportValidity();
  }
  return (
    // Or the browser would repeat its last complaint, even about another tour, without asking again.
    <Form class="row jump" noValidate onSend={submit}>
      <input
        aria-label={`${wanted} to jump to`}
        placeholder={wanted}
        autocapitalize="off"
        onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
      />
      <button type="submit">Go</button>
    </Form>
  );
}
