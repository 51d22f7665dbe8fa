// Every change to the store goes through here. It belongs to the account, the thing and the moment
// that were on screen when it was confirmed: it is sent only as that account, its operation names the
// version that was shown, and while it cannot be sent it waits in sight and can be withdrawn.
import { effect, signal } from "@preact/signals";
import { askFor } from "./api.js";
import { type Visitor, visitor } from "./connection.js";
import type { Operation } from "./operations/operation.js";
import { state } from "./state.js";
import { forPage } from "./wording.js";

export interface Change<Reply> {
  /** As the person would say it: "Delete the collection “Loops”". */
  readonly what: string;
  /** It may be sent twice, if the reply to the first is lost. */
  readonly operation: Operation<Reply>;
  /** The page's words for the server's refusals, by their codes. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** It touches nothing that is stored, so a visitor with no key may go on with any account's. */
  readonly onlyAdds?: boolean;
}

/** A change that is waiting or, with a `problem`, one that has ended and is still to be told of. */
export interface ChangeNotice {
  readonly what: string;
  readonly problem?: string;
  /** What was typed for it, which is now nowhere else. */
  readonly typed?: string;
  /** Withdraws the change, or dismisses the problem. */
  readonly end: () => void;
}

export const notices = signal<readonly ChangeNotice[]>([]);

const RETRY_MILLISECONDS = 1000;
const LOST = Symbol();

export function waitingChanges(): ChangeNotice[] {
  return notices.peek().filter(({ problem }) => !problem);
}

function post(notice: ChangeNotice): () => void {
  notices.value = [...notices.peek(), notice];
  return () => {
    notices.value = notices.peek().filter((each) => each !== notice);
  };
}

/** Tells of a problem wherever the person has gone since. */
export function report(what: string, { name, message }: Error, typed?: string): void {
  if (name === "AbortError") return;
  const end = post({ what, problem: message, typed, end: () => end() });
}

/** Resolves once `isSo` holds, or one of `stops` fires. */
function until(isSo: () => boolean, ...stops: AbortSignal[]): Promise<void> {
  return new Promise((resolve) => {
    const dispose = effect(() => void (isSo() && end()));
    for (const stop of stops) stop.addEventListener("abort", end);
    if (stops.some(({ aborted }) => aborted)) end();
    function end(): void {
      resolve();
      queueMicrotask(() => dispose());
    }
  });
}

/** Sends on the present connection only. By itself, the client would send again on the next. */
async function sendOnce<Reply extends object>(
  operation: Operation<Reply>,
  withdrawn: AbortSignal,
): Promise<NonNullable<Reply[keyof Reply]> | typeof LOST> {
  const sending = new AbortController();
  const lost = until(() => state.value.connection !== "open", withdrawn, sending.signal);
  try {
    return await Promise.race([
      askFor(operation, sending.signal),
      // A message that is too large closes the connection too, and its refusal has to come first.
      lost.then(() => new Promise<typeof LOST>((resolve) => setTimeout(resolve, 0, LOST))),
    ]);
  } finally {
    sending.abort();
  }
}

function checkAccount({ onlyAdds }: Change<unknown>, owner: Visitor): void {
  const { account } = visitor.peek();
  if (account === owner.account || (onlyAdds && !owner.hasKey)) return;
  throw new Error(
    `That was meant for the account ${owner.account}, so it was not done in ${account}.`,
  );
}

/** Gives the operation's only field. A change that is withdrawn before it is sent throws an AbortError. */
export async function makeChange<Reply extends object>(
  change: Change<Reply>,
  withdrawal = new AbortController(),
): Promise<NonNullable<Reply[keyof Reply]>> {
  const [owner, withdrawn] = [visitor.peek(), withdrawal.signal];
  const takeDown = post({ what: change.what, end: () => withdrawal.abort() });
  let mayHaveArrived = false;
  try {
    for (;;) {
      await until(() => state.value.connection === "open" && !state.value.askingForKey, withdrawn);
      if (withdrawn.aborted) break;
      checkAccount(change, owner);
      try {
        const reply = await sendOnce(change.operation, withdrawn);
        if (reply !== LOST) return reply;
        mayHaveArrived = true;
      } catch (error) {
        const code = String((error as Error).cause);
        if (code === "UNAVAILABLE") {
          mayHaveArrived = true;
          await until(() => false, withdrawn, AbortSignal.timeout(RETRY_MILLISECONDS));
          continue;
        }
        if (code === "UNAUTHENTICATED") {
          await until(() => !state.value.askingForKey, withdrawn);
          if (visitor.peek().hasKey || withdrawn.aborted) continue;
        }
        throw new Error(change.refusals?.[code] ?? forPage((error as Error).message), {
          cause: code,
        });
      }
    }
  } finally {
    takeDown();
  }
  if (!mayHaveArrived) throw withdrawn.reason;
  throw new Error("It had been sent before it was withdrawn, so it may have been done.");
}

export function warnOfWaitingChanges(): void {
  addEventListener("beforeunload", (event) => {
    if (waitingChanges().length > 0) event.preventDefault();
  });
}
