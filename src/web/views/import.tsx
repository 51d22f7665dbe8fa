import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeSize } from "../../knight/board/board.js";
import { check, checkFile, storeChecked } from "../actions/gallery.js";
import { usePart } from "../state.js";
import { Notice, Outcome } from "./controls.js";

const EXAMPLE = "3  6  9 12\n8 11  2  5\n1  4  7 10";
/** A browser takes seconds to lay out megabytes of text. */
const LONGEST_SHOWN = 200_000;

export function ImportPanel(): JSX.Element {
  const { text = "" } = usePart("place");
  // Made once for each text, so that a redraw leaves alone what is being typed.
  const box = useMemo(
    () => (
      <textarea
        name="text"
        rows={10}
        wrap="off"
        spellcheck={false}
        value={text.length <= LONGEST_SHOWN ? text : ""}
        placeholder={text ? "The file is too long to show." : EXAMPLE}
        onInput={({
          currentTarget,
          inputType,
        }: InputEvent & { currentTarget: HTMLTextAreaElement }) =>
          inputType === "insertFromPaste" && check(currentTarget.value)
        }
      />
    ),
    [text],
  );
  return (
    <>
      <Outcome>
        <Verdict />
      </Outcome>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          check(String(new FormData(event.currentTarget).get("text")) || text || EXAMPLE);
        }}
      >
        {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is `box` */}
        <label class="field">A tour as text{box}</label>
        <div class="row">
          <button type="submit">Check</button>
          <label class="button">
            Open a file
            <input
              type="file"
              onChange={({ currentTarget }) => checkFile(currentTarget.files?.[0])}
            />
          </label>
        </div>
      </form>
    </>
  );
}

function Verdict(): JSX.Element {
  const { check: verdict, busy } = usePart("loaded");
  if (busy) return <Notice tone="busy" title="Checking…" />;
  if (!verdict) {
    return (
      <Notice title="Bring your own tour">
        <p>
          Paste a numbered grid, a list of squares or a JSON download, or drop a file anywhere on
          the page.
        </p>
      </Notice>
    );
  }
  if (verdict.problem) {
    return (
      <Notice tone="bad" title="Not a tour">
        <p>{verdict.problem.message.replaceAll("`", "")}</p>
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={`A valid ${verdict.closed ? "closed" : "open"} tour of ${describeSize(verdict.board)}`}
    >
      <button type="button" class="primary" onClick={storeChecked}>
        Add to the gallery
      </button>
    </Notice>
  );
}
