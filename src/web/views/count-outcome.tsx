import type { JSX } from "preact";
import { counted, numeral } from "../../common/words.js";
import { countAbout } from "../actions/count.js";
import { forPage, nameBoard, nameConstant, nameSquare } from "../names.js";
import type { JobReply } from "../operations/jobs.js";
import type { Params } from "../params.js";
import { usePart } from "../state.js";
import { Notice } from "./controls.js";

const LONGEST_TITLE_DIGITS = 30;

type Count = NonNullable<JobReply["count"]>;

const nounOf = ({ closed }: JobReply): string => (closed ? "closed tour" : "tour");

/** A game has a direction even before its first move, so each of a loop's two is a way to finish. */
function shownOf(numbers: Pick<Count, "directed" | "undirected">, about: Params["about"]): string {
  return about === "game" ? numbers.directed : numbers.undirected;
}

export function Counted({ job, count }: { job: JobReply; count: Count }): JSX.Element {
  const { directed, distinct, byStart } = count;
  const shown = shownOf(count, usePart("params").about);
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
      {distinct && (
        <p class="digits">
          With their turns and mirror images counted once, that leaves {numeral(BigInt(distinct))}.
        </p>
      )}
      {byStart && <p>Each square shows the tours that start on it. The warmest has the most.</p>}
      {job.reason && <p>{forPage(job.reason)}</p>}
      {shown !== "0" && <FurtherQuestions job={job} count={count} />}
    </Notice>
  );
}

function Terms({ job: { board, start, end, symmetry } }: { job: JobReply }): JSX.Element {
  const { about, played } = usePart("params");
  const moves = about === "game" ? played.length - 1 : 0;
  const terms = [
    `On ${nameBoard(board)}`,
    start && `from ${nameSquare(start)}`,
    moves > 0 && `after the ${counted(moves, "move")} shown`,
    end && `ending on ${nameSquare(end)}`,
    symmetry && `with ${nameConstant(symmetry).toLowerCase()} symmetry`,
  ];
  return <p>{terms.filter(Boolean).join(", ")}.</p>;
}

/** Only those that go with the count's terms. */
function FurtherQuestions({ job, count }: { job: JobReply; count: Count }): JSX.Element | null {
  const { closed, start, end, symmetry } = job;
  if (start || symmetry) return null;
  return (
    <div class="row wrap">
      {!end && !count.distinct && (
        <button type="button" onClick={() => countAbout("distinct")}>
          Count distinct tours
        </button>
      )}
      {!closed && !count.byStart && (
        <button type="button" onClick={() => countAbout("byStart")}>
          Count from each square
        </button>
      )}
    </div>
  );
}

export function Estimate({ job }: { job: JobReply }): JSX.Element | null {
  const { about } = usePart("params");
  const { estimate } = job;
  if (!estimate) return null;
  const shown = shownOf(estimate, about);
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
