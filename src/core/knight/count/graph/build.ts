/**
 * Lays the board's graph out for a sweep, so that its loops are the tours that are to be counted.
 * Each orbit of squares is one vertex, and a ghost stands for each end that is free.
 *
 * A sweep cannot be told to take an edge. But a *link*, a further vertex with only two edges, makes
 * every loop take both. So a link sits on each required move, and links join a path's ends.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../../board/board.js";
import type { Move } from "../../board/pivots.js";
import type { Square } from "../../board/square.js";
import { type Transform, transformSquare } from "../../board/transforms.js";
import { BoardGraph } from "../../board-graph.js";
import type { Monitor } from "../../monitor.js";
import { addLink } from "../../route/links.js";
import type { MemoryBudget } from "../memory-budget.js";
import { type Graph, LONG_GRAPH, NO_VERTEX } from "./graph.js";
import { Orbits } from "./orbits.js";
import { chooseOrder, type Order } from "./order.js";

export type SquareTest = (square: Square) => boolean;

export interface Recipe {
  readonly board: Board;
  /** The transforms that map each tour onto itself. If one generates them, these are its powers. */
  readonly group: readonly Transform[];
  /** Whether the transform shifts a loop along itself. Its copies then have to make one loop. */
  readonly isShifted: boolean;
  /** The fixed ends, and then the ghosts, are linked in a chain. A loop has neither. */
  readonly ends: readonly Square[];
  /** For each of at most two ghosts, the squares that it has an edge to. One alone takes two edges. */
  readonly ghosts: readonly SquareTest[];
  /** Moves that every tour makes. None joins two squares of one orbit. */
  readonly required: readonly Move[];
}

/** What a link's join takes, and what a vertex and an edge take in the layout and the graph. */
const BYTES = { link: 100, vertex: 9, edge: 17 };
const WORK_PER_REQUIRED_MOVE = 4;

/** May stop as "too wide" or "out of memory". */
export function buildGraph(recipe: Recipe, budget: MemoryBudget, monitor: Monitor): Graph {
  const { board, group, ghosts, isShifted } = recipe;
  monitor.charge(area(board) / 4);
  const orbits = new Orbits(board, group, budget);
  const { offsets } = orbits.moves;
  const ends = recipe.ends.map((square) => indexOfSquare(board, square));
  const order = chooseOrder(orbits, ends, budget, monitor);
  const chainLinks = Math.max(0, ends.length + ghosts.length - 1);
  const mostLinks = chainLinks + group.length * recipe.required.length;
  const mostVertices = order.squares.length + mostLinks;
  budget.spend(area(board) + BYTES.link * mostLinks + BYTES.vertex * mostVertices);
  const required = new Uint8Array(area(board));
  for (const move of recipe.required) {
    monitor.charge(WORK_PER_REQUIRED_MOVE * group.length);
    for (const transform of group) {
      const [from, to] = move.map((square) => transformSquare(transform, board, square));
      addLink(required, board, from, to);
    }
  }

  // The chain's links come first. A move's link comes just before its square, and makes the move.
  const squares = new Int32Array(mostVertices);
  const moves = new Uint8Array(mostVertices);
  const vertexAt = budget.integers(area(board)).fill(NO_VERTEX);
  const joins: [number, number][] = [];
  let size = chainLinks;
  let mostEdges = 2 * mostLinks + ghosts.length * mostVertices;
  for (const square of order.squares) {
    monitor.charge(2);
    const firstLink = size;
    let freeMoves = 0;
    orbits.forEachMove(square, (landing, move) => {
      if (vertexAt[landing] !== NO_VERTEX || orbits.lowest(landing) === square) return;
      mostEdges++;
      if (required[square] & (1 << move)) moves[size++] = 1 << move;
      else freeMoves |= 1 << move;
    });
    for (let link = firstLink; link < size; link++) joins.push([link, size]);
    for (const place of group.keys()) vertexAt[orbits.image(place, square)] = size;
    moves[size++] = freeMoves;
    squares.fill(square, firstLink, size);
  }
  const chain = [...ends.map((end) => vertexAt[end]), ...ghosts.map((_, ghost) => size + ghost)];
  for (let link = 0; link < chainLinks; link++) {
    joins.push([link, chain[link]], [link, chain[link + 1]]);
  }

  budget.spend(BYTES.edge * mostEdges);
  const oddEdges = new Uint8Array(mostEdges);
  const graph = new BoardGraph(board, {
    layout: { squares: squares.subarray(0, size), vertexAt, moves, offsets },
    ghosts,
    areGhostsLast: true,
    joins,
    monitor,
    onMove(edge, square, move) {
      if (isShifted) oddEdges[edge] = orbits.placeOf(square + offsets[move]) % 2;
    },
  });
  const mirror = group.length > 1 ? null : mirrorOf(graph, ghosts, order, vertexAt, budget);
  // Single steps seldom pass another end if the line runs across the board. Longer leaps pass many in
  // any line, and make the fewest different changes to a pairing if each side is in order of age.
  const sideOf = (vertex: number): number => {
    const isStep = board.piece.reach === 1 && vertex < size;
    if (isStep) return squares[vertex] - order.mirror(squares[vertex]);
    const image = mirror?.[vertex] ?? NO_VERTEX;
    return image === NO_VERTEX ? -1 : Math.sign(vertex - image);
  };
  const halfOf = (vertex: number): number =>
    vertex >= chainLinks && vertex < size ? (order.halfOf?.(squares[vertex]) ?? 0) : 0;
  const isUnbound = group.length === 1 && ends.length + recipe.required.length === 0;
  // A replay would have to trace the turns of each half, which costs more than it saves.
  const hasHalves =
    isUnbound && ghosts.length > 0 && size < LONG_GRAPH && isReversible(board, order, vertexAt);
  const halves = hasHalves ? { ghosts: chain, halfOf } : null;
  return { ...sortedEdges(graph, oddEdges, monitor), isOdd: isShifted, mirror, sideOf, halves };
}

