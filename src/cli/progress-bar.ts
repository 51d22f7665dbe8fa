import { fstatSync, writeSync } from "node:fs";

const BAR_CELLS = 30;
const REDRAW_INTERVAL_MS = 100;
const ERASE_TO_END = "\x1b[K";

/**
 * One line on standard error. It is written directly, because a solver never yields to the event
 * loop. The cursor is left visible, so Ctrl-C has nothing to restore.
 */
export class ProgressBar {
  /** False in a pipe, whose other commands may be using the terminal. */
  readonly isEnabled = process.stderr.isTTY && process.env.TERM !== "dumb" && !isPiped();
  private fraction = 0;
  private nextDraw = performance.now() + REDRAW_INTERVAL_MS;
  private isShown = false;

  constructor(public label: string) {}

  show(fraction = this.fraction): void {
    this.fraction = fraction;
    if (!this.isEnabled || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_INTERVAL_MS / 2;
    const bar = "█".repeat(Math.floor(fraction * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const line = `${bar} ${String(Math.floor(fraction * 100)).padStart(3)}% ${this.label}`;
    // A line that wraps cannot be drawn over.
    writeSync(2, `\r${line.slice(0, (process.stderr.columns || 80) - 1)}${ERASE_TO_END}`);
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) writeSync(2, `\r${ERASE_TO_END}`);
    this.isShown = false;
  }
}

function isPiped(): boolean {
  const output = fstatSync(1);
  return output.isFIFO() || output.isSocket();
}
