import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../core/messages.js";
import { check, checkFiles, noteEdit, openedFiles } from "../actions/import.js";
import { countLeftOut, makeHolesOfLeftOut } from "../actions/import-board.js";
import { adding, startChange } from "../actions/store.js";
import { nameBoard, nameTour } from "../names.js";
import { change } from "../navigation.js";
import type { OpenedFile } from "../opened-file.js";
import { writtenTourOf } from "../operations/gallery.js";
import { usePart } from "../state.js";
import { forImport, forPage } from "../wording.js";
import { Button, Choice, Form, OpenFile, type Options } from "./controls.js";
import { useFieldText } from "./hooks.js";
import { GivenBoard, Numbering } from "./import-terms.js";
import { Notice, Outcome } from "./outcome.js";
import { Stats } from "./stats.js";

const EXAMPLE = "3  6  9 12\n8 11  2  5\n1  4  7 10";
/** A browser takes seconds to lay out megabytes of text. */
const LONGEST_SHOWN = 200_000;
const MOST_CHOICES = 1000;

export function ImportPanel(): JSX.Element {
  const { text = "" } = usePart("params");
  const { isDraft } = usePart("loaded");
  const isTooLong = text.length > LONGEST_SHOWN && !isDraft;
  /** Whether a paste replaces the whole text. Any other is an edit, and keeps the chosen tour. */
  const isReplaced = useRef(false);
  const field = useFieldText<HTMLTextAreaElement>(isTooLong ? "" : text);
  return (
    <>
      <FileChoice />
      <TourChoice />
      <Outcome>
        <CheckOutcome />
      </Outcome>
      <Form onSend={() => change({ text: text || EXAMPLE })}>
        <label class="field">
          A tour as text
          <textarea
            ref={field}
            rows={10}
            wrap="off"
            spellcheck={false}
            placeholder={isTooLong ? "The file is too long to show." : EXAMPLE}
            onPaste={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              isReplaced.current = selectionEnd - selectionStart === value.length;
            }}
            onInput={({ currentTarget: { value }, inputType }) => {
              if (inputType !== "insertFromPaste") noteEdit(value);
              else if (isReplaced.current) check(value);
              else change({ text: value });
            }}
          />
        </label>
        <div class="row">
          <button type="submit">Check</button>
          <OpenFile multiple onOpen={checkFiles} />
        </div>
      </Form>
      <GivenBoard />
      <Numbering />
    </>
  );
}

function FileChoice(): JSX.Element | null {
  const { text } = usePart("params");
  const files = openedFiles.value;
  const [chosen, setChosen] = useState(0);
  if (files.length < 2) return null;
  // The text says which file is on show, as Back changes it too. Two files may have the same.
  const isShown = (file?: OpenedFile): boolean => Boolean(text) && file?.text === text;
  const shown = isShown(files[chosen]) ? chosen : files.findIndex(isShown);
  const options = files.flatMap(
    ({ name, fault }, i): Options<number> => (fault ? [] : [[i, `File ${i + 1}: ${name}`]]),
  );
  return (
    <>
      <Choice
        label={`You opened ${counted(files.length, "file")}`}
        value={shown}
        options={shown < 0 ? [[-1, "Choose a file"], ...options] : options}
        onChange={(value) => {
          setChosen(value);
          check(files[value].text ?? "");
        }}
      />
      {files.map(
        ({ name, fault }) =>
          fault && (
            <p key={name} class="remark">
              {fault}
            </p>
          ),
      )}
    </>
  );
}

function TourChoice(): JSX.Element | null {
  const { index = 1 } = usePart("params");
  const { places } = usePart("loaded");
  if (!places) return null;
  return (
    <Choice
      label={`The text holds ${counted(places.length, "tour")}`}
      value={index}
      options={places
        .slice(0, MOST_CHOICES)
        .map((place, i) => [i + 1, `Tour ${i + 1}: ${place.toLowerCase()}`])}
      onChange={(value) => change({ index: value })}
    />
  );
}

function CheckOutcome(): JSX.Element {
  const params = usePart("params");
  const { check: verdict, busy, isDraft } = usePart("loaded");
  if (busy) return <Notice tone="busy" title="Checking…" />;
  if (isDraft)
    return (
      <Notice title="Not checked yet">
        <p>Press Check when the text is ready.</p>
      </Notice>
    );
  if (!verdict) {
    return (
      <Notice title="Bring your own tour">
        <p>
          Paste a numbered grid, a list of squares or a JSON download, or drop files anywhere on
          this page.
        </p>
      </Notice>
    );
  }
  const readAs = <p>{verdict.readAs}.</p>;
  if (verdict.problem) {
    const leftOut = countLeftOut(verdict.reading);
    return (
      <Notice tone="bad" title="Not a tour">
        <p>{forPage(forImport(verdict.problem.message))}</p>
        {readAs}
        {leftOut > 0 && (
          <Button onClick={() => makeHolesOfLeftOut(verdict.reading)}>
            Take the {counted(leftOut, "unvisited square")} as {leftOut > 1 ? "holes" : "a hole"}
          </Button>
        )}
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={`A valid ${verdict.closed ? "closed" : "open"} ${nameTour(verdict.reading.board.piece)} of ${nameBoard(verdict.board)}`}
    >
      {readAs}
      <Stats stats={verdict.stats} board={verdict.board} />
      <Button class="primary" onClick={() => startChange(adding(writtenTourOf(params)))}>
        Add to the gallery
      </Button>
    </Notice>
  );
}
