// The names and notes that people type, and how they are shown.
import type { JSX } from "preact";
import { MAX_NOTE_LENGTH, MAX_SAVED_NAME_LENGTH, numeral } from "../../core/messages.js";

/** A name or a note. It keeps its spaces and lines, and its direction does not spread to what follows. */
export function UserText({ text }: { text: string | null }): JSX.Element | null {
  return text ? <bdi>{text}</bdi> : null;
}

/** A program may save a name with spaces at its ends. Quotation marks show them. */
export function Name({ text }: { text: string }): JSX.Element {
  return <UserText text={text === text.trim() ? text : `“${text}”`} />;
}

export function NameField(props: {
  label: string;
  list?: string;
  value: string;
  onInput: (text: string) => void;
}): JSX.Element {
  const { label, onInput, ...attributes } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        {...attributes}
        required
        autocomplete="off"
        onInput={({ currentTarget }) => {
          checkLength(currentTarget, 1, MAX_SAVED_NAME_LENGTH);
          onInput(currentTarget.value);
        }}
      />
    </label>
  );
}

export function NoteField({ label, text }: { label: string; text?: string | null }): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        name="text"
        rows={4}
        defaultValue={text ?? ""}
        onInput={({ currentTarget }) => checkLength(currentTarget, 0, MAX_NOTE_LENGTH)}
      />
    </label>
  );
}

/** The browser holds the form back while the field's trimmed text is too short or too long. */
export function checkLength(
  field: HTMLInputElement | HTMLTextAreaElement,
  least: 0 | 1,
  most: number,
): void {
  const { length } = [...field.value.trim()];
  if (length < least) field.setCustomValidity("Type a name: spaces alone are not one.");
  else if (length <= most) field.setCustomValidity("");
  else
    field.setCustomValidity(
      `Use at most ${numeral(most)} characters. This has ${numeral(length)}.`,
    );
}