/** Whether a half turn, alone or after the mirror, maps the free squares onto themselves. */
function isReversible(board: Board, { squares, mirror }: Order, vertexAt: Int32Array): boolean {
  const isFreeOpposite = (square: number): boolean =>
    vertexAt[area(board) - 1 - square] !== NO_VERTEX;
  return squares.every(isFreeOpposite) || squares.every((square) => isFreeOpposite(mirror(square)));
}

/** Rewrites the graph's lists of edges, in place, as a sweep reads them. */
function sortedEdges(
  graph: BoardGraph,
  oddEdges: Uint8Array,
  monitor: Monitor,
): Pick<Graph, "size" | "firstEdge" | "edges"> {
  for (let vertex = 0; vertex < graph.vertexCount; vertex++) {
    monitor.charge(4);
    const edges = graph.edgesAt(vertex);
    edges.forEach((edge, at) => {
      edges[at] = 2 * graph.across(edge, vertex) + oddEdges[edge];
    });
    edges.sort();
  }
  return { size: graph.vertexCount, firstEdge: graph.firstSlot, edges: graph.edgeIn };
}

function mirrorOf(
  graph: BoardGraph,
  ghosts: readonly SquareTest[],
  { squares, mirror }: Order,
  vertexAt: Int32Array,
  budget: MemoryBudget,
): Int32Array | null {
  const { board, vertexCount } = graph;
  const keepsEdges = (ghost: SquareTest, image: SquareTest): boolean =>
    squares.every(
      (square) =>
        vertexAt[mirror(square)] === NO_VERTEX ||
        ghost(squareOfIndex(board, square)) === image(squareOfIndex(board, mirror(square))),
    );
  // A mirror may keep the colours or swap them, and with long leaps it may do neither.
  const ghostImages = [ghosts, ghosts.toReversed()].find((images) =>
    ghosts.every((ghost, at) => keepsEdges(ghost, images[at])),
  );
  if (!ghostImages) return null;
  const images = budget.integers(vertexCount).fill(NO_VERTEX);
  for (const square of squares) images[vertexAt[square]] = vertexAt[mirror(square)];
  const firstGhost = graph.squares.length;
  for (const [at, image] of ghostImages.entries()) {
    images[firstGhost + at] = firstGhost + ghosts.indexOf(image);
  }
  return images;
}
