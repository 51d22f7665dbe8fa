import type { JSX } from "preact";
import { notices } from "../changes.js";
import { UserText } from "./controls.js";

/** The changes that are waiting or have failed. They stay in sight in every view. */
export function Notices(): JSX.Element {
  return (
    <ul class="notices" aria-label="Changes" aria-live="polite">
      {notices.value.map(({ what, problem, end }) => (
        <li key={end} data-waiting={!problem || undefined}>
          <p>
            <b>
              <UserText text={what} />
            </b>
            {problem ?? "Waiting for the server…"}
          </p>
          <button type="button" onClick={end}>
            {problem ? "Dismiss" : "Withdraw"}
          </button>
        </li>
      ))}
    </ul>
  );
}
