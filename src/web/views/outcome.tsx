import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasEnded } from "../actions/jobs.js";
import { linkTo, reload, retry } from "../navigation.js";
import { usePart } from "../state.js";
import { Button } from "./controls.js";

interface NoticeProps {
  readonly tone?: "good" | "bad" | "busy";
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, title, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice" data-tone={tone}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Work that is under way. Its `share` is null or absent while nobody can tell how far it is. */
export function Progress(props: { share?: number | null; onCancel?: () => void }): JSX.Element {
  const { share, onCancel } = props;
  return (
    <div class="row">
      {share == null ? (
        <progress key="unknown" aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={share} />
      )}
      <Button disabled={!onCancel} onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

/** Where a view's result is told. An error takes its place, with a way out of a bad address. */
export function Outcome({ children }: { children: ComponentChildren }): JSX.Element {
  const { error, remark, job, submitting, awaited } = usePart("loaded");
  // A tour shows on the board instead.
  const ending = job && hasEnded(job) && !job.tour && job;
  const news = error ?? submitting ?? awaited ?? ending;
  const box = useRef<HTMLDivElement>(null);
  // On a phone it may be out of sight.
  useEffect(() => void (news && box.current?.scrollIntoView({ block: "nearest" })), [news]);
  const { view } = usePart("params");
  return (
    <div ref={box} class="outcome" aria-live="polite">
      {error ? (
        <Notice tone="bad" title="That did not work">
          <p>{error}</p>
          <div class="row">
            <Button onClick={retry}>Try again</Button>
            <a class="button" href={linkTo({ view: view === "collection" ? "collections" : view })}>
              Start afresh
            </a>
          </div>
        </Notice>
      ) : submitting ? (
        <Notice tone="busy" title="Asking the server…">
          <Progress onCancel={reload} />
        </Notice>
      ) : (
        children
      )}
      {remark && <p class="remark">{remark.text}</p>}
    </div>
  );
}
