// The fewest moves for many pairs of squares, on a board that is set up once.
import { limitExceeded } from "../../common/refusal.js";
import { numeral } from "../../common/words.js";
import { type AnyBoard, type Board, isPlain } from "../board/board.js";
import { type End, readTerrains } from "../board/read-board.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import { boardTo, type Terrain } from "../board/terrain.js";
import type { BoardInput, PairsInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import { boardToSearch, type Journey } from "./journey.js";
import { plainDistance } from "./plain.js";
import { SharedSearch } from "./shared-search.js";
import { sparseDistances } from "./sparse/sparse-pairs.js";

const MAX_PAIRS = 100_000;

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

/** The journeys on one board that still need a search, with their places among the answers. */
interface Waiting {
  readonly journeys: Journey[];
  readonly places: number[];
}

/** Collects pairs and answers them together, as often as is wanted. */
export class PairBatch {
  private readonly terrainFrom: (first?: End) => Terrain;
  private readonly searches = new Map<Board, SharedSearch>();
  private readonly waiting = new Map<AnyBoard, Waiting>();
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
    if (isPlain(board)) {
      this.answers.push(plainDistance(board, from, to));
      return;
    }
    const waiting = this.waiting.get(board) ?? { journeys: [], places: [] };
    this.waiting.set(board, waiting);
    waiting.journeys.push({ board, from, to });
    waiting.places.push(this.answers.length);
    this.answers.push(null);
  }

  /** The fewest moves for each pair that was added since the last call. */
  takeAnswers(): (number | null)[] {
    const { answers } = this;
    for (const [board, { journeys, places }] of this.waiting) {
      this.search(board, journeys).forEach((distance, i) => {
        answers[places[i]] = distance;
      });
    }
    this.waiting.clear();
    this.answers = [];
    return answers;
  }

  private search(board: AnyBoard, journeys: readonly Journey[]): (number | null)[] {
    const searched = boardToSearch(board, this.limits);
    if (!searched) return sparseDistances(board, journeys, this.limits.monitor);
    const search = this.searches.get(searched) ?? new SharedSearch(searched, this.limits);
    this.searches.set(searched, search);
    return search.distances(journeys);
  }
}
