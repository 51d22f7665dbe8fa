// The controls that say which of a board's tours is wanted.

import type { JSX } from "preact";
import { MEASURES, OPTIONS, STRATEGIES, type Strategy, SYMMETRIES } from "../../core/boards.js";
import { MAX_INT } from "../params.js";
import { usePart } from "../state.js";
import { Choice, NumberField, optionsOf } from "./controls.js";
import { useBinding } from "./hooks.js";

const STRATEGY_LABELS: Record<Strategy, string> = {
  AUTO: "Automatic",
  WARNSDORFF: "Warnsdorff",
  BACKTRACKING: "Backtracking",
};
const STRATEGY_NAMES = STRATEGIES.map((strategy) => [strategy, STRATEGY_LABELS[strategy]] as const);
const SYMMETRY_NAMES = [[undefined, "Any"], ...optionsOf(SYMMETRIES)] as const;
const MEASURE_NAMES = [[undefined, "Nothing"], ...optionsOf(MEASURES)] as const;

export function TourChoices(): JSX.Element {
  const { minimize } = usePart("params");
  const bind = useBinding();
  const { effort, seed } = OPTIONS;
  return (
    <>
      <div class="row choices">
        <Choice label="Symmetry" options={SYMMETRY_NAMES} {...bind("symmetry")} />
        <Choice label="Minimize" options={MEASURE_NAMES} {...bind("minimize")} />
        <NumberField
          label="Effort"
          min={effort.least}
          max={effort.most}
          disabled={!minimize}
          {...bind("effort")}
        />
      </div>
      <div class="row search-choices">
        <Choice label="Strategy" options={STRATEGY_NAMES} {...bind("strategy")} />
        <NumberField label="Seed" min={seed.least} max={seed.most} {...bind("seed")} />
        <NumberField
          label="Time limit (s)"
          min={1}
          max={MAX_INT}
          placeholder="Default"
          {...bind("seconds")}
        />
      </div>
    </>
  );
}
