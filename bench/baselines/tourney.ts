// Ian Parberry's Tourney, driven through its menus. Its timing task builds each closed tour by divide
// and conquer as an array of squares, tallies the directions of its moves, and throws it away.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The mean milliseconds of CPU time for a tour, by the program's own clock. */
export function tourneyTime(program: string, side: number, tours: number): number {
  // Time, divide and conquer, a tour, not obfuscated; how many; the least and greatest side; quit.
  const input = `${["t", "d", "t", "n", tours, side, side, "q"].join("\n")}\n`;
  const cwd = mkdtempSync(join(tmpdir(), "tourney-"));
  try {
    execFileSync(resolve(program), { cwd, input, timeout: 60_000 });
    const line = readFileSync(join(cwd, readdirSync(cwd)[0]), "utf8");
    const [, seconds] = line.split("\t").map(Number);
    if (!(seconds > 0)) throw new Error(`Tourney needs two cores, and reported: ${line}`);
    return (1000 * seconds) / tours;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
