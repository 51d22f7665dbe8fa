// How the game stands, in words: the rules, a hint, what is wrong with the puzzle, or the finish.
import type { JSX } from "preact";
import { aPiece } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { pieceOfText } from "../names.js";
import { linkTo, reload } from "../navigation.js";
import { usePart } from "../state.js";
import { Button } from "../views/controls.js";
import { Notice, Progress } from "../views/outcome.js";
import { forPage } from "../wording.js";
import { BLANK, freeFrom, mistakesIn, nameCell, termsOf } from "./grid.js";
import { openNextLevel } from "./levels.js";
import { openNew, recipeOf } from "./making.js";
import { marksMistakes, type Sitting, sitting } from "./sitting.js";

export function Standing(): JSX.Element | null {
  const { awaited } = usePart("loaded");
  const shown = sitting.value;
  if (awaited) {
    return (
      <Notice tone="busy" title={awaited}>
        {shown && <Progress onCancel={reload} />}
      </Notice>
    );
  }
  if (!shown) return null;
  const { hint, verdict, isSolved } = shown;
  if (isSolved) return <Finish shown={shown} />;
  if (hint) {
    return (
      <Notice tone={hint.edit?.number ? undefined : "bad"} title={hint.title}>
        <p>{hint.reason}</p>
      </Notice>
    );
  }
  return verdict?.solutions === "NONE" ? <Unsolvable shown={shown} /> : <UnderWay shown={shown} />;
}

/** The solver's advice to name another piece becomes a link. */
function Unsolvable({ shown: { grid, verdict } }: { shown: Sitting }): JSX.Element {
  const reason = verdict?.reason ?? "";
  const [advice, name] = reason.match(/: if that was meant, give `piece: "(.+?)"`/) ?? [];
  const piece = name && pieceOfText(name).piece;
  return (
    <Notice tone="bad" title="This puzzle has no solution">
      <p>{forPage(advice ? reason.replace(advice, "") : reason)}</p>
      {piece && (
        <a class="button" href={linkTo({ view: "puzzle", ...termsOf(grid), piece })}>
          Play it with {aPiece(piece)}
        </a>
      )}
    </Notice>
  );
}

function UnderWay({ shown: { grid, numbers, next, verdict } }: { shown: Sitting }): JSX.Element {
  const left = numbers.filter((number) => number === BLANK).length;
  const mistakes = marksMistakes.value ? mistakesIn(grid, numbers, verdict?.solution).length : 0;
  const toGo = left > 0 ? `${counted(left, "number")} to go` : "The route is broken";
  return (
    <Notice title={mistakes > 0 ? `${toGo}, with ${counted(mistakes, "mistake")}` : toGo}>
      {verdict?.solutions === "SEVERAL" && (
        <p>
          <b>This puzzle has several solutions.</b> Any of them will do.
        </p>
      )}
      {verdict?.solutions === "UNDECIDED" && (
        <p>
          <b>The solver could not tell in time whether this has exactly one solution.</b>
        </p>
      )}
      {next && freeFrom(grid, numbers, next.cell).length === 0 ? (
        <p>
          <b>Dead end.</b> No empty square is {aPiece(grid.piece)}'s move from {next.from} on{" "}
          {nameCell(grid, next.cell)}, so {next.number} has nowhere to go. Undo, or ask for a hint.
        </p>
      ) : (
        <p>
          Fill in 1 to {grid.last}, each {aPiece(grid.piece)}'s move from the one before
          {grid.closed && ", and 1 from the last"}. Choose any number to count on from, and then a
          ringed square.
        </p>
      )}
    </Notice>
  );
}

function Finish({ shown }: { shown: Sitting }): JSX.Element {
  const params = usePart("params");
  const { grid, game } = shown;
  const help = game.hints > 0 ? `with ${counted(game.hints, "hint")}` : "without a hint";
  return (
    <Notice tone="good" title="Solved!">
      <p>
        You found the way through all {counted(grid.last, "square")}, {help}.
        {params.day && " There is a new puzzle every day."}
      </p>
      <Button
        class="primary"
        onClick={() => (params.level ? openNextLevel(params) : openNew(recipeOf(params, shown)))}
      >
        {params.level ? "Next level" : "Next puzzle"}
      </Button>
    </Notice>
  );
}
