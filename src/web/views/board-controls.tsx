// The controls that set up a board.

import type { JSX } from "preact";
import type { Square } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { choosePiece, clear, resize } from "../actions/board.js";
import { nameSquare } from "../names.js";
import { type Tool, update, useDerived, usePart } from "../state.js";
import { targetsOf } from "../targets.js";
import { toolOf } from "../tools.js";
import { Button, NumberField } from "./controls.js";
import { useBinding } from "./hooks.js";
import { PieceField } from "./piece-field.js";

/** The piece, and beside it the size, if that is open to choice: up to `max` each way. */
export function BoardFields({ max }: { max?: number }): JSX.Element {
  const bind = useBinding(resize);
  const { piece } = usePart("params");
  return (
    <div class="row wrap board-fields">
      {max && <NumberField label="Width" min={1} max={max} {...bind("width")} />}
      {max && <NumberField label="Height" min={1} max={max} {...bind("height")} />}
      <PieceField value={piece} onChange={choosePiece} />
    </div>
  );
}

/** Chooses what a click on the board sets, and shows what is set. */
export function Tools(props: {
  labels: Partial<Record<Tool, string>>;
  defaultStart?: Square;
}): JSX.Element {
  const { labels, defaultStart } = props;
  const params = usePart("params");
  const { start, blocked, played, view } = params;
  const targets = targetsOf(params);
  const current = useDerived(toolOf);
  const show = (square: Square | undefined): string =>
    square ? nameSquare(square) : view === "play" ? "" : "not set";
  const hasMoves = view !== "play" && played.length > 0;
  const values = {
    start: show(start ?? defaultStart),
    end: targets.length > 1 ? counted(targets.length, "target") : show(targets[0]),
    holes: blocked.length > 0 ? counted(blocked.length, "hole") : "none",
    look: "",
  };
  return (
    <fieldset class="tools">
      <legend>
        A click on the board sets
        {(start || targets.length > 0 || hasMoves || blocked.length > 0) && (
          <Button class="link" onClick={() => clear()}>
            Clear
          </Button>
        )}
      </legend>
      <div>
        {(Object.keys(labels) as Tool[]).map((tool) => (
          <label key={tool}>
            <input
              type="radio"
              name="tool"
              checked={tool === current}
              onChange={() => update({ chosenTool: tool })}
            />
            <b>{labels[tool]}</b>
            <small>{values[tool]}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
