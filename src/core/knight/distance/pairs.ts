// The fewest moves for many pairs of squares, on a board that is set up once.
import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { type AnyBoard, indexOfSquare } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { type End, readTerrains } from "../board/read-board.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import type { Square } from "../board/square.js";
import { boardTo, type Terrain } from "../board/terrain.js";
import type { BoardInput, PairsInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { hugeSearch } from "./huge.js";
import { boardToSearch, hasFormula } from "./journey.js";
import { plainDistance } from "./plain.js";
import { SharedSearch } from "./shared-search.js";

const MAX_PAIRS = 100_000;
const WORK_PER_PAIR = { searched: 24, sparse: 64 };

/** What `fewestMoves` gives for each pair, in order. */
export function fewestMovesForPairs(
  { board, pairs }: PairsInput,
  limits: CoreLimits,
): (number | null)[] {
  if (pairs.length > MAX_PAIRS) {
    throw limitExceeded(
      `\`pairs\` has ${numeral(pairs.length)} pairs: ask for ${numeral(MAX_PAIRS)} at most at a time.`,
    );
  }
  const batch = new PairBatch(board, limits);
  pairs.forEach(({ from, to }, i) => {
    batch.add([from, `pairs[${i}].from`], [to, `pairs[${i}].to`]);
  });
  return batch.takeAnswers();
}

/** Finds the fewest moves from a free square to each target, in order. */
export interface Search {
  distances(from: Square, targets: readonly Square[]): (number | null)[];
}

/** The search that suits a board. It keeps its tables from one call to the next. */
export function searchOn(board: AnyBoard, limits: CoreLimits): Search {
  if (hasFormula(board)) {
    return { distances: (from, targets) => targets.map((to) => plainDistance(board, from, to)) };
  }
  const searched = boardToSearch(board, limits);
  return searched ? new SharedSearch(searched, limits) : hugeSearch(board, limits);
}

/** Two free squares that still need a search, with their place among the answers. */
interface Pair {
  readonly from: Square;
  readonly to: Square;
  readonly place: number;
}

/** Collects pairs and answers them together, as often as is wanted. */
export class PairBatch {
  private readonly terrainFrom: (first?: End) => Terrain;
  private readonly searches = new Map<AnyBoard, Search>();
  private readonly waiting = new Map<AnyBoard, Pair[]>();
  private answers: (number | null)[] = [];

  constructor(
    board: BoardInput | null | undefined,
    private readonly limits: CoreLimits,
  ) {
    this.terrainFrom = readTerrains(board, limits);
    // A bad position is refused here, and not as the fault of a pair.
    this.terrainFrom();
  }

  /** A pair that is refused leaves the batch as it was. */
  add(first: End, last: End): void {
    const terrain = this.terrainFrom(first);
    const from = readFreeSquare(terrain.board, first[0], first[1]);
    const to = readSquareOn(terrain.board, last[0], last[1]);
    const board = boardTo(terrain, to);
    const place = this.answers.length;
    this.answers.push(hasFormula(board) ? plainDistance(board, from, to) : null);
    if (!hasFormula(board) && !isBlocked(board, to))
      addTo(this.waiting, board, { from, to, place });
  }

  /** The fewest moves for each pair that was added since the last call. */
  takeAnswers(): (number | null)[] {
    const { answers } = this;
    for (const [board, pairs] of this.waiting) this.answer(board, pairs);
    this.waiting.clear();
    this.answers = [];
    return answers;
  }

  private answer(board: AnyBoard, pairs: readonly Pair[]): void {
    const { monitor } = this.limits;
    const searched = boardToSearch(board, this.limits);
    monitor?.charge(pairs.length * WORK_PER_PAIR[searched ? "searched" : "sparse"]);
    const search = this.searches.get(board) ?? searchOn(board, this.limits);
    this.searches.set(board, search);
    // A number is the quicker key, but a huge board has more squares than there are exact numbers.
    const keyOf = (square: Square): Key =>
      searched ? indexOfSquare(searched, square) : `${square.x},${square.y}`;
    for (const group of groupByEnd(pairs, keyOf)) {
      const targets = group.map(({ to }) => to);
      search.distances(group[0].from, targets).forEach((distance, i) => {
        this.answers[group[i].place] = distance;
      });
    }
  }
}

type Key = number | string;

function addTo<Name>(groups: Map<Name, Pair[]>, name: Name, pair: Pair): void {
  const group = groups.get(name);
  if (group) group.push(pair);
  else groups.set(name, [pair]);
}

/**
 * Groups of pairs with one `from`, which share a search. A route is as long in either direction, so
 * a pair is turned round if more pairs have its `to`.
 */
function groupByEnd(pairs: readonly Pair[], keyOf: (square: Square) => Key): Iterable<Pair[]> {
  const starts = pairs.map(({ from }) => keyOf(from));
  const ends = pairs.map(({ to }) => keyOf(to));
  const uses = new Map<Key, number>();
  const usesOf = (key: Key): number => uses.get(key) ?? 0;
  for (const key of starts.concat(ends)) uses.set(key, usesOf(key) + 1);

  const groups = new Map<Key, Pair[]>();
  pairs.forEach((pair, i) => {
    const isTurned = usesOf(ends[i]) > usesOf(starts[i]);
    const key = isTurned ? ends[i] : starts[i];
    const oriented = isTurned ? { from: pair.to, to: pair.from, place: pair.place } : pair;
    addTo(groups, key, oriented);
  });
  return groups.values();
}
