/**
 * The magic tours of 8×8 that are made of quartes. A quarte is four steps in a row that stay in one
 * 4×4 block, with a square in each of its rows and columns.
 *
 * Counting from 0, the j-th square of the q-th quarte has the number 4q + j. The four lines of a band
 * meet the same eight quartes, so the board is magic exactly when the q of each band add up to 60 and
 * the j of each line to 12. The search adds a quarte at a time, while both can still be reached.
 *
 * Not every magic tour is made of quartes, so finding none proves nothing.
 */
import { CHESSBOARD, indexOfSquare, rectangle, squareOfIndex } from "../../board/board.js";
import { neighboursOf } from "../../board/neighbours.js";
import { isMove, KNIGHT } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import type { Clue } from "../../clues/clue.js";
import type { Monitor } from "../../monitor.js";
import { shuffle } from "../../random.js";

interface Quarte {
  readonly squares: readonly Square[];
  readonly block: number;
  /** A bit for each of its squares in the block. */
  readonly mask: number;
  /** Bands 0 and 1 are of rows, and 2 and 3 of columns. */
  readonly rowBand: number;
  readonly columnBand: number;
  /** The j that it adds to each line of those bands, a byte each. */
  readonly toRows: number;
  readonly toColumns: number;
  /** Those that begin a move from its end. */
  next: Quarte[];
}

const BLOCK = rectangle(4, 4);
const QUARTES = 16;
const IN_BAND = 8;
const BAND_SUM = 60;
const LINE_SUM = 12;
const EACH_BYTE = 0x01010101;

function pathsInBlock(): Square[][] {
  let paths = Array.from({ length: 16 }, (_, index) => [squareOfIndex(BLOCK, index)]);
  for (let last = 0; last < 3; last++) {
    paths = paths.flatMap((path) =>
      neighboursOf(BLOCK, path[last])
        .filter((next) => path.every(({ x, y }) => x !== next.x && y !== next.y))
        .map((next) => [...path, next]),
    );
  }
  return paths;
}

function quarteOf(path: readonly Square[], block: number): Quarte {
  const [across, up] = [block & 1, block >> 1];
  const total = (part: (square: Square, j: number) => number): number =>
    path.reduce((sum, square, j) => sum + part(square, j), 0);
  return {
    squares: path.map(({ x, y }) => ({ x: x + 4 * across, y: y + 4 * up })),
    block,
    mask: total((square) => 1 << indexOfSquare(BLOCK, square)),
    rowBand: up,
    columnBand: 2 + across,
    toRows: total(({ y }, j) => j << (8 * (y - 1))),
    toColumns: total(({ x }, j) => j << (8 * (x - 1))),
    next: [],
  };
}

function shuffledQuartes(paths: readonly Square[][], random: () => number): Quarte[] {
  const all = paths.flatMap((path) => [0, 1, 2, 3].map((block) => quarteOf(path, block)));
  const beginningOn = Array.from({ length: 64 }, (): Quarte[] => []);
  for (const quarte of all) beginningOn[indexOfSquare(CHESSBOARD, quarte.squares[0])].push(quarte);
  for (const quarte of all) {
    const onward = neighboursOf(CHESSBOARD, quarte.squares[3]);
    const next = onward.flatMap((square) => beginningOn[indexOfSquare(CHESSBOARD, square)]);
    quarte.next = shuffle(next, random);
  }
  return shuffle(all, random);
}

/** Whether every byte is at least `least`. Both are below 128. */
function allReach(bytes: number, least: number): boolean {
  const topBits = 128 * EACH_BYTE;
  return (~(bytes + (128 - least) * EACH_BYTE) & topBits) === 0;
}

/** Whether a band's lines can still have their sums, with so many quartes to come. */
function linesAllow(sums: number, toCome: number): boolean {
  return allReach(sums, LINE_SUM - 3 * toCome) && allReach(127 * EACH_BYTE - sums, 127 - LINE_SUM);
}

/** Offers each tour that fits the clues to `use`, until that makes something of one. */
export function searchQuartes<Result>(
  { closed, clues }: { readonly closed: boolean; readonly clues: readonly Clue[] },
  random: () => number,
  monitor: Monitor,
  use: (tour: Square[]) => Result | undefined,
): Result | undefined {
  const cluesIn = Array.from({ length: QUARTES }, (_, q) =>
    clues.filter(({ step }) => (step - 1) >> 2 === q),
  );
  const fits = (quarte: Quarte, q: number): boolean =>
    cluesIn[q].every(({ step, square }) => sameSquare(square, quarte.squares[(step - 1) & 3]));
  const tour: Quarte[] = [];
  const taken = new Int32Array(4);
  const lineSums = new Int32Array(4);
  const bandSums = new Int32Array(4);
  const toCome = new Int32Array(4).fill(IN_BAND);

  function count(
    { block, mask, rowBand, columnBand, toRows, toColumns }: Quarte,
    q: number,
    times: number,
  ): void {
    taken[block] ^= mask;
    lineSums[rowBand] += times * toRows;
    lineSums[columnBand] += times * toColumns;
    bandSums[rowBand] += times * q;
    bandSums[columnBand] += times * q;
    toCome[rowBand] -= times;
    toCome[columnBand] -= times;
  }

  /** Whether a band can still have its sum, from the q-th quarte on. The band beside it has the rest. */
  function bandAllows(band: number, q: number): boolean {
    const left = toCome[band];
    const spread = (left * (left - 1)) / 2;
    const lacking = BAND_SUM - bandSums[band];
    return lacking >= left * q + spread && lacking <= left * (QUARTES - 1) - spread;
  }

  function extend(choices: readonly Quarte[], q: number): Result | undefined {
    if (q === QUARTES) {
      const squares = tour.flatMap((quarte) => quarte.squares);
      return closed && !isMove(KNIGHT, squares[63], squares[0]) ? undefined : use(squares);
    }
    monitor.charge(choices.length / 8);
    for (const quarte of choices) {
      const { rowBand, columnBand } = quarte;
      const isPossible =
        (taken[quarte.block] & quarte.mask) === 0 &&
        linesAllow(lineSums[rowBand] + quarte.toRows, toCome[rowBand] - 1) &&
        linesAllow(lineSums[columnBand] + quarte.toColumns, toCome[columnBand] - 1);
      if (!isPossible || !fits(quarte, q)) continue;
      tour[q] = quarte;
      count(quarte, q, 1);
      const isAlive = bandAllows(rowBand, q + 1) && bandAllows(columnBand, q + 1);
      const result = isAlive ? extend(quarte.next, q + 1) : undefined;
      if (result) return result;
      count(quarte, q, -1);
    }
    return undefined;
  }

  // Quartes that close into rings give tours soonest, but none of those starts in a corner.
  const paths = pathsInBlock().filter(
    (path) => clues.length > 0 || isMove(KNIGHT, path[3], path[0]),
  );
  return extend(shuffledQuartes(paths, random), 0);
}
