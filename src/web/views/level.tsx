// A puzzle in a collection. Its card shows what a player starts with, and never the solution.
import type { ComponentChildren, JSX } from "preact";
import { describePiece, isDark, readPiece } from "../../core/boards.js";
import type { LevelCardFragment } from "../generated/operations.js";
import { nameConstant, nameSize } from "../names.js";

/** A unit is a square. */
export function LevelPicture({
  puzzle: { text, board },
}: {
  puzzle: LevelCardFragment;
}): JSX.Element {
  const { width, height } = board;
  const cells = text
    .trim()
    .split(/\s+/)
    .map((mark, index) => ({ mark, x: index % width, y: Math.floor(index / width) }));
  const outline = (some: typeof cells): string =>
    some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  return (
    <svg class="level" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path
        class="dark"
        d={outline(cells.filter(({ x, y }) => isDark({ x: x + 1, y: height - y })))}
      />
      <path class="holes" d={outline(cells.filter(({ mark }) => mark === "#"))} />
      {cells
        .filter(({ mark }) => Number(mark) > 0)
        .map(({ mark, x, y }) => (
          <text key={mark} x={x + 0.5} y={y + 0.5} font-size={Math.min(0.5, 1.3 / mark.length)}>
            {mark}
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
  const { board, difficulty } = puzzle;
  return (
    <a href={href}>
      <LevelPicture puzzle={puzzle} />
      {children}
      <small>
        {nameSize(board)} {describePiece(readPiece(board.piece.leaps))}
      </small>
      <small>{nameConstant(difficulty)} puzzle to play</small>
    </a>
  );
}
