import type { JSX } from "preact";
import { describePiece, isMove, type Square, sameSquare } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { legalSquares } from "../../core/routes.js";
import { askForHint, fitsOneReply, goBackTo, keepGame, playTo } from "../actions/play.js";
import { startJob } from "../actions/tour.js";
import { nameSquare, nameTour } from "../names.js";
import { MAX_EXPLORED_SQUARES, type Params, SMALL_SIDE } from "../params.js";
import { useDerived, usePart } from "../state.js";
import { toolOf } from "../tools.js";
import { forPage } from "../wording.js";
import { BoardFields, Tools } from "./board-controls.js";
import { Button, Check } from "./controls.js";
import { useBinding } from "./hooks.js";
import { Notice, Outcome } from "./outcome.js";

const squaresLeft = ({ width, height, blocked, played }: Params): number =>
  width * height - blocked.length - played.length;

export function PlayPanel(): JSX.Element {
  const params = usePart("params");
  const { busy, lost } = usePart("loaded");
  const bind = useBinding();
  const isFresh = params.played.length === 0;
  return (
    <>
      {/* Above the outcome, whose height changes with each move, so that they can be clicked again. */}
      <div class="row">
        <Button
          class="primary"
          disabled={squaresLeft(params) === 0 || lost !== undefined}
          aria-busy={busy}
          onClick={() => busy || askForHint()}
        >
          Hint
        </Button>
        <Button disabled={isFresh} onClick={() => goBackTo(params.played.length - 1)}>
          Undo
        </Button>
        <Button disabled={isFresh} onClick={() => goBackTo(0)}>
          Start again
        </Button>
      </div>
      <div data-keeps-focus>
        <Outcome>
          <GameOutcome />
        </Outcome>
      </div>
      <BoardFields max={SMALL_SIDE} />
      <Tools labels={{ start: "A move", holes: "Holes" }} />
      <Check label="Closed: end one move from the start" {...bind("closed")} />
      <Check label="Show which moves are safe" {...bind("safe")} />
      <div class="row">
        <Button disabled={isFresh} onClick={() => startJob("count")}>
          Count the ways to finish
        </Button>
      </div>
    </>
  );
}

function GameOutcome(): JSX.Element {
  const params = usePart("params");
  const { hint, lost, busy } = usePart("loaded");
  const { piece, played, blocked } = params;
  const isPainting = useDerived(toolOf) === "holes";
  const left = squaresLeft(params);
  const legal = legalSquares(params, blocked, played);
  if (played.length > 0 && left === 0) {
    const closes = isMove(piece, played[0], played[played.length - 1]);
    return (
      <Notice
        tone={closes || !params.closed ? "good" : undefined}
        title={closes ? "A closed tour!" : "A tour!"}
      >
        <p>
          You visited all {counted(played.length, "square")}
          {closes || !params.closed ? "." : ", but did not end a move from the start."}
        </p>
        <p>Keep it in the gallery, to save it under a name or download it.</p>
        <Button class="primary" onClick={keepGame}>
          Keep this tour
        </Button>
        <WayBack />
      </Notice>
    );
  }
  const isStuck = played.length > 0 && legal.length === 0;
  if (isStuck || lost) {
    const title =
      lost?.lastGood === null
        ? `This board has no ${params.closed ? "closed " : ""}${nameTour(piece)}`
        : "This tour can no longer be finished";
    return (
      <Notice tone="bad" title={isStuck ? "Stuck" : title}>
        <WayBack />
        <p>
          {isStuck
            ? `There is no move, with ${counted(left, "square")} left.`
            : forPage(lost?.reason ?? "")}
        </p>
        <Moves squares={legal} />
      </Notice>
    );
  }
  const invitation =
    played.length > 0
      ? "Move to a dot."
      : `Click a square to put the ${describePiece(piece)} down.`;
  return (
    <Notice
      tone={busy ? "busy" : undefined}
      title={played.length > 0 ? `${counted(left, "square")} to go` : "Visit every square once"}
    >
      {hint ? (
        <p>
          A tour goes on through <b>{nameSquare(hint)}</b>.
        </p>
      ) : (
        <p>
          {busy
            ? "Looking for a way to finish…"
            : isPainting
              ? "Choose A move to play on."
              : invitation}
        </p>
      )}
      <Moves squares={legal} />
      {params.safe && <SafeCount />}
    </Notice>
  );
}

const VERDICTS = {
  FOUND: { sign: "✓", words: "safe" },
  IMPOSSIBLE: { sign: "✕", words: "leads to no tour" },
  UNDECIDED: { sign: "?", words: "not decided" },
};

function Moves({ squares }: { squares: readonly Square[] }): JSX.Element {
  const { verdicts } = usePart("loaded");
  return (
    <div class="row wrap">
      {squares.map((square) => {
        const name = nameSquare(square);
        const outcome = verdicts?.find((each) => sameSquare(each.square, square))?.outcome;
        return (
          <Button
            key={name}
            class="chip"
            aria-label={outcome && `${name}, ${VERDICTS[outcome].words}`}
            onClick={() => playTo(square)}
          >
            {outcome ? `${name} ${VERDICTS[outcome].sign}` : name}
          </Button>
        );
      })}
    </div>
  );
}

function SafeCount(): JSX.Element | null {
  const params = usePart("params");
  const { verdicts } = usePart("loaded");
  if (!fitsOneReply(params)) {
    return <p>Safe starts are shown for up to {counted(MAX_EXPLORED_SQUARES, "free square")}.</p>;
  }
  if (!verdicts) return <p>Checking each square…</p>;
  if (verdicts.length === 0) return null;
  const [safe, undecided] = ["FOUND", "UNDECIDED"].map(
    (wanted) => verdicts.filter(({ outcome }) => outcome === wanted).length,
  );
  return (
    <p>
      Safe {params.played.length > 0 ? "moves" : "starts"}: {numeral(safe)} of{" "}
      {numeral(verdicts.length)}.{undecided > 0 && ` Not decided in time: ${numeral(undecided)}.`}
    </p>
  );
}

/** Leads to the last position that can be finished. */
function WayBack(): JSX.Element | null {
  const { played } = usePart("params");
  const length = usePart("loaded").lost?.lastGood;
  if (length == null) return null;
  return (
    <Button onClick={() => goBackTo(length)}>
      {length > 0
        ? `Go back to step ${numeral(length)}, on ${nameSquare(played[length - 1])}`
        : "Go back to the empty board"}
    </Button>
  );
}
