import type { JSX } from "preact";
import { numeral } from "../../core/messages.js";
import { EMPTY_RULE, routeLength, squareAt } from "../../core/routes.js";
import { seek, togglePlayback } from "../actions/playback.js";
import { numberStyle } from "../canvas/draw-trail.js";
import { nameSquare } from "../names.js";
import { update, useDerived, usePart } from "../state.js";
import { Button, Check } from "./controls.js";

const SPEEDS = [1, 2, 4, 10, 30, 200];
/** A slider keeps too few digits for 10^15 positions. */
const MOST_NOTCHES = 100_000;

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  back: "M6 6h2v12H6zm12 0v12l-9-6z",
  forward: "M16 6h2v12h-2zM6 6l9 6-9 6z",
  first: "M3 6h2v12H3zm10 0v12l-8-6zm8 0v12l-8-6z",
  last: "M19 6h2v12h-2zM3 6l8 6-8 6zm8 0l8 6-8 6z",
};

interface IconProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconProps): JSX.Element {
  const isMain = icon === "play" || icon === "pause";
  return (
    <Button
      class={isMain ? "icon primary" : "icon"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </Button>
  );
}

export function Player(): JSX.Element | null {
  const { tour } = usePart("loaded");
  const wanted = usePart("step");
  const playing = usePart("playing");
  const speed = usePart("speed");
  const numbers = usePart("numbers");
  const { view, nth } = usePart("params");
  const numbersFit = useDerived(
    ({ camera, loaded }) =>
      !loaded.tour || numberStyle(camera.k, routeLength(loaded.tour.route)) !== null,
  );
  if (view !== "home" && view !== "tour") return null;
  // With no tour it keeps its room, so that the board does not move between two clicks.
  const route = tour?.route ?? { start: { x: 1, y: 1 }, rule: EMPTY_RULE };
  const length = routeLength(route);
  const step = Math.min(wanted, length);
  const notches = Math.min(length - 1, MOST_NOTCHES) || 1;
  const position = `Step ${numeral(step)} of ${numeral(length)}`;

  return (
    <div class="player" data-idle={!tour} data-listing={nth !== undefined}>
      <div class="row">
        <IconButton icon="back" label="Previous step" onClick={() => seek(step - 1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={togglePlayback}
        />
        <IconButton icon="forward" label="Next step" onClick={() => seek(step + 1)} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={position}
          max={notches}
          value={Math.round(((step - 1) / (length - 1 || 1)) * notches)}
          onInput={({ currentTarget }) =>
            seek(1 + Math.round((currentTarget.valueAsNumber / notches) * (length - 1)))
          }
        />
      </div>
      <div class="row wrap">
        <span class="position">
          {position} · <b>{nameSquare(squareAt(route, step))}</b>
        </span>
        <div class="row wrap settings">
          <select
            aria-label="Speed"
            value={speed}
            onChange={({ currentTarget }) => update({ speed: Number(currentTarget.value) })}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each} a second
              </option>
            ))}
          </select>
          <Check
            label={numbersFit ? "Numbers" : "Numbers (zoom in)"}
            value={numbers && numbersFit}
            disabled={!numbersFit}
            onChange={(on) => update({ numbers: on })}
          />
        </div>
      </div>
    </div>
  );
}
