// What the account uses of its quotas, and what it can do about that.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted, inBytes } from "../../core/messages.js";
import { saveFile } from "../actions/stored-tour.js";
import { askFor, NEVER } from "../api.js";
import * as api from "../generated/operations.js";
import { operation } from "../operations/operation.js";
import { update } from "../state.js";
import { Button } from "./controls.js";
import { Dialog, Opener } from "./dialog.js";
import { useReply } from "./hooks.js";

const inWholeSeconds = (seconds: number): string => counted(Math.floor(seconds), "second");

function Share(props: {
  label: string;
  used: number;
  quota: number | null;
  say: (amount: number) => string;
}): JSX.Element {
  const { label, used, quota, say } = props;
  if (quota === null) return <p>{`${label}: ${say(used)}, with no quota`}</p>;
  return (
    <label class="field">
      {`${label}: ${say(used)} of ${say(quota)}${used >= quota ? ", used up" : ""}`}
      <meter value={used < quota ? used / quota : 1} high={0.9} />
    </label>
  );
}

function Figures(): JSX.Element {
  const usage = useReply(operation(api.UsageDocument, {}))?.usage;
  if (!usage) return <p role="status">Waiting for the server…</p>;
  const { tours, queuedJobs, runningJobs } = usage;
  return (
    <>
      <p>{`${counted(tours, "tour")}, ${counted(queuedJobs, "job")} waiting and ${runningJobs} running.`}</p>
      <Share label="Stored" used={usage.storedBytes} quota={usage.storedBytesQuota} say={inBytes} />
      <Share
        label="Solving since midnight UTC"
        used={usage.solverSecondsToday}
        quota={usage.solverSecondsPerDayQuota}
        say={inWholeSeconds}
      />
    </>
  );
}

const DELETING_JOBS = (
  <Dialog
    title="Delete all finished jobs?"
    verb="Delete"
    change={() => ({
      what: "Delete finished jobs",
      operation: operation(api.DeleteFinishedJobsDocument, {}),
    })}
  >
    <p>
      Their tours stay in the gallery. Links to the jobs will stop working, and puzzles that are in
      no collection are lost.
    </p>
  </Dialog>
);

export function UsageDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** The link lasts only a minute, so it is asked for on the click. */
  function download(): void {
    setFault("");
    askFor(operation(api.ExportUrlDocument, {}), NEVER).then(saveFile, ({ message }) =>
      setFault(message),
    );
  }

  return (
    <dialog
      ref={dialog}
      class="usage"
      aria-labelledby="dialog-title"
      onClose={() => update({ dialog: undefined })}
    >
      <h2 id="dialog-title">This account’s usage</h2>
      <Figures />
      {fault && (
        <p role="alert" class="remark">
          {fault}
        </p>
      )}
      <div class="row wrap">
        <Button onClick={download}>Download everything</Button>
        <Opener dialog={DELETING_JOBS}>Delete finished jobs…</Opener>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
    </dialog>
  );
}
