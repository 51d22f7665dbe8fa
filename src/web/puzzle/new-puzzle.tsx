// The ways to another puzzle. Nothing here disturbs the game on show until its button is pressed.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DIFFICULTIES, KNIGHT, MAX_CLUED_SQUARES } from "../../core/boards.js";
import { linkTo } from "../navigation.js";
import { usePart } from "../state.js";
import { Check, Choice, Form, NumberField, OpenFile, optionsOf } from "../views/controls.js";
import { PieceField } from "../views/piece-field.js";
import { gridRules, openGrid, openNew, type Recipe, recipeOf, USUAL_RULES } from "./making.js";
import { sitting } from "./sitting.js";

const LONGEST_SIDE = Math.floor(Math.sqrt(MAX_CLUED_SQUARES));
const STYLES = [
  ["NUMBERS", "Numbers: the whole board"],
  ["SHAPE", "Shape: only the start"],
] as const;

export function NewPuzzle(): JSX.Element {
  const params = usePart("params");
  const [changes, setChanges] = useState<Partial<Recipe>>({});
  useLayoutEffect(() => setChanges({}), [sitting.value?.grid]);
  const recipe = { ...recipeOf(params, sitting.value), ...changes };
  const bind = <Name extends keyof Recipe>(name: Name) => ({
    value: recipe[name],
    onChange: (value?: Recipe[Name]) => setChanges((before) => ({ ...before, [name]: value })),
  });
  return (
    <Form class="another" aria-label="Another puzzle" onSend={() => openNew(recipe)}>
      <div class="row wrap board-fields">
        <NumberField label="Width" min={1} max={LONGEST_SIDE} {...bind("width")} />
        <NumberField label="Height" min={1} max={LONGEST_SIDE} {...bind("height")} />
        <PieceField {...bind("piece")} />
      </div>
      <div class="row">
        <Choice label="Style" options={STYLES} {...bind("style")} />
        {recipe.style === "NUMBERS" && (
          <Choice label="Difficulty" options={optionsOf(DIFFICULTIES)} {...bind("difficulty")} />
        )}
      </div>
      <div class="row wrap">
        <button type="submit" class="wide">
          New puzzle
        </button>
        <a class="button wide" href={linkTo({ view: "puzzle" })}>
          Puzzle of the day
        </a>
      </div>
    </Form>
  );
}

export function PasteGrid(): JSX.Element {
  const { piece, closed } = gridRules.value;
  const [isOpen, setOpen] = useState(false);
  function setRules(changes: Partial<typeof USUAL_RULES>): void {
    gridRules.value = { ...gridRules.value, ...changes };
  }
  // Rules that are out of sight must not apply to a dropped file.
  useLayoutEffect(() => () => setRules(USUAL_RULES), [isOpen]);
  const send = (form: HTMLFormElement): void => openGrid(String(new FormData(form).get("grid")));
  return (
    <details class="operation" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Paste a grid</summary>
      {isOpen && (
        <Form aria-label="Paste a grid" onSend={send}>
          <label class="field">
            Rows of numbers, with . for an empty square and # for a hole
            <textarea
              name="grid"
              rows={6}
              wrap="off"
              required
              spellcheck={false}
              placeholder={"1 . .  .\n. . . 12\n. 6 .  ."}
            />
          </label>
          <div class="row wrap">
            <PieceField
              value={piece}
              onChange={(chosen) => setRules({ piece: chosen ?? KNIGHT })}
            />
          </div>
          <Check
            label="Closed: end one move from the start"
            value={closed}
            onChange={(isOn) => setRules({ closed: isOn })}
          />
          <div class="row">
            <button type="submit">Play this grid</button>
            <OpenFile onOpen={openGrid} />
          </div>
        </Form>
      )}
    </details>
  );
}
