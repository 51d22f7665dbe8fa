// A puzzle in a collection. Its card shows what a player starts with, and never the solution.
import type { ComponentChildren, JSX } from "preact";
import { describePiece, isDark, readPiece } from "../../core/boards.js";
import type { LevelCardFragment } from "../generated/operations.js";
import { nameConstant, nameSize } from "../names.js";
import { BLANK, HOLE, type Numbers } from "../puzzle/grid.js";
import { keptProgress } from "../puzzle/progress.js";

function printedIn(text: string): Numbers {
  const marks = text.trim().split(/\s+/);
  return marks.map((mark) => (mark === "#" ? HOLE : Number(mark) || BLANK));
}

/** A unit is a square. */
export function LevelPicture({
  puzzle: { text, board },
}: {
  puzzle: LevelCardFragment;
}): JSX.Element {
  const { width, height } = board;
  const cells = printedIn(text).map((number, cell) => ({
    number,
    x: cell % width,
    y: Math.floor(cell / width),
  }));
  const outline = (some: typeof cells): string =>
    some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  return (
    <svg class="level" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path
        class="dark"
        d={outline(cells.filter(({ x, y }) => isDark({ x: x + 1, y: height - y })))}
      />
      <path class="holes" d={outline(cells.filter(({ number }) => number === HOLE))} />
      {cells
        .filter(({ number }) => number > 0)
        .map(({ number, x, y }) => (
          <text
            key={number}
            x={x + 0.5}
            y={y + 0.5}
            font-size={Math.min(0.5, 1.3 / String(number).length)}
          >
            {number}
          </text>
        ))}
    </svg>
  );
}

interface Props {
  readonly puzzle: LevelCardFragment;
  readonly href: string;
  /** They come between the picture and the facts. */
  readonly children: ComponentChildren;
}

export function LevelLink({ puzzle, href, children }: Props): JSX.Element {
  const { board, difficulty, text } = puzzle;
  const piece = readPiece(board.piece.leaps);
  const kept = keptProgress({ piece, width: board.width, closed: false, printed: printedIn(text) });
  return (
    <a href={href}>
      <LevelPicture puzzle={puzzle} />
      {children}
      <small>
        {nameSize(board)} {describePiece(piece)}
      </small>
      <small>{nameConstant(difficulty)} puzzle</small>
      <strong class="level-call" data-solved={kept?.isSolved}>
        {kept?.isSolved ? "Solved" : kept?.game.done ? "Play on" : "Play"}
      </strong>
    </a>
  );
}
