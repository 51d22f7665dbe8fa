import type { JSX } from "preact";
import { describeSize, MAX_SIDE } from "../../knight/board/board.js";
import { describeSquare } from "../../knight/board/square.js";
import { counted, numeral } from "../../knight/words.js";
import { cancel, findTour } from "../actions/tour.js";
import { change, go } from "../navigation.js";
import { FORMATS, type JobReply, type TourReply } from "../operations.js";
import { BLANK_PLACE } from "../place.js";
import { usePart } from "../state.js";
import { Check, Choice, Notice, NumberField, Outcome, SizeFields, Tools } from "./controls.js";

const PRESETS = [
  ["8×8", 8, 8],
  ["20×3", 20, 3],
  ["30×30", 30, 30],
  ["1000×1000", 1000, 1000],
  ["10¹⁵ squares", 40_000_000, 25_000_000],
] as const;

const STRATEGY_NAMES = [
  ["AUTO", "Automatic"],
  ["WARNSDORFF", "Warnsdorff"],
  ["BACKTRACKING", "Backtracking"],
] as const;

function tryPreset(width: number, height: number): void {
  go({ ...BLANK_PLACE, view: "tour", width, height });
  findTour();
}

export function TourPanel(): JSX.Element {
  const { closed, strategy, seed } = usePart("place");
  return (
    <>
      <Outcome>
        <TourOutcome />
      </Outcome>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          findTour();
        }}
      >
        <SizeFields max={MAX_SIDE} />
        <Tools labels={{ start: "Start", end: "End", holes: "Holes" }} />
        <div class="row">
          <Choice
            label="Strategy"
            value={strategy}
            options={STRATEGY_NAMES}
            onChange={(next) => change({ strategy: next })}
          />
          <NumberField
            label="Seed"
            min={-(2 ** 31)}
            max={2 ** 31 - 1}
            value={seed}
            onChange={(n = 0) => change({ seed: n })}
          />
        </div>
        <Check
          label="Closed: end one move from the start"
          checked={closed}
          onChange={(on) => change({ closed: on })}
        />
        <button type="submit" class="primary">
          Find a tour
        </button>
      </form>
      <div class="row wrap presets">
        <span>Or try</span>
        {PRESETS.map(([label, width, height]) => (
          <button key={label} type="button" class="chip" onClick={() => tryPreset(width, height)}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function TourOutcome(): JSX.Element {
  const { job, tour, busy } = usePart("loaded");
  if (tour?.stored) return <Found tour={tour.stored} />;
  if (job && job.outcome !== "FOUND") return <JobNotice job={job} />;
  if (busy) return <Notice tone="busy" title="Loading…" />;
  return (
    <Notice title={tour ? "A knight's tour" : "Set up a tour"}>
      <p>
        {tour
          ? "The knight lands on every square exactly once. Choose a board of your own below, of any size."
          : "Click a start and an end, or leave them open. You get a tour, or the reason why there is none."}
      </p>
    </Notice>
  );
}

function JobNotice({ job: { status, outcome, progress, reason } }: { job: JobReply }): JSX.Element {
  if (status === "QUEUED" || status === "RUNNING") {
    return (
      <Notice tone="busy" title={status === "QUEUED" ? "Waiting for a worker…" : "Searching…"}>
        <div class="row">
          {progress === null ? (
            <progress key="unknown" aria-label="Progress" />
          ) : (
            <progress aria-label="Progress" value={progress} />
          )}
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      </Notice>
    );
  }
  const titles = {
    FAILED: "The job failed",
    CANCELLED: "Cancelled",
    COMPLETED: outcome === "IMPOSSIBLE" ? "Impossible" : "Undecided",
  };
  return (
    <Notice
      tone={outcome === "IMPOSSIBLE" || status === "FAILED" ? "bad" : undefined}
      title={titles[status]}
    >
      <p>{reason?.replaceAll("`", "")}</p>
    </Notice>
  );
}

function Found({ tour }: { tour: TourReply }): JSX.Element {
  const { board, closed, length, start, end, formula } = tour;
  return (
    <Notice tone="good" title={`${closed ? "Closed" : "Open"} tour of ${describeSize(board)}`}>
      <p>
        {counted(length, "square")} from {describeSquare(start)} to {describeSquare(end)}, verified
        and kept in {numeral(formula?.length ?? 0)} bytes.
      </p>
      <div class="row wrap">
        {FORMATS.filter((format) => tour[format]).map((format) => (
          <a
            key={format}
            class="chip"
            href={tour[format] ?? ""}
            download
            aria-label={`Download as ${format}`}
          >
            {format}
          </a>
        ))}
      </div>
    </Notice>
  );
}
