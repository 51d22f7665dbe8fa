// The plain controls that every view is made of.
import type { ButtonHTMLAttributes, FormHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { nameConstant } from "../names.js";
import { useFieldText } from "./hooks.js";

/** A button that does not submit its form. */
export function Button(props: ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element {
  return <button type="button" {...props} />;
}

export function OpenFile(props: {
  multiple?: boolean;
  onOpen: (files: File[]) => void;
}): JSX.Element {
  return (
    <label class="button">
      Open a file
      <input
        type="file"
        multiple={props.multiple}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) props.onOpen([...input.files]);
          // Or choosing a corrected file of the same name would count as no change.
          input.value = "";
        }}
      />
    </label>
  );
}

/** A form that the page itself carries out. */
export function Form(
  props: FormHTMLAttributes<HTMLFormElement> & {
    onSend: (form: HTMLFormElement, submitter: HTMLElement | null) => void;
  },
): JSX.Element {
  const { onSend, ...attributes } = props;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSend(event.currentTarget as HTMLFormElement, event.submitter);
  }
  return <form {...attributes} onSubmit={submit} />;
}

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface NumberProps extends Field<number | undefined> {
  readonly min: number;
  readonly max: number;
  /** With one, the field may be emptied, which gives undefined. */
  readonly placeholder?: string;
  readonly disabled?: boolean;
}

/** Passes on only whole numbers in range; the browser explains any other. */
export function NumberField({ label, value, onChange, ...attributes }: NumberProps): JSX.Element {
  const field = useFieldText<HTMLInputElement>(String(value ?? ""));
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...attributes}
        required={!attributes.placeholder}
        ref={field}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(input.value ? input.valueAsNumber : undefined)
        }
      />
    </label>
  );
}

/** Each value of a `Choice`, and its name. */
export type Options<Value> = readonly (readonly [Value, string])[];

export function Choice<Value>(props: Field<Value> & { options: Options<Value> }): JSX.Element {
  const { label, value, onChange, options } = props;
  return (
    <label class="field">
      {label}
      <select
        value={String(value ?? "")}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text]) => (
          <option key={text} value={String(each ?? "")}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A vocabulary as the options of a `Choice`. */
export function optionsOf<Value extends string>(values: readonly Value[]): Options<Value> {
  return values.map((value) => [value, nameConstant(value)]);
}

export function Check(props: Field<boolean> & { disabled?: boolean }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A button for each named text. Only a secure page has a clipboard, so any other calls `select`. */
export function Copy(props: { texts: Record<string, string>; select: () => void }): JSX.Element {
  const [status, setStatus] = useState("");
  async function copy(name: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(props.texts[name]);
      setStatus(`Copied the ${name}.`);
    } catch {
      props.select();
      setStatus("Selected: copy it with the keyboard.");
    }
  }
  return (
    <>
      {Object.keys(props.texts).map((name) => (
        <Button key={name} onClick={() => copy(name)}>
          Copy {name}
        </Button>
      ))}
      <small role="status">{status}</small>
    </>
  );
}
