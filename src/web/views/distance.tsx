import type { JSX } from "preact";
import { counted } from "../../common/words.js";
import { sameSquare } from "../../knight/board/square.js";
import { clear } from "../actions/board.js";
import { nameSquare } from "../names.js";
import { change } from "../navigation.js";
import { SMALL_SIDE } from "../params.js";
import { positionOf } from "../position.js";
import { useDerived, usePart } from "../state.js";
import { toolOf } from "../tools.js";
import { Choice, Notice, Outcome, SizeFields, Tools } from "./controls.js";
import { useFieldText } from "./hooks.js";

const SIDES = [
  [undefined, "Nobody"],
  ["WHITE", "White"],
  ["BLACK", "Black"],
] as const;
const LONGEST_LISTED_ROUTE = 16;

function setPosition(text: string): void {
  clear({ fen: text.trim() || undefined, width: 8, height: 8 });
}

export function DistancePanel(): JSX.Element {
  const { fen, avoid } = usePart("params");
  const field = useFieldText<HTMLInputElement>(fen ?? "");
  return (
    <>
      <Outcome>
        <DistanceOutcome />
      </Outcome>
      {!fen && <SizeFields max={SMALL_SIDE} />}
      <Tools labels={{ start: "From", end: "To", holes: "Holes" }} />
      <label class="field">
        Chess position (FEN)
        <input
          ref={field}
          placeholder="8/8/8/3q4/8/8/8/7N"
          spellcheck={false}
          autocapitalize="off"
          onInput={({
            currentTarget,
            inputType,
          }: InputEvent & { currentTarget: HTMLInputElement }) =>
            inputType === "insertFromPaste" && setPosition(currentTarget.value)
          }
          onChange={({ currentTarget }) =>
            currentTarget.value.trim() !== (fen ?? "") && setPosition(currentTarget.value)
          }
        />
      </label>
      {fen && (
        <Choice
          label="Avoid squares attacked by"
          value={avoid}
          options={SIDES}
          onChange={(side) => change({ avoid: side })}
        />
      )}
    </>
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
          {tool === "start" ? "Click" : "Choose From, then click"} a square to see the fewest moves
          from it to every other.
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
