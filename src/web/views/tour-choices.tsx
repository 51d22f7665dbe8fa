// The controls that say which of a board's tours is wanted.
import type { JSX } from "preact";
import { MEASURES, OPTIONS, STRATEGIES, type Strategy, SYMMETRIES } from "../../core/boards.js";
import { change } from "../navigation.js";
import { usePart } from "../state.js";
import { Choice, NumberField, optionsOf } from "./controls.js";

const STRATEGY_LABELS: Record<Strategy, string> = {
  AUTO: "Automatic",
  WARNSDORFF: "Warnsdorff",
  BACKTRACKING: "Backtracking",
};
const STRATEGY_NAMES = STRATEGIES.map((strategy) => [strategy, STRATEGY_LABELS[strategy]] as const);
const SYMMETRY_NAMES = [[undefined, "Any"], ...optionsOf(SYMMETRIES)] as const;
const MEASURE_NAMES = [[undefined, "Nothing"], ...optionsOf(MEASURES)] as const;

export function TourChoices(): JSX.Element {
  const { symmetry, minimize, effort, strategy, seed, seconds } = usePart("params");
  return (
    <>
      <div class="row choices">
        <Choice
          label="Symmetry"
          value={symmetry}
          options={SYMMETRY_NAMES}
          onChange={(next) => change({ symmetry: next })}
        />
        <Choice
          label="Minimize"
          value={minimize}
          options={MEASURE_NAMES}
          onChange={(next) => change({ minimize: next })}
        />
        <NumberField
          label="Effort"
          min={OPTIONS.effort.least}
          max={OPTIONS.effort.most}
          disabled={!minimize}
          value={effort}
          onChange={(n = effort) => change({ effort: n })}
        />
      </div>
      <div class="row search-choices">
        <Choice
          label="Strategy"
          value={strategy}
          options={STRATEGY_NAMES}
          onChange={(next) => change({ strategy: next })}
        />
        <NumberField
          label="Seed"
          min={OPTIONS.seed.least}
          max={OPTIONS.seed.most}
          value={seed}
          onChange={(n = OPTIONS.seed.default) => change({ seed: n })}
        />
        <NumberField
          label="Time limit (s)"
          min={1}
          max={2 ** 31 - 1}
          placeholder="Default"
          value={seconds}
          onChange={(n) => change({ seconds: n })}
        />
      </div>
    </>
  );
}
