import type { JSX } from "preact";
import { area } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { routeEnd, writeFormula } from "../../core/routes.js";
import { downloadText } from "../../core/showing.js";
import { capitalised, nameSquare, nameTour } from "../names.js";
import { change, linkTo } from "../navigation.js";
import { boardOf } from "../operations/operation.js";
import { MAX_EXPLORED_SQUARES, MAX_NTH } from "../params.js";
import { usePart } from "../state.js";
import { Button, NumberField } from "./controls.js";
import { useBinding } from "./hooks.js";
import { Notice } from "./outcome.js";

export function EveryTourButton(): JSX.Element | null {
  const params = usePart("params");
  if (area(params) > MAX_EXPLORED_SQUARES) return null;
  return (
    <Button
      onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && change({ nth: 1 })}
    >
      Step through every tour
    </Button>
  );
}

export function ListedTour(): JSX.Element {
  const params = usePart("params");
  const { tour, listed: { count = 0, isAll = false } = {} } = usePart("loaded");
  const { nth = 1 } = params;
  const bind = useBinding();
  if (isAll && count === 0) {
    return (
      <Notice tone="bad" title={`There is no such ${nameTour(params.piece)}`}>
        <p>Find a tour gives the reason.</p>
      </Notice>
    );
  }
  const last = isAll ? Math.min(count, MAX_NTH) : MAX_NTH;
  const route = tour?.route;
  const text = route && downloadText(boardOf(params), route.start, writeFormula(route.rule));
  return (
    <Notice
      tone={tour ? "good" : "busy"}
      title={`${capitalised(nameTour(params.piece))} ${numeral(nth)}${isAll ? ` of ${numeral(count)}` : ""}`}
    >
      {/* Above the text, whose height changes, so that they can be clicked again. */}
      <div class="row stepper" data-keeps-focus>
        <Button
          aria-label="Previous tour"
          disabled={nth <= 1}
          onClick={() => change({ nth: nth - 1 })}
        >
          Previous
        </Button>
        <Button
          aria-label="Next tour"
          disabled={nth >= last}
          onClick={() => change({ nth: nth + 1 })}
        >
          Next
        </Button>
        <NumberField label="Number" min={1} max={last} {...bind("nth")} />
      </div>
      {route ? (
        <p>
          From {nameSquare(route.start)} to {nameSquare(routeEnd(route))}, in the order of
          backtracking. It is not stored: <a href={linkTo({ view: "import", text })}>import it</a>{" "}
          to keep it.
        </p>
      ) : (
        <p>
          Searching, with {counted(count, "tour")} so far.{" "}
          <Button class="link" onClick={() => change({})}>
            Stop
          </Button>
        </p>
      )}
    </Notice>
  );
}
