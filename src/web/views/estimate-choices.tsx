// The controls that say whether an estimate will do for a count, and how good it has to be.

import type { JSX } from "preact";
import { usePart } from "../state.js";
import { ESTIMATE_ONLY } from "../wording.js";
import { Check, Choice } from "./controls.js";
import { useBinding } from "./hooks.js";

const PRECISIONS = [0.1, 0.05, 0.01, 0.005, 0.001];

export function EstimateChoices(): JSX.Element {
  const { estimateOnly, precision } = usePart("params");
  const bind = useBinding();
  // An address can hold any other.
  const options = [...new Set([...PRECISIONS, precision])]
    .sort((a, b) => b - a)
    .map((share) => [share, `${Number((100 * share).toPrecision(6))}%`] as const);
  return (
    <>
      <Check label={ESTIMATE_ONLY} {...bind("estimateOnly")} />
      {estimateOnly && <Choice label="Precision" options={options} {...bind("precision")} />}
    </>
  );
}
