// The Learn view. It and all that it alone needs are fetched by views/fetched.tsx.
import type { JSX } from "preact";
import type { Square } from "../../core/boards.js";
import { isHole, pick } from "../actions/board.js";
import { change } from "../navigation.js";
import { state } from "../state.js";
import { toolOf } from "../tools.js";
import { Notice, Outcome } from "../views/outcome.js";
import { forPage } from "../wording.js";
import { Controls } from "./controls.js";
import { endingOf, IDEAS, prunedEndingOf, whyOf } from "./explain.js";
import { Lane } from "./lane.js";
import { LANES, LESSONS } from "./lesson.js";
import { isPlaying, type Shown, shown } from "./playback.js";
import { Setup } from "./setup.js";

export { load } from "./playback.js";

/** A search always has a start, so a click moves it and never takes it off. */
function pickOn(lane: number, square: Square): void {
  const tool = toolOf(state.peek());
  if (tool === "holes" || isHole(square)) pick(square);
  else change({ [tool === "end" ? "end" : LANES[lane].start]: square });
}

export function Page(): JSX.Element {
  return (
    <main class="bench learn">
      <Searches />
      <section class="panel" aria-label="Controls">
        <nav class="row wrap presets" aria-label="Lessons">
          {Object.entries(LESSONS).map(([name, address]) => (
            <a key={name} class="chip" href={address}>
              {name}
            </a>
          ))}
        </nav>
        <Outcome>
          <Results />
        </Outcome>
        <Setup />
        <small class="keys">
          Space plays, ← and → step, R goes to the next retreat, and Home and End to the start and
          the end.
        </small>
      </section>
    </main>
  );
}

function Searches(): JSX.Element {
  const lanes = shown.value;
  return (
    <section class="board" aria-label="Searches">
      <div class="lanes" data-count={lanes.length}>
        {lanes.map((each, lane) => (
          <Lane key={lane} shown={each} onPick={(square) => pickOn(lane, square)} />
        ))}
      </div>
      {lanes.length > 0 && <Controls />}
      {/* Silent while it plays, or it would never stop speaking. */}
      <p class="unseen" role="status">
        {!isPlaying.value && lanes.map(whyOf).join(" ")}
      </p>
    </section>
  );
}

function Results(): JSX.Element {
  return (
    <>
      {shown.value.map((each, lane) => (
        <Result key={lane} shown={each} />
      ))}
    </>
  );
}

/** Nothing here changes from one event to the next, since it is read aloud. */
function Result({ shown: lane }: { shown: Shown }): JSX.Element {
  const { name, request, frame, diagnosis, pruned } = lane;
  const [title, text] = endingOf(lane) ?? [];
  if (!title) {
    return (
      <Notice title={name}>
        <p>{IDEAS[request.method]}</p>
      </Notice>
    );
  }
  return (
    <Notice
      tone={frame.ending === "FOUND" ? "good" : diagnosis && "bad"}
      title={`${name}: ${title.toLowerCase()}`}
    >
      <p>{text}</p>
      {diagnosis && (
        <p>{diagnosis === "asked" ? "Working out why…" : forPage(diagnosis.message)}</p>
      )}
      {pruned && <small>{prunedEndingOf(lane)}</small>}
    </Notice>
  );
}
