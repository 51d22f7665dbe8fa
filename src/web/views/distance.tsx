import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { removeTarget } from "../actions/board.js";
import { setPosition } from "../actions/distance.js";
import { nameSquare } from "../names.js";
import { SMALL_SIDE } from "../params.js";
import { usePart } from "../state.js";
import { targetsOf } from "../targets.js";
import { IN_ORDER } from "../wording.js";
import { BoardFields, Tools } from "./board-controls.js";
import { Button, Check, Choice } from "./controls.js";
import { DistanceOutcome } from "./distance-outcome.js";
import { useBinding } from "./hooks.js";
import { Outcome } from "./outcome.js";

const SIDES = [
  [undefined, "Nobody"],
  ["WHITE", "White"],
  ["BLACK", "Black"],
] as const;

export function DistancePanel(): JSX.Element {
  const { fen } = usePart("params");
  const bind = useBinding();
  return (
    <>
      <Outcome>
        <DistanceOutcome />
      </Outcome>
      <BoardFields max={fen ? undefined : SMALL_SIDE} />
      <Tools labels={{ start: "From", end: "To", holes: "Holes" }} />
      <Targets />
      <PositionField />
      {fen && <Choice label="Avoid squares attacked by" options={SIDES} {...bind("avoid")} />}
    </>
  );
}

/** A paste or an emptied field takes effect at once, and typing when it ends. */
function PositionField(): JSX.Element {
  const { fen = "" } = usePart("params");
  const [draft, setDraft] = useState<{ text: string; fault?: string }>();
  useLayoutEffect(() => setDraft(undefined), [fen, usePart("jumps")]);
  const submit = (text: string): void => setDraft({ text, fault: setPosition(text) });
  return (
    <div class="field">
      <label class="field">
        Chess position (FEN)
        <input
          value={draft?.text ?? fen}
          placeholder="8/8/8/3q4/8/8/8/7N"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={draft?.fault !== undefined}
          onInput={({ currentTarget: { value: text }, inputType }) =>
            inputType?.startsWith("insertFrom") || !text.trim() ? submit(text) : setDraft({ text })
          }
          // A browser reports no change when the text ends as it began, though a paste came between.
          onBlur={() => draft && submit(draft.text)}
          onKeyDown={({ key }) => key === "Enter" && draft && submit(draft.text)}
        />
      </label>
      {draft?.fault && (
        <p class="remark" role="alert">
          {draft.fault} The board is unchanged.
        </p>
      )}
    </div>
  );
}

/** The targets in the order of the clicks, and how they are to be taken. */
function Targets(): JSX.Element {
  const targets = targetsOf(usePart("params"));
  const bind = useBinding();
  return (
    <>
      <Check label={IN_ORDER} {...bind("inOrder")} />
      <Check label="Return to the start" {...bind("roundTrip")} />
      {targets.length > 0 && (
        <ul class="row wrap targets" aria-label="Targets" data-keeps-focus>
          {targets.map((target) => (
            <li key={nameSquare(target)}>
              <Button
                class="chip"
                aria-label={`Remove the target ${nameSquare(target)}`}
                onClick={() => removeTarget(target)}
              >
                {nameSquare(target)} ✕
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
