import type { JSX } from "preact";
import { notices } from "../changes.js";
import { usePart } from "../state.js";
import { Button } from "./controls.js";
import { UserText } from "./texts.js";

export function Waiting(): JSX.Element {
  return <>Waiting for {usePart("connection") === "locked" ? "an API key" : "the server"}…</>;
}

/** The changes that are waiting or have failed. They stay in sight in every view. */
export function Notices(): JSX.Element {
  return (
    <ul class="notices" aria-label="Changes" aria-live="polite">
      {notices.value.map(({ what, problem, typed, end }) => (
        <li key={end} data-waiting={!problem || undefined}>
          <p>
            <b>
              <UserText text={what} />
            </b>
            {problem ?? <Waiting />}
            {typed && (
              <>
                {" You had typed: "}
                <UserText text={typed} />
              </>
            )}
          </p>
          <Button onClick={end}>{problem ? "Dismiss" : "Withdraw"}</Button>
        </li>
      ))}
    </ul>
  );
}
