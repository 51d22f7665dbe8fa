import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describePiece, sameSquare } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { setPosition } from "../actions/distance.js";
import { nameSquare } from "../names.js";
import { SMALL_SIDE } from "../params.js";
import { positionOf } from "../position.js";
import { useDerived, usePart } from "../state.js";
import { toolOf } from "../tools.js";
import { BoardFields, Tools } from "./board-controls.js";
import { Choice } from "./controls.js";
import { useBinding } from "./hooks.js";
import { Notice, Outcome } from "./outcome.js";

const SIDES = [
  [undefined, "Nobody"],
  ["WHITE", "White"],
  ["BLACK", "Black"],
] as const;
const LONGEST_LISTED_ROUTE = 16;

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

function DistanceOutcome(): JSX.Element {
  const params = usePart("params");
  const { start, end, avoid } = params;
  const tool = useDerived(toolOf);
  const { path, heat } = usePart("loaded");
  if (!start) {
    return (
      <Notice title="How far is it?">
        <p>
          {tool === "start" ? "Click" : "Choose From, then click"} a square to see the{" "}
          {describePiece(params.piece)}'s fewest moves from it to every other.
        </p>
      </Notice>
    );
  }
  if (!heat) return <Notice tone="busy" title="Measuring…" />;
  if (!end) {
    return (
      <Notice title={`Fewest moves from ${nameSquare(start)}`}>
        <p>
          {tool === "end" ? "Click" : "Choose To, then click"} a second square for a shortest route
          to it.
        </p>
      </Notice>
    );
  }
  const ends = `from ${nameSquare(start)} to ${nameSquare(end)}`;
  if (!path) {
    const isAttacked = positionOf(params).barred.some((square) => sameSquare(square, end));
    const attacker = SIDES.find(([side]) => side === avoid)?.[1];
    return (
      <Notice tone="bad" title={`No route ${ends}`}>
        {isAttacked && (
          <p>
            {nameSquare(end)} is attacked by {attacker}.
          </p>
        )}
      </Notice>
    );
  }
  const { squares, count } = path;
  if (!squares) return <Notice title={`The route ${ends} is too long for this server to list`} />;
  return (
    <Notice tone="good" title={`${counted(squares.length - 1, "move")} ${ends}`}>
      {count && (
        <p>
          {count === "1"
            ? "This is the only shortest route."
            : `This is one of ${counted(BigInt(count), "shortest route")}.`}
        </p>
      )}
      {squares.length <= LONGEST_LISTED_ROUTE && <p>{squares.map(nameSquare).join(" → ")}</p>}
    </Notice>
  );
}
