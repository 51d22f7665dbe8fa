// One search: its counters, its board, why it took its last step, and what it holds in memory.
import type { JSX } from "preact";
import { freeSquareCount, type Square } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { stepColour } from "../../core/showing.js";
import { nameSquare } from "../names.js";
import { usePart } from "../state.js";
import { Board } from "./board.js";
import { callsOf, endingOf, whyOf, wrongTurnOf } from "./explain.js";
import type { Shown } from "./playback.js";

const MOST_CALLS = 16;
const MOST_QUEUED = 40;

interface Props {
  readonly shown: Shown;
}

export function Lane({ shown, onPick }: Props & { onPick: (square: Square) => void }): JSX.Element {
  const { name, request, frame } = shown;
  const Memory = { BREADTH_FIRST: Queue, BACKTRACKING: Stack, WARNSDORFF: Choices }[request.method];
  const { heat } = usePart("params");
  return (
    <section class="lane" aria-label={name}>
      <h2>
        {name} {frame.ending && <span data-ending={frame.ending}>{endingOf(shown)?.[0]}</span>}
      </h2>
      <Counters shown={shown} />
      <Board shown={shown} label={`The board: ${name}`} onPick={onPick} />
      <p class="why">
        {heat ? "Each square shows how often the search has advanced to it." : whyOf(shown)}
      </p>
      <div class="memory">
        <Memory shown={shown} />
      </div>
      <DepthChart shown={shown} />
    </section>
  );
}

function Counters({ shown: { request, frame, pruned } }: Props): JSX.Element {
  const beside = (name: "advances" | "retreats"): string =>
    pruned
      ? `Pruned search: ${numeral(pruned[name])}${pruned.ending === "STOPPED" ? "+" : ""}`
      : "";
  const counters = [
    ["Advances", frame.advances, beside("advances")],
    request.method === "BREADTH_FIRST"
      ? ["In the queue", frame.queue.length]
      : ["Retreats", frame.retreats, beside("retreats")],
    ["Depth", frame.depth],
  ] as [label: string, count: number, pruned?: string][];
  return (
    <dl class="counters">
      {counters.map(([label, count, other]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="count">{numeral(count)}</dd>
          <dd>{other}</dd>
        </div>
      ))}
    </dl>
  );
}

function Queue({ shown: { frame } }: Props): JSX.Element {
  const { queue, distances = [] } = frame;
  const waveOf = ({ x, y }: Square): number => distances[distances.length - y][x - 1] ?? 0;
  const waves = [...new Set(queue.map(waveOf))];
  return (
    <>
      <h3>Queue, front first</h3>
      {waves.map((wave) => {
        const squares = queue.filter((square) => waveOf(square) === wave);
        return (
          <p key={wave} class="wave">
            <b>Wave {wave}</b>{" "}
            {squares.slice(0, MOST_QUEUED).map((square) => (
              <span key={nameSquare(square)}>{`${nameSquare(square)} `}</span>
            ))}
            {squares.length > MOST_QUEUED && "…"}
          </p>
        );
      })}
    </>
  );
}

function Stack({ shown }: Props): JSX.Element {
  const squares = freeSquareCount(shown.request.board);
  return (
    <>
      <h3>Stack and dead ends</h3>
      <ul>
        {callsOf(shown, MOST_CALLS).map(({ step, square, failed }) => (
          <li key={step} style={{ borderColor: stepColour(step, squares) }}>
            <small>{step}</small> <b>{nameSquare(square)}</b>{" "}
            {failed.length > 0 && <span class="remark">✕ {failed.map(nameSquare).join(" ")}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Choices({
  shown: {
    frame: { event },
  },
}: Props): JSX.Element {
  return (
    <>
      <h3>{event ? `Choices from ${nameSquare(event.from)}` : "Choices"}</h3>
      <ul>
        {event?.choices?.map(({ square, onwardMoves }) => (
          <li key={nameSquare(square)} data-chosen={nameSquare(square) === nameSquare(event.to)}>
            <b>{nameSquare(square)}</b> {counted(onwardMoves, "onward move")}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The line joins samples. The shade under it reaches the least depth between them, which is exact. */
function DepthChart({ shown }: Props): JSX.Element {
  const { request, frame } = shown;
  const lostAt = wrongTurnOf(shown)?.move;
  const { samples, at, depth, distances } = frame;
  const top = Math.max(1, distances ? depth : freeSquareCount(request.board) - 1);
  const point = (when: number, height: number): string =>
    `${(100 * when) / (at || 1)},${100 - (100 * height) / top}`;
  const line = samples.map((sample) => point(sample.at, sample.depth));
  const floor = samples.map((sample) => point(sample.at, sample.least));
  return (
    <figure class="depth">
      <h3>Depth over time</h3>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${floor.join(" ")} ${point(at, 0)}`} />
        <polyline points={line.join(" ")} />
        {lostAt && <polyline class="lost" points={`${point(0, lostAt)} ${point(at, lostAt)}`} />}
      </svg>
      <small class="top">{numeral(top)}</small>
      <small>{counted(at, "event")}</small>
    </figure>
  );
}
