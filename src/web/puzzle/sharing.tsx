import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { linkTo } from "../navigation.js";
import { usePart } from "../state.js";
import { Button, Copy } from "../views/controls.js";
import { Opener } from "../views/dialog.js";
import { SaveDialog } from "../views/save-dialog.js";
import { Name } from "../views/texts.js";
import { termsOf } from "./grid.js";
import { storeSolution } from "./levels.js";
import type { Sitting } from "./sitting.js";

export function Sharing({ shown: { grid, verdict } }: { shown: Sitting }): JSX.Element {
  const { day } = usePart("params");
  const { savedIn } = usePart("loaded");
  const address = new URL(linkTo({ view: "puzzle", ...termsOf(grid), day }), location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const solution = verdict?.solution;
  const puzzle = solution && {
    clueSteps: grid.given.map(({ step }) => step),
    store: (withdrawal: AbortController) => storeSolution(grid, solution, withdrawal),
  };
  return (
    <div class="row wrap sharing">
      <label class="field">
        Address to share, without your numbers
        <input ref={field} readOnly value={address} />
      </label>
      <Button onClick={() => print()}>Print</Button>
      {puzzle ? (
        <Opener dialog={<SaveDialog puzzle={puzzle} />}>Save…</Opener>
      ) : (
        <Button disabled>Save…</Button>
      )}
      <Copy key={address} texts={{ address }} select={() => field.current?.select()} />
      <small role="status">
        {savedIn && (
          <>
            Saved in{" "}
            <a href={linkTo({ view: "collection", name: savedIn })}>
              <Name text={savedIn} />
            </a>
            .
          </>
        )}
      </small>
    </div>
  );
}
