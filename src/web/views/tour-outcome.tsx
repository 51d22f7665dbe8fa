import type { JSX } from "preact";
import { aPiece, isKnight } from "../../core/boards.js";
import { cancel } from "../actions/jobs.js";
import type { JobReply } from "../operations/jobs.js";
import { usePart } from "../state.js";
import { forPage } from "../wording.js";
import { Counted, Estimate } from "./count-outcome.js";
import { Notice, Progress } from "./outcome.js";
import { StoredTour } from "./stored-tour.js";

export function TourOutcome(): JSX.Element {
  const { job, tour, busy, isDeleted } = usePart("loaded");
  const { piece, played } = usePart("params");
  const wanted = isKnight(piece) ? "a tour" : `${aPiece(piece)}'s tour`;
  const ends = played.length > 0 ? "an end, or leave it" : "a start and an end, or leave them";
  if (tour?.stored) return <StoredTour tour={tour.stored} />;
  if (isDeleted) {
    return (
      <Notice title="The tour was deleted">
        <p>Its board is still set below.</p>
      </Notice>
    );
  }
  if (job?.count) return <Counted job={job} count={job.count} />;
  if (job === null) {
    return (
      <Notice title="This job has expired">
        <p>
          The server keeps a job for a limited time. Its request is still set below, to be asked
          again.
        </p>
      </Notice>
    );
  }
  if (job && job.outcome !== "FOUND") return <JobNotice job={job} />;
  if (busy) return <Notice tone="busy" title="Loading…" />;
  return (
    <Notice title={tour ? "A knight's tour" : `Set up ${wanted}`}>
      <p>
        {tour
          ? "The knight lands on every square exactly once. Choose a board of your own below, of any size."
          : `Click ${ends} open. You get a tour, or the reason why there is none.`}
      </p>
      <p>
        You can ask for a symmetric tour, a magic one, or one with few crossings or turns. Each tour
        that is found goes to the gallery.
      </p>
    </Notice>
  );
}

function JobNotice({ job }: { job: JobReply }): JSX.Element {
  const { status, outcome, progress, reason, estimate } = job;
  const { count, job: id = "" } = usePart("params");
  const working = count ? "Counting…" : "Searching…";
  if (status === "QUEUED" || status === "RUNNING") {
    return (
      <Notice tone="busy" title={status === "QUEUED" ? "Waiting for a worker…" : working}>
        <Progress share={progress} onCancel={() => cancel(id)} />
        <Estimate job={job} />
      </Notice>
    );
  }
  const titles = {
    FAILED: "The job failed",
    CANCELLED: "Cancelled",
    COMPLETED: outcome === "IMPOSSIBLE" ? "Impossible" : estimate ? "An estimate" : "Undecided",
  };
  return (
    <Notice
      tone={outcome === "IMPOSSIBLE" || status === "FAILED" ? "bad" : undefined}
      title={titles[status]}
    >
      <Estimate job={job} />
      <p>{forPage(reason ?? "")}</p>
    </Notice>
  );
}
