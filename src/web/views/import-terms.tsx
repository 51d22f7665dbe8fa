// What a written tour may not say of itself: its piece, its board, and how it numbers its squares.

import type { JSX } from "preact";
import { isOnBoard, MAX_SIDE } from "../../core/boards.js";
import { quote } from "../../core/messages.js";
import { holesAfter } from "../actions/board.js";
import { setOnBoard } from "../actions/import-board.js";
import { nameSize, squareOfText } from "../names.js";
import { change } from "../navigation.js";
import { apiName } from "../operations/operation.js";
import { update, usePart } from "../state.js";
import { NUMBERING, ON_BOARD } from "../wording.js";
import { BoardFields } from "./board-controls.js";
import { Check, Choice } from "./controls.js";
import { useFieldText } from "./hooks.js";

const WORKED_OUT = [undefined, "Work it out"] as const;

export function GivenBoard(): JSX.Element {
  const { onBoard } = usePart("params");
  const isPainting = usePart("chosenTool") === "holes";
  return (
    <>
      <Check label={ON_BOARD} value={onBoard} onChange={setOnBoard} />
      <BoardFields max={onBoard ? MAX_SIDE : undefined} />
      {onBoard && (
        <>
          <HolesField />
          <Check
            label="Paint holes on the board"
            value={isPainting}
            onChange={(on) => update({ chosenTool: on ? "holes" : undefined })}
          />
        </>
      )}
    </>
  );
}

function HolesField(): JSX.Element {
  const params = usePart("params");
  const field = useFieldText<HTMLInputElement>(params.blocked.map(apiName).join(" "));
  const onBoard = (name: string) =>
    [squareOfText(name) ?? []].flat().filter((square) => isOnBoard(params, square));
  function take(input: HTMLInputElement): void {
    const names = input.value.match(/[^\s,;]+/g) ?? [];
    const stray = names.find((name) => onBoard(name).length === 0);
    input.setCustomValidity(
      stray
        ? `${quote(stray)} is not a square of the ${nameSize(params)} board: write names such as a1.`
        : "",
    );
    if (input.reportValidity())
      change({ blocked: holesAfter([], { asHole: true, squares: names.flatMap(onBoard) }) });
  }
  return (
    <label class="field">
      Holes
      <input
        ref={field}
        placeholder="None. Name them as in a1 d4"
        spellcheck={false}
        autocapitalize="off"
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

export function Numbering(): JSX.Element {
  const { base, rowFirst, fromTop } = usePart("params");
  return (
    <fieldset class="numbering">
      <legend>If squares are written as numbers, such as (2, 3)</legend>
      <div class="row wrap">
        <Choice
          label="First number"
          value={base?.toString()}
          options={[WORKED_OUT, ...Object.entries(NUMBERING.base)]}
          onChange={(next) => change({ base: next ? Number(next) : undefined })}
        />
        <Choice
          label="Order in a pair"
          value={rowFirst?.toString()}
          options={[WORKED_OUT, ...Object.entries(NUMBERING.rowFirst)]}
          onChange={(next) => change({ rowFirst: next ? next === "true" : undefined })}
        />
        <Choice
          label="Direction"
          value={String(fromTop ?? false)}
          options={Object.entries(NUMBERING.fromTop)}
          onChange={(next) => change({ fromTop: next === "true" || undefined })}
        />
      </div>
    </fieldset>
  );
}
