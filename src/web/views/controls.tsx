// The small controls that the panels are made of.
import type { ComponentChildren, JSX } from "preact";
import type { Square } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { clear, resize } from "../actions/board.js";
import { hasEnded } from "../actions/jobs.js";
import { nameConstant, nameSquare } from "../names.js";
import { linkTo, reload, retry } from "../navigation.js";
import { type Tool, update, useDerived, usePart } from "../state.js";
import { toolOf } from "../tools.js";
import { useFieldText, useReveal } from "./hooks.js";

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Passes on only whole numbers in range; the browser explains any other. Empty is undefined. */
export function NumberField(
  props: Field<number | undefined> & {
    min: number;
    max: number;
    placeholder?: string;
    disabled?: boolean;
  },
): JSX.Element {
  const { label, value, onChange, placeholder, ...attributes } = props;
  const field = useFieldText<HTMLInputElement>(String(value ?? ""));
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...attributes}
        required={!placeholder}
        placeholder={placeholder}
        ref={field}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(input.value ? input.valueAsNumber : undefined)
        }
      />
    </label>
  );
}

export function Choice<Value extends string | undefined>(
  props: Field<Value> & { options: readonly (readonly [Value, string])[] },
): JSX.Element {
  const { label, value, onChange, options } = props;
  return (
    <label class="field">
      {label}
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text]) => (
          <option key={text} value={each ?? ""}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A vocabulary as the options of a `Choice`. */
export function optionsOf<Value extends string>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, nameConstant(value)]);
}

export function Check(props: {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function SizeFields({ max }: { max: number }): JSX.Element {
  const { width, height } = usePart("params");
  return (
    <div class="row">
      <NumberField
        label="Width"
        min={1}
        max={max}
        value={width}
        onChange={(n = width) => resize({ width: n, height })}
      />
      <NumberField
        label="Height"
        min={1}
        max={max}
        value={height}
        onChange={(n = height) => resize({ width, height: n })}
      />
    </div>
  );
}

/** Chooses what a click on the board sets, and shows what is set. */
export function Tools({ labels }: { labels: Partial<Record<Tool, string>> }): JSX.Element {
  const { start, end, blocked, played, view } = usePart("params");
  const current = useDerived(toolOf);
  const show = (square: Square | undefined): string =>
    square ? nameSquare(square) : view === "play" ? "" : "not set";
  const hasMoves = view !== "play" && played.length > 0;
  const values = {
    start: show(start),
    end: show(end),
    holes: blocked.length > 0 ? counted(blocked.length, "hole") : "none",
    look: "",
  };
  return (
    <fieldset class="tools">
      <legend>
        A click on the board sets
        {(start || end || hasMoves || blocked.length > 0) && (
          <button type="button" class="link" onClick={() => clear()}>
            Clear
          </button>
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

export interface NoticeProps {
  readonly tone?: "good" | "bad" | "busy";
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, title, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice" data-tone={tone}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Work that is under way. Its `share` is null or absent while nobody can tell how far it is. */
export function Progress(props: { share?: number | null; onCancel?: () => void }): JSX.Element {
  const { share, onCancel } = props;
  return (
    <div class="row">
      {share == null ? (
        <progress key="unknown" aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={share} />
      )}
      <button type="button" disabled={!onCancel} onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

/** Where a view's result is told. An error takes its place, with a way out of a bad address. */
export function Outcome({ children }: { children: ComponentChildren }): JSX.Element {
  const { error, remark, job, submitting } = usePart("loaded");
  // A tour shows on the board instead.
  const ending = job && hasEnded(job) && !job.tour && job;
  const box = useReveal<HTMLDivElement>(error ?? submitting ?? ending);
  const { view } = usePart("params");
  return (
    <div ref={box} class="outcome" aria-live="polite">
      {error ? (
        <Notice tone="bad" title="That did not work">
          <p>{error}</p>
          <div class="row">
            <button type="button" onClick={retry}>
              Try again
            </button>
            <a class="button" href={linkTo({ view: view === "collection" ? "collections" : view })}>
              Start afresh
            </a>
          </div>
        </Notice>
      ) : submitting ? (
        <Notice tone="busy" title="Asking the server…">
          <Progress onCancel={reload} />
        </Notice>
      ) : (
        children
      )}
      {remark && <p class="remark">{remark.text}</p>}
    </div>
  );
}

/** A name or a note. It keeps its spaces and lines, and its direction does not spread to what follows. */
export function UserText({ text }: { text: string | null }): JSX.Element | null {
  return text ? <bdi>{text}</bdi> : null;
}
