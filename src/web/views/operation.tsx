import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { operationOf } from "../operations/of-view.js";
import { usePart } from "../state.js";
import { useCopy } from "./hooks.js";

const LONGEST_SHOWN = 200_000;

/** The GraphQL behind the view, as a query and its variables. */
export function OperationBox(): JSX.Element {
  const params = usePart("params");
  const [open, setOpen] = useState(false);
  const shown = useRef<HTMLDivElement>(null);
  const [copied, copy] = useCopy(() =>
    getSelection()?.selectAllChildren(shown.current as HTMLDivElement),
  );
  const { query, variables } = operationOf(params);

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
            <button type="button" onClick={() => copy("operation", query)}>
              Copy operation
            </button>
            <button
              type="button"
              onClick={() => copy("variables", JSON.stringify(variables, null, 2))}
            >
              Copy variables
            </button>
            <small role="status">{copied}</small>
          </div>
        </>
      )}
    </details>
  );
}
