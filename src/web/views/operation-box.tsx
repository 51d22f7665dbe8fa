import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Operation } from "../operations/operation.js";
import { Copy } from "./controls.js";

const LONGEST_SHOWN = 200_000;

/** The GraphQL behind the view, as a query and its variables. */
export function OperationBox({ query, variables }: Operation<unknown>): JSX.Element {
  const [open, setOpen] = useState(false);
  const shown = useRef<HTMLDivElement>(null);
  return (
    <details class="operation" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The GraphQL behind this view</summary>
      {open && (
        <>
          <div ref={shown}>
            <pre>{query}</pre>
            <pre>{JSON.stringify(variables).slice(0, LONGEST_SHOWN)}</pre>
          </div>
          <div class="row wrap">
            <Copy
              texts={{ operation: query, variables: JSON.stringify(variables, null, 2) }}
              select={() => getSelection()?.selectAllChildren(shown.current as HTMLDivElement)}
            />
          </div>
        </>
      )}
    </details>
  );
}
