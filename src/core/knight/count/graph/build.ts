/**
 * Makes a graph whose loops are the tours that are to be counted. Besides a vertex for each orbit
 * of squares it has two kinds of its own:
 *
 * - A *link* has two edges, so every loop takes both. One sits on each move that is required, and
 *   links join the ends of a path into a loop.
 * - A *hub* stands for an end that is free. It has an edge to each square that may be that end.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { isDark, type Square } from "../../board/square.js";
import type { Transform } from "../../board/transforms.js";
import type { Move } from "../../proofs/symmetry.js";
import type { MemoryBudget } from "../memory-budget.js";
import type { Work } from "../work.js";
import { edgeLists, type Graph, type Join, NO_VERTEX } from "./graph.js";
import { Orbits } from "./orbits.js";
import { chooseOrder, type Order, STRIDE } from "./order.js";

export interface Recipe {
  readonly board: Board;
  /** The transforms that map each tour onto itself. If one generates them, these are its powers. */
  readonly group: readonly Transform[];
  /** Whether the transform shifts a loop along itself. Its copies then have to make one loop. */
  readonly isShifted: boolean;
  /** The fixed ends, and then the hubs, are linked in a chain. A loop has neither. */
  readonly ends: readonly Square[];
  /** For each hub, the squares that it has an edge to. With no symmetry, those of one colour. */
  readonly hubs: readonly ((square: Square) => boolean)[];
  /** Moves that every tour makes. None joins two squares of one orbit. */
  readonly required: readonly Move[];
}

/** What one image of a required move takes in `landingsOf`. */
const LANDING = { work: 16, bytes: 200 };

/** Null if the frontier would be too wide. */
export function* buildGraph(recipe: Recipe, budget: MemoryBudget): Work<Graph | null> {
  const { board, group, hubs, isShifted } = recipe;
  yield area(board) / 4;
  const orbits = new Orbits(board, group, budget);
  const ends = recipe.ends.map((square) => orbits.lowest(indexOfSquare(board, square)));
  const order = yield* chooseOrder(orbits, ends, budget);
  if (!order) return null;
  const { squares } = order;
  budget.spend(LANDING.bytes * group.length * recipe.required.length);
  const required = yield* landingsOf(recipe.required, orbits);

  // The chain's links come first and its hubs last. A move's link comes just before the move.
  const vertexOf = budget.integers(area(board)).fill(NO_VERTEX);
  let size = Math.max(0, ends.length + hubs.length - 1);
  for (const square of squares) {
    if (required.has(square)) {
      orbits.forEachMove(square, (landing) => {
        const isLater = vertexOf[orbits.lowest(landing)] === NO_VERTEX;
        if (isLater && required.get(square)?.has(landing)) size++;
      });
    }
    vertexOf[square] = size++;
  }
  const hubVertices = hubs.map(() => size++);
  const chain = [...ends.map((square) => vertexOf[square]), ...hubVertices];

  function* listEdges(join: Join): Work<void> {
    for (let link = 0; link < chain.length - 1; link++) {
      join(link, chain[link]);
      join(link, chain[link + 1]);
    }
    for (const [turn, square] of squares.entries()) {
      if (turn % STRIDE === 0) yield 4 * Math.min(STRIDE, squares.length - turn);
      const from = vertexOf[square];
      let link = from;
      orbits.forEachMove(square, (landing) => {
        const to = vertexOf[orbits.lowest(landing)];
        if (to <= from) return;
        const isOdd = isShifted && orbits.placeOf(landing) % 2 === 1;
        if (!required.get(square)?.has(landing)) return join(from, to, isOdd);
        join(--link, from);
        join(link, to, isOdd);
      });
      for (const [hub, mayEnd] of hubs.entries()) {
        if (mayEnd(squareOfIndex(board, square))) join(from, hubVertices[hub]);
      }
    }
  }

  const lists = yield* edgeLists(size, listEdges, budget);
  const mirror =
    group.length > 1 ? null : mirrorOf(board, order, vertexOf, hubVertices, budget.integers(size));
  return { ...lists, isOdd: isShifted, mirror };
}

/** For each square, where the moves and all their images lead from it. */
function* landingsOf(moves: readonly Move[], orbits: Orbits): Work<Map<number, Set<number>>> {
  const landings = new Map<number, Set<number>>();
  for (const move of moves) {
    yield LANDING.work * orbits.group.length;
    for (const place of orbits.group.keys()) {
      const [a, b] = move.map((square) => orbits.image(place, indexOfSquare(orbits.board, square)));
      landings.set(a, (landings.get(a) ?? new Set<number>()).add(b));
      landings.set(b, (landings.get(b) ?? new Set<number>()).add(a));
    }
  }
  return landings;
}

function mirrorOf(
  board: Board,
  { squares, mirror }: Order,
  vertexOf: Int32Array,
  hubs: readonly number[],
  images: Int32Array,
): Int32Array | null {
  const swapsColours = isDark(squareOfIndex(board, 0)) !== isDark(squareOfIndex(board, mirror(0)));
  if (swapsColours && hubs.length === 1) return null;
  images.fill(NO_VERTEX);
  for (const square of squares) images[vertexOf[square]] = vertexOf[mirror(square)];
  for (const [index, hub] of hubs.entries()) images[hub] = swapsColours ? hubs[1 - index] : hub;
  return images;
}
