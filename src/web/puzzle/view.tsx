// The Puzzle view. It and all that it alone needs are fetched by views/fetched.tsx.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { aPiece, describePiece } from "../../core/boards.js";
import { nameConstant, nameSize } from "../names.js";
import { usePart } from "../state.js";
import { Button, Check, Form } from "../views/controls.js";
import { Outcome } from "../views/outcome.js";
import { Name } from "../views/texts.js";
import { Board } from "./board.js";
import { nameDay } from "./daily.js";
import { BLANK, freeFrom, nameCell } from "./grid.js";
import { askForHint } from "./hints.js";
import { onUndoKey } from "./keys.js";
import { clearBoard, erase, redo, turnRound, undo, write } from "./moves.js";
import { NewPuzzle, PasteGrid } from "./new-puzzle.js";
import { keepMarks } from "./progress.js";
import { Sharing } from "./sharing.js";
import { marksMistakes, type Sitting, sitting } from "./sitting.js";
import { Standing } from "./standing.js";

export { loadPuzzle as load } from "./load.js";
export { openGrid } from "./making.js";

interface Props {
  readonly shown: Sitting;
}

export function Page(): JSX.Element {
  const shown = sitting.value;
  return (
    <main class="bench puzzle">
      <section class="board" aria-label="Board">
        {shown && (
          <>
            <Title shown={shown} />
            <Board sitting={shown} />
            <PenBar shown={shown} />
          </>
        )}
      </section>
      <section class="panel" aria-label="Controls">
        {shown && <Tools shown={shown} />}
        <div data-keeps-focus>
          <Outcome>
            <Standing />
          </Outcome>
        </div>
        {shown && (
          <>
            <Options shown={shown} />
            <Sharing shown={shown} />
          </>
        )}
        <NewPuzzle />
        <PasteGrid />
        <small id="puzzle-keys" class="keys">
          On the board, arrows move, Enter chooses a square, digits write a number and Delete erases
          it. R reverses the counting, H gives a hint and Ctrl+Z undoes.
        </small>
      </section>
    </main>
  );
}

function Title({ shown: { grid, verdict } }: Props): JSX.Element {
  const { day, level } = usePart("params");
  const facts = [
    day && nameDay(day),
    `${nameSize(grid)} ${describePiece(grid.piece)}`,
    grid.closed && "Closed",
    verdict?.difficulty && nameConstant(verdict.difficulty),
  ];
  return (
    <div class="puzzle-title">
      <h2>{level ? <Name text={level} /> : day ? "Puzzle of the day" : "Puzzle"}</h2>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      <p class="for-print">
        Fill in 1 to {grid.last}, so that each number is {aPiece(grid.piece)}'s move from the one
        before{grid.closed && ", and 1 from the last"}.
      </p>
    </div>
  );
}

/** What the next click writes, and a field for any other number, since a phone has no keys to type it. */
function PenBar({ shown: { grid, numbers, next, cursor, isSolved } }: Props): JSX.Element {
  const open = next ? freeFrom(grid, numbers, next.cell) : [];
  const names = open.map((cell) => nameCell(grid, cell));
  function send(form: HTMLFormElement): void {
    write(cursor, Number(new FormData(form).get("number")));
    form.reset();
  }
  return (
    <div class="row pen-bar" data-solved={isSolved}>
      <p role="status">
        {next && (
          <>
            Next <b>{next.number}</b>
            <span class="unseen">
              , from {next.from} on {nameCell(grid, next.cell)}:{" "}
              {names.join(", ") || "no square is free"}
            </span>
          </>
        )}
      </p>
      <Button title="Reverse the counting" disabled={!next} onClick={turnRound}>
        {next?.way === -1 ? "Backwards" : "Forwards"}
      </Button>
      <Form class="row" onSend={send}>
        <input
          name="number"
          inputMode="numeric"
          pattern=" *0*[1-9]\d* *"
          title={`A number from 1 to ${grid.last}`}
          autocomplete="off"
          required
          aria-label={`Number for ${nameCell(grid, cursor)}`}
          placeholder={nameCell(grid, cursor)}
        />
        <button type="submit">Write</button>
      </Form>
    </div>
  );
}

function Tools({ shown: { grid, game, numbers, cursor, hint, isSolved } }: Props): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, []);
  const following = hint?.edit?.number === BLANK ? "Take it off" : "Write it";
  return (
    <div class="row puzzle-tools" data-keeps-focus>
      <Button disabled={game.done === 0} onClick={undo}>
        Undo
      </Button>
      <Button disabled={game.done === game.edits.length} onClick={redo}>
        Redo
      </Button>
      <Button
        disabled={isSolved || numbers[cursor] === grid.printed[cursor]}
        onClick={() => erase()}
      >
        Erase
      </Button>
      <Button class="primary" disabled={isSolved} onClick={askForHint}>
        {hint?.edit ? following : "Hint"}
      </Button>
    </div>
  );
}

function Options({ shown: { grid, numbers } }: Props): JSX.Element {
  function setMarks(areOn: boolean): void {
    marksMistakes.value = areOn;
    keepMarks(areOn);
  }
  return (
    <div class="row apart">
      <Check label="Mark mistakes" value={marksMistakes.value} onChange={setMarks} />
      <Button class="chip" disabled={numbers.join() === grid.printed.join()} onClick={clearBoard}>
        Start again
      </Button>
    </div>
  );
}
