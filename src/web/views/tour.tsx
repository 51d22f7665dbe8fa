import type { JSX } from "preact";
import { MAX_SIDE } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { linkOfGame } from "../actions/play.js";
import { startJob, tryPreset } from "../actions/tour.js";
import { nameSquare } from "../names.js";
import { change } from "../navigation.js";
import { type Params, SMALL_SIDE } from "../params.js";
import { useDerived, usePart } from "../state.js";
import { isExploring } from "../tools.js";
import { BoardFields, Tools } from "./board-controls.js";
import { Button, Check, Form } from "./controls.js";
import { EstimateChoices } from "./estimate-choices.js";
import { EveryTourButton, ListedTour } from "./every-tour.js";
import { useBinding } from "./hooks.js";
import { Outcome } from "./outcome.js";
import { TourChoices } from "./tour-choices.js";
import { TourOutcome } from "./tour-outcome.js";

const PRESETS: readonly (readonly [string, Partial<Params>])[] = [
  ["8×8", {}],
  ["20×3", { width: 20, height: 3 }],
  ["30×30", { width: 30, height: 30 }],
  ["1000×1000", { width: 1000, height: 1000 }],
  ["10¹⁵ squares", { width: 40_000_000, height: 25_000_000 }],
  ["Magic", { magicSums: true }],
  [
    "Untangled",
    { width: 14, height: 14, closed: true, symmetry: "QUARTER_TURN", minimize: "CROSSINGS" },
  ],
];

export function TourPanel(): JSX.Element {
  const { nth, played } = usePart("params");
  const bind = useBinding();
  const canLook = useDerived(isExploring);
  return (
    <>
      <Outcome>{nth ? <ListedTour /> : <TourOutcome />}</Outcome>
      <Form onSend={() => startJob("tour")}>
        <Beginning />
        <BoardFields max={MAX_SIDE} />
        <Tools
          labels={{
            ...(played.length === 0 && { start: "Start" }),
            end: "End",
            holes: "Holes",
            ...(canLook && { look: "The view" }),
          }}
        />
        <TourChoices />
        <Check label="Closed: end one move from the start" {...bind("closed")} />
        <Check label="Magic: one sum in all rows, and in all columns" {...bind("magicSums")} />
        <div class="row">
          <button type="submit" class="primary wide">
            Find a tour
          </button>
          <Button
            onClick={({ currentTarget }) =>
              currentTarget.form?.reportValidity() && startJob("count")
            }
          >
            Count tours
          </Button>
        </div>
        <EstimateChoices />
        <EveryTourButton />
      </Form>
      <div class="row wrap presets">
        <span>Or try</span>
        {PRESETS.map(([label, request]) => (
          <Button key={label} class="chip" onClick={() => tryPreset(request)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The game that the request goes on from. It stands in for the start. */
function Beginning(): JSX.Element | null {
  const params = usePart("params");
  const { width, height, played } = params;
  if (played.length === 0) return null;
  const [first, last] = [played[0], played[played.length - 1]].map(nameSquare);
  return (
    <div class="beginning">
      <p>
        {played.length > 1
          ? `Tours begin with the game's ${counted(played.length - 1, "move")}, from ${first} to ${last}.`
          : `Tours begin where the game does, on ${first}.`}
      </p>
      <div class="row wrap">
        {Math.max(width, height) <= SMALL_SIDE && (
          <a class="chip" href={linkOfGame(params)}>
            Back to the game
          </a>
        )}
        <Button class="chip" onClick={() => change({ played: [] })}>
          Drop the moves
        </Button>
      </div>
    </div>
  );
}
