import type { JSX } from "preact";
import { readPiece } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { askFurther } from "../actions/count.js";
import { cancel, hasEnded } from "../actions/jobs.js";
import { nameBoard, nameConstant, nameSquare, nameTour } from "../names.js";
import type { JobReply } from "../operations/jobs.js";
import type { Params, Question } from "../params.js";
import { usePart } from "../state.js";
import { forPage } from "../wording.js";
import { Button } from "./controls.js";
import { Notice, Progress } from "./outcome.js";

const LONGEST_TITLE_DIGITS = 30;

type Count = NonNullable<JobReply["count"]>;

const nounOf = ({ closed, board }: JobReply): string =>
  `${closed ? "closed " : ""}${nameTour(readPiece(board.piece.leaps))}`;

/** A game has a direction even before its first move, so each of a loop's two is a way to finish. */
function shownOf(numbers: Pick<Count, "directed" | "undirected">, { played }: Params): string {
  return played.length > 0 ? numbers.directed : numbers.undirected;
}

export function Counted({ job, count }: { job: JobReply; count: Count }): JSX.Element {
  const { directed } = count;
  const { whyNone } = usePart("loaded");
  const shown = shownOf(count, usePart("params"));
  if (shown === "0") {
    return (
      <Notice tone="bad" title={counted(0, nounOf(job))}>
        <Terms job={job} />
        <p>{forPage(whyNone ?? "Looking for the reason…")}</p>
      </Notice>
    );
  }
  const { closed, start, end, symmetry } = job;
  const isNarrowed = Boolean(start ?? symmetry);
  const isLong = shown.length > LONGEST_TITLE_DIGITS;
  const title = isLong
    ? `A ${numeral(shown.length)}-digit number of ${nounOf(job)}s`
    : counted(BigInt(shown), nounOf(job));
  const both = isLong ? "twice as many" : numeral(BigInt(directed));
  return (
    <Notice tone="good" title={title}>
      {isLong && <p class="digits">{shown}</p>}
      <Terms job={job} />
      <p>
        {directed === shown
          ? "This is the exact number."
          : `A tour and its reverse count once here. Counting each direction gives ${both}.`}
      </p>
      {!isNarrowed && !end && <Further question="distinct" />}
      {!isNarrowed && !closed && <Further question="byStart" />}
    </Notice>
  );
}

function Terms({ job: { board, start, end, symmetry } }: { job: JobReply }): JSX.Element {
  const moves = usePart("params").played.length - 1;
  const terms = [
    `On ${nameBoard(board)}`,
    start && `from ${nameSquare(start)}`,
    moves > 0 && `after the ${counted(moves, "move")} shown`,
    end && `ending on ${nameSquare(end)}`,
    symmetry && `with ${nameConstant(symmetry).toLowerCase()} symmetry`,
  ];
  return <p>{terms.filter(Boolean).join(", ")}.</p>;
}

const WORDS: Record<Question, { readonly button: string; readonly working: string }> = {
  distinct: { button: "Count distinct tours", working: "Counting distinct tours…" },
  byStart: { button: "Count from each square", working: "Counting from each square…" },
};

/** A further question about an exact count: its button, its progress or its answer. */
function Further({ question }: { question: Question }): JSX.Element {
  const id = usePart("params")[question];
  const loaded = usePart("loaded")[question];
  const job = loaded === "asked" ? undefined : loaded;
  const isUnreported = loaded === "asked" || (id && loaded === undefined);
  if (isUnreported || (job && !hasEnded(job))) {
    return (
      <>
        <p>{WORDS[question].working}</p>
        <Progress share={job?.progress} onCancel={id ? () => cancel(id) : undefined} />
      </>
    );
  }
  if (question === "distinct" && job?.count?.distinct) {
    return (
      <p class="digits">
        With their turns and mirror images counted once, that leaves{" "}
        {numeral(BigInt(job.count.distinct))}.
      </p>
    );
  }
  if (question === "byStart" && job?.count?.byStart) {
    return <p>Each square shows the tours that start on it. The warmest has the most.</p>;
  }
  return (
    <>
      <Button onClick={() => askFurther(question)}>{WORDS[question].button}</Button>
      {job?.reason && job.status !== "CANCELLED" && <p>{forPage(job.reason)}</p>}
    </>
  );
}

export function Estimate({ job }: { job: JobReply }): JSX.Element | null {
  const params = usePart("params");
  const { estimate } = job;
  if (!estimate) return null;
  const shown = shownOf(estimate, params);
  const [digits, power] = shown.split("e");
  const percent = Number((100 * estimate.relativeError).toPrecision(2));
  return (
    <p class="estimate">
      About{" "}
      <span role="math" aria-label={`${digits} times 10 to the power ${Number(power)}`}>
        {digits} × 10<sup>{Number(power)}</sup>
      </span>{" "}
      {nounOf(job)}s, with a standard error of {percent}%. This is a random estimate, not a count.
      {shown !== estimate.directed && " A tour and its reverse count once."}
    </p>
  );
}
