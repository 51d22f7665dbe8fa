// What follows an exact count: the reason for a 0, and the further questions.
import { act, amend } from "../navigation.js";
import type { JobReply } from "../operations/jobs.js";
import { type Params, QUESTIONS, type Question } from "../params.js";
import { state, updateLoaded } from "../state.js";
import { forPage } from "../wording.js";
import { followJob, submit } from "./jobs.js";
import { judge } from "./judge.js";

const NO_SHORT_REASON = "The count ruled out every route. The page found no shorter reason.";

export async function followUpCount(job: JobReply, signal: AbortSignal): Promise<void> {
  const { params } = state.peek();
  if (job.count?.directed === "0") return explainNone(job, params, signal);
  await Promise.all(
    QUESTIONS.map((question) => params[question] && followJob(question, params[question], signal)),
  );
}

/** A count keeps no proof, so the page's own solver looks for one. */
async function explainNone(job: JobReply, params: Params, signal: AbortSignal): Promise<void> {
  // An address has no room for a great many holes, and the reason would be about another board.
  const isWhole = params.blocked.length === job.board.blockedCount;
  const { lost } = isWhole ? await judge(params, signal) : {};
  updateLoaded({ whyNone: lost?.reason ?? NO_SHORT_REASON });
}

/** The exact count stays on show, whatever becomes of the question. */
export function askFurther(question: Question): void {
  act(async (signal) => {
    amend({ [question]: undefined });
    updateLoaded({ [question]: "asked", remark: undefined });
    try {
      const id = await submit(question, signal);
      if (!id) return;
      amend({ [question]: id });
      await followJob(question, id, signal);
    } catch (error) {
      if (signal.aborted) return;
      const { cause, message } = error as Error;
      // A request that fails for want of a key is repeated once there is one.
      if (cause === "UNAUTHENTICATED") throw error;
      updateLoaded({ [question]: undefined, remark: { text: forPage(message) } });
    }
  });
}
