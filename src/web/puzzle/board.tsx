// The board, as a grid of real buttons. Only the cursor's is a stop for the Tab key.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { columnName, isDark } from "../../core/boards.js";
import { stepColour } from "../../core/showing.js";
import { BLANK, freeFrom, HOLE, linksOf, mistakesIn, nameCell, squareOf } from "./grid.js";
import { onBoardKey } from "./keys.js";
import { choose, erase, finishTyping } from "./moves.js";
import { marksMistakes, type Sitting } from "./sitting.js";

/** What can be so of a cell, as its class and as a screen reader says it. */
const TRAITS = {
  hole: "hole",
  given: "given",
  pen: "counting from here",
  reach: "a move away",
  wrong: "mistake",
  hinted: "the hint is for this square",
  lit: "named in the hint",
};
type Trait = keyof typeof TRAITS;

function traitsIn({ grid, numbers, next, hint, verdict }: Sitting): (cell: number) => Trait[] {
  const reach = next ? freeFrom(grid, numbers, next.cell) : [];
  const wrong = new Set(marksMistakes.value ? mistakesIn(grid, numbers, verdict?.solution) : []);
  return (cell) => {
    const isHinted = hint?.edit?.cell === cell;
    const holds: Record<Trait, unknown> = {
      hole: numbers[cell] === HOLE,
      given: grid.printed[cell] > 0,
      pen: next?.cell === cell,
      reach: reach.includes(cell),
      wrong: wrong.has(cell),
      hinted: isHinted,
      lit: !isHinted && hint?.lit.includes(cell),
    };
    return (Object.keys(TRAITS) as Trait[]).filter((trait) => holds[trait]);
  };
}

const upTo = (length: number): number[] => [...Array(length).keys()];

/** Scrolls a board that is larger than its frame, and never the page. */
function bringIntoFrame(button: HTMLElement | undefined): void {
  const frame = button?.closest(".puzzle-frame");
  if (!button || !frame) return;
  const [inner, outer] = [button.getBoundingClientRect(), frame.getBoundingClientRect()];
  const shift = (from: "left" | "top", to: "right" | "bottom"): number =>
    inner[from] < outer[from] || inner[to] > outer[to]
      ? (inner[from] + inner[to] - outer[from] - outer[to]) / 2
      : 0;
  frame.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

export function Board({ sitting }: { sitting: Sitting }): JSX.Element {
  const { grid, numbers, cursor, draft, next, hint, isSolved } = sitting;
  const { width, height, last } = grid;
  const traitsOf = traitsIn(sitting);
  const element = useRef<HTMLDivElement>(null);
  const buttonOf = (cell: number): HTMLElement | undefined =>
    element.current?.querySelectorAll("button")[cell];

  useLayoutEffect(() => {
    if (element.current?.contains(document.activeElement)) buttonOf(cursor)?.focus();
  }, [cursor]);
  // Counting skips known numbers, which may lead far across the board.
  useLayoutEffect(() => bringIntoFrame(next && buttonOf(next.cell)), [next?.cell, grid]);
  useLayoutEffect(() => {
    if (!hint && !isSolved) return;
    // On a phone the words are below the board. If only one of them fits, the square wins.
    document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
    if (hint?.edit) buttonOf(hint.edit.cell)?.scrollIntoView({ block: "nearest" });
  }, [hint, isSolved]);

  function drawCell(cell: number): JSX.Element {
    const [number, traits] = [numbers[cell], traitsOf(cell)];
    const isTyping = cell === cursor && draft !== "";
    const text = isTyping ? draft : number > 0 ? String(number) : "";
    const said = [nameCell(grid, cell), text || (number === BLANK && "empty")].filter(Boolean);
    const looks = [isDark(squareOf(grid, cell)) && "dark", isTyping && "typing"].filter(Boolean);
    const turn = isSolved &&
      number > 0 && { "--turn": number / last, "--tint": stepColour(number, last) };
    return (
      <td key={cell}>
        <button
          type="button"
          class={[...traits, ...looks].join(" ")}
          style={turn || undefined}
          tabIndex={cell === cursor ? 0 : -1}
          aria-label={[...said, ...traits.map((trait) => TRAITS[trait])].join(", ")}
          onClick={({ currentTarget }) => {
            // Safari gives a clicked button no focus, and typing needs it.
            currentTarget.focus();
            choose(cell);
          }}
          onContextMenu={(event) => {
            if (number <= 0 || traits.includes("given") || isSolved) return;
            event.preventDefault();
            erase(cell);
          }}
        >
          <span data-next={next?.number}>{text}</span>
        </button>
      </td>
    );
  }

  const sizes = { "--columns": width, "--rows": height, "--digits": Math.max(2, `${last}`.length) };
  return (
    <div class="puzzle-frame" style={sizes}>
      <div ref={element} class="puzzle-board" data-solved={isSolved}>
        <div class="ranks" aria-hidden="true">
          {upTo(height).map((row) => (
            <span key={row}>{height - row}</span>
          ))}
        </div>
        <div class="squares">
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
            role="grid"
            aria-label="The puzzle"
            aria-describedby="puzzle-keys"
            onKeyDown={onBoardKey}
            onFocusOut={finishTyping}
          >
            <tbody>
              {upTo(height).map((row) => (
                <tr key={row}>{upTo(width).map((column) => drawCell(row * width + column))}</tr>
              ))}
            </tbody>
          </table>
          <Route sitting={sitting} />
        </div>
        <div class="files" aria-hidden="true">
          {upTo(width).map((column) => (
            <span key={column}>{columnName(column + 1)}</span>
          ))}
        </div>
      </div>
    </div>
  );
}

/** The moves that are known. At the finish they are drawn again in colour, each in its turn. */
function Route({ sitting: { grid, numbers, isSolved } }: { sitting: Sitting }): JSX.Element {
  const { width, height, last } = grid;
  const centre = (cell: number): string =>
    `${(cell % width) + 0.5} ${Math.floor(cell / width) + 0.5}`;
  const links = linksOf(grid, numbers).filter(({ isSound }) => isSound);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {links.map(({ number, from, to }) => (
        <path
          key={number}
          d={`M${centre(from)}L${centre(to)}`}
          pathLength={1}
          style={
            isSolved ? { "--turn": number / last, "--tint": stepColour(number, last) } : undefined
          }
        />
      ))}
    </svg>
  );
}
