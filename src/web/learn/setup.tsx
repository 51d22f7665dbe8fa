// The controls that say which searches a lesson runs.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { OPTIONS, type Square } from "../../core/boards.js";
import { badInput, quote, Refusal } from "../../core/messages.js";
import {
  offsetsOfOrder,
  readMoveOrder,
  readOrderText,
  type TextbookMethod,
  writeOrderText,
} from "../../core/traces.js";
import { nameSquare, squareOfText } from "../names.js";
import { change } from "../navigation.js";
import { MAX_INT, type Params, SMALL_SIDE } from "../params.js";
import { usePart } from "../state.js";
import { BoardFields, Tools } from "../views/board-controls.js";
import { Check, Choice, NumberField, type Options } from "../views/controls.js";
import { useBinding, useFieldText } from "../views/hooks.js";
import { forPage } from "../wording.js";
import { LANES, type LaneSettings, lanesOf, METHODS, readLane } from "./lesson.js";

const METHOD_CHOICES = Object.entries(METHODS) as [TextbookMethod, string][];
const AXES: Options<Params["axes"]> = [
  [undefined, "Columns right, rows up"],
  ["right-down", "Columns right, rows down"],
  ["down-right", "Rows down, columns right"],
];

function readSquares(text: string): Square[] {
  return (text.match(/[^\s,;]+/g) ?? []).map(readOneSquare) as Square[];
}

function readOneSquare(text: string): Square | undefined {
  const square = squareOfText(text.trim());
  if (text.trim() && !square) throw badInput(`${quote(text)} is not a square: write one like e4.`);
  return square;
}

interface TextProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly read: (typed: string) => Partial<Params>;
}

/** What would spoil the lesson stays in the field, with the reason under it. */
function TextField({ label, text, read, ...attributes }: TextProps): JSX.Element {
  const params = usePart("params");
  const field = useFieldText<HTMLInputElement & HTMLTextAreaElement>(text);
  const [fault, setFault] = useState("");
  useLayoutEffect(() => void (field.current?.value === text && setFault("")), [params]);
  function take(): void {
    try {
      const changes = read(field.current?.value ?? "");
      const next = { ...params, ...changes };
      for (const lane of lanesOf(next)) readLane(next, lane);
      setFault("");
      change(changes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(forPage(error.message));
    }
  }
  const id = useId();
  const Tag = (attributes.rows ? "textarea" : "input") as "input";
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Tag
        id={id}
        {...attributes}
        ref={field}
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={fault !== ""}
        onChange={take}
      />
      {fault && (
        <p class="remark" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

function LaneFields({ lane, index }: { lane?: LaneSettings; index: number }): JSX.Element {
  const params = usePart("params");
  const { piece } = params;
  const names = LANES[index];
  const options: Options<TextbookMethod | undefined> = index
    ? [[undefined, "Nothing"], ...METHOD_CHOICES]
    : METHOD_CHOICES;
  return (
    <>
      <div class="row search">
        <Choice
          label={index ? "Compare with" : "Method"}
          value={lane?.method}
          options={options}
          onChange={(method) => change({ [names.method]: method })}
        />
        {lane && (
          <TextField
            label={index ? "Its start" : "Start"}
            text={nameSquare(lane.start)}
            read={(typed) => ({ [names.start]: readOneSquare(typed) })}
          />
        )}
      </div>
      {lane && (
        <TextField
          label={index ? "Its order of moves" : "Order of moves: paste your own"}
          rows={2}
          text={params[names.moves] ?? ""}
          placeholder={
            index
              ? "The same order"
              : writeOrderText(offsetsOfOrder(piece, readMoveOrder(piece, null)))
          }
          read={(typed) => ({
            [names.moves]: typed.trim() ? writeOrderText(readOrderText(typed)) : undefined,
          })}
        />
      )}
    </>
  );
}

export function Setup(): JSX.Element {
  const params = usePart("params");
  const bind = useBinding();
  const lanes = lanesOf(params);
  const seeks = lanes.some(({ method }) => method === "BREADTH_FIRST");
  const tours = lanes.some(({ method }) => method !== "BREADTH_FIRST");
  return (
    <>
      {LANES.map(({ method }, index) => (
        <LaneFields key={method} lane={lanes[index]} index={index} />
      ))}
      {lanes.some(({ moves }) => moves) && (
        <Choice label="A move's two numbers are" options={AXES} {...bind("axes")} />
      )}
      <BoardFields max={SMALL_SIDE} />
      <Tools
        labels={{ start: "Start", ...(seeks && { end: "Target" }), holes: "Holes" }}
        defaultStart={lanes[0].start}
      />
      <div class="row search">
        <TextField
          label="Holes"
          placeholder="d4 e5"
          text={params.blocked.map(nameSquare).join(" ")}
          read={(typed) => ({ blocked: readSquares(typed) })}
        />
        {seeks && (
          <TextField
            label="Target"
            placeholder="None"
            text={params.end ? nameSquare(params.end) : ""}
            read={(typed) => ({ end: readOneSquare(typed) })}
          />
        )}
      </div>
      <NumberField
        label="Stop after so many advances"
        min={1}
        max={MAX_INT}
        placeholder={String(OPTIONS.maxAdvances.default)}
        {...bind("limit")}
      />
      {tours && <Check label="Closed: end one move from the start" {...bind("closed")} />}
    </>
  );
}
