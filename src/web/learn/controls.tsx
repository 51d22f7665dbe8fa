import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { numeral } from "../../core/messages.js";
import { amend } from "../navigation.js";
import { usePart } from "../state.js";
import { Button, Check } from "../views/controls.js";
import { IconButton } from "../views/player.js";
import { goTo, isPlaying, shown, speed, step, togglePlay, toNextRetreat } from "./playback.js";

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

const toStart = (): void => goTo(0);
const toEnd = (): void => goTo(Number.MAX_SAFE_INTEGER);
const mayRetreat = (): boolean =>
  shown.value.some(({ request }) => request.method === "BACKTRACKING");

const KEYS: Readonly<Record<string, () => void>> = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  " ": togglePlay,
  Home: toStart,
  End: toEnd,
  r: () => mayRetreat() && toNextRetreat(),
};

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const action = KEYS[key === "R" ? "r" : key];
  const owners = `input:not([type=checkbox]), select, textarea, dialog *${key === " " ? ", button, input, summary" : ""}`;
  if (!action || ctrlKey || metaKey || altKey || (target as Element).matches(owners)) return;
  event.preventDefault();
  action();
}

export function Controls(): JSX.Element {
  const { heat } = usePart("params");
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div class="row wrap transport">
      <div class="row">
        <IconButton icon="first" label="To the start" onClick={toStart} />
        <IconButton icon="back" label="Step back" onClick={() => step(-1)} />
        <IconButton
          icon={isPlaying.value ? "pause" : "play"}
          label={isPlaying.value ? "Pause" : "Play"}
          onClick={togglePlay}
        />
        <IconButton icon="forward" label="Step forwards" onClick={() => step(1)} />
        <IconButton icon="last" label="To the end" onClick={toEnd} />
        {mayRetreat() && <Button onClick={toNextRetreat}>Next retreat</Button>}
      </div>
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each < 1e6 ? numeral(each) : `${each / 1e6} million`} a second
          </option>
        ))}
      </select>
      <Check label="Heat map" value={heat} onChange={(on) => amend({ heat: on })} />
    </div>
  );
}
