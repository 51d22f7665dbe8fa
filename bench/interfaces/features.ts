// The table of features. The page's limits keep some large inputs to a side of 100.
import { createHash } from "node:crypto";
import { squareName } from "../../dist/core/boards.js";
import * as library from "../../dist/core/index.js";
import { counted, numeral } from "../../dist/core/messages.js";
import { type Draw, IMPORT_TOUR, type Pair } from "./draw.js";
import type { Feature, Reply } from "./feature.js";
import { addressOf, flagsOf, json, jsonLines, lines, same } from "./notation.js";

const GRADED = "· Medium";

const pairOf = ({ x, y }: library.Point): Pair => [x, y];
const digest = (file: Buffer): string => createHash("sha1").update(file).digest("hex");
const cluesOf = (clues: readonly Reply[]) =>
  clues.map(({ step, square }) => ({ step, square: pairOf(square) }));
const routeOf = ({ start, formula }: Reply) => ({ start: pairOf(start), formula });
const routeIn = ({ start, formula }: Reply) => ({ start, formula });
const namesAlong = (tour: library.Tour): string[] => [...tour.squares()].map(squareName);
const turnsOf = (tour: library.Tour): string => counted(tour.stats().turns, "turn");

/** The first squares of a random tour. */
function opening(draw: Draw, width: number, length: number): Pair[] {
  return [...draw.tour(width).squares()].slice(0, length).map(pairOf);
}

function journey(draw: Draw, width: number, holes: number, targets = 1) {
  const board = draw.board(width, holes);
  const [from, ...rest] = draw.squares(board, 1 + targets);
  return targets > 1 ? { board, from, targets: rest } : { board, from, to: rest[0] };
}

function finding(request: (draw: Draw) => object, isOnPage = true): Feature {
  const page: Feature["page"] = {
    address: ({ magic, ...input }) => addressOf("tour", { ...input, magicSums: magic }),
    press: ["Find a tour"],
    shows: (route, { board }) => turnsOf(library.loadTour({ board, ...route })),
  };
  return {
    draw: (draw) => ({ ...request(draw), seed: draw.seed() }),
    library(input) {
      const result = library.findTour(input);
      return result.outcome === "FOUND" ? routeOf(result.tour) : undefined;
    },
    isKept: true,
    command: {
      name: "tour",
      args: (input) => flagsOf({ ...input, format: "json" }),
      read: (output) => routeIn(json(output)),
    },
    api: {
      query: `mutation ($input: TourJobInput!) {
        submitTourJob(input: $input, waitSeconds: 30) { tour { start { x y } formula } }
      }`,
      variables: (input) => ({ input }),
      read: ({ tour }) => routeOf(tour),
    },
    page: isOnPage ? page : undefined,
  };
}

function downloading(format: library.FileFormat, largeSide: number): Feature {
  return {
    async draw(draw) {
      const [size, seed] = [draw.pick(8, largeSide), draw.seed()];
      const tour = draw.tour(size, seed);
      return { size, seed, id: await draw.store(tour), file: JSON.parse(tour.json()) };
    },
    library: ({ file }) => digest(Buffer.concat([...library.loadTour(file).chunks(format)])),
    command: {
      name: "tour",
      args: ({ size, seed }) => flagsOf({ size, seed, format: format.toLowerCase() }),
      read: digest,
    },
    download: {
      query: `query ($id: ID!) { tour(id: $id) { downloadUrl(format: ${format}) } }`,
      path: ({ downloadUrl }) => downloadUrl,
      read: digest,
    },
    page: { address: ({ id }) => addressOf("tour", { tour: id }), press: [format] },
  };
}

const formulasInExport = (file: Buffer): string[] =>
  jsonLines(file)
    .flatMap(({ type, formula }) => (type === "tour" ? [formula] : []))
    .sort();

export const FEATURES: Readonly<Record<string, Feature>> = {
  distance: {
    draw: (draw) => journey(draw, draw.pick(8, 1000), draw.pick(0, 5000)),
    library: (input) => library.minMoves(input) ?? undefined,
    command: {
      name: "moves",
      args: ({ board, from, to }) => [`${from}`, `${to}`, ...flagsOf({ board })],
      read: json,
    },
    api: {
      query: `query ($board: BoardInput, $from: SquareInput!, $to: SquareInput!) {
        minMoves(board: $board, from: $from, to: $to)
      }`,
      read: same,
    },
  },

  pairs: {
    draw(draw) {
      const board = draw.board(draw.pick(8, 1000));
      const pair = () => ({ from: draw.square(board), to: draw.square(board) });
      return { board, pairs: Array.from({ length: draw.pick(10, 10_000) }, pair) };
    },
    library: library.minMovesForPairs,
    command: {
      name: "moves",
      args: ({ board }) => flagsOf({ board }),
      stdin: ({ pairs }) => pairs.map(({ from, to }: Reply) => `${from} ${to}\n`).join(""),
      read: jsonLines,
    },
    api: {
      query: `query ($board: BoardInput, $pairs: [SquarePair!]!) {
        minMovesForPairs(board: $board, pairs: $pairs)
      }`,
      read: same,
    },
  },

  path: {
    draw: (draw) => journey(draw, draw.pick(8, 100), draw.pick(0, 500)),
    library: (input) => library.shortestPath(input)?.squares.map(squareName),
    command: {
      name: "path",
      args: ({ board, from, to }) => [`${from}`, `${to}`, ...flagsOf({ board })],
      read: (output) => lines(output)[0].split(" "),
    },
    api: {
      query: `query ($board: BoardInput, $from: SquareInput!, $to: SquareInput!) {
        shortestPath(board: $board, from: $from, to: $to) { squares { name } }
      }`,
      read: ({ squares }) => squares.map(({ name }: Reply) => name),
    },
    page: {
      address: ({ board, from, to }) => addressOf("distance", { board, start: [from], end: [to] }),
      shows: (names) => `${counted(names.length - 1, "move")} from ${names[0]} to ${names.at(-1)}`,
    },
  },

  visit: {
    draw: (draw) => journey(draw, draw.pick(8, 100), draw.pick(0, 500), draw.pick(3, 16)),
    library: (input) => library.shortestVisit(input)?.moves,
    command: {
      name: "path",
      args: ({ board, from, targets }) => [`${from}`, ...flagsOf({ board, via: targets })],
      read: (output) => lines(output)[0].split(" ").length - 1,
    },
    api: {
      query: `query ($board: BoardInput, $from: SquareInput!, $targets: [SquareInput!]!) {
        shortestVisit(board: $board, from: $from, targets: $targets) { moves squares { name } }
      }`,
      read: ({ moves }) => moves,
    },
    page: {
      address: ({ board, from, targets: [end, ...also] }) =>
        addressOf("distance", { board, start: [from], end: [end], also }),
      shows: (moves) => `${counted(moves, "move")} from`,
    },
  },

  map: {
    draw(draw) {
      const board = draw.board(draw.pick(8, 100), draw.pick(0, 500));
      return { board, from: draw.square(board) };
    },
    library: library.distanceMap,
    command: {
      name: "map",
      args: ({ board, from }) => [`${from}`, "--json", ...flagsOf({ board })],
      read: (output) => json(output).moves,
    },
    api: {
      query: `query ($board: BoardInput, $from: SquareInput!) {
        distanceMap(board: $board, from: $from)
      }`,
      read: same,
    },
    // The numbers are on a canvas, where they cannot be read.
    page: {
      address: ({ board, from }) => addressOf("distance", { board, start: [from] }),
      shows: (_, { from: [x, y] }) => `Fewest moves from ${squareName({ x, y })}`,
    },
  },

  tour: finding((draw) => ({ board: draw.board(draw.pick(8, 1_000_000)), closed: true })),
  holes: finding((draw) => ({ board: draw.board(draw.pick(8, 200), draw.pick(2, 200)) })),
  piece: finding((draw) => ({ board: { ...draw.board(draw.pick(10, 1000)), piece: "zebra" } })),
  // The page takes clues only as a puzzle.
  clues: finding((draw) => {
    const tour = draw.tour(draw.pick(8, 16));
    const clues = [...tour.squares()].map((square, i) => ({ step: i + 1, square }));
    return { board: tour.size, clues: cluesOf(clues.filter(({ step }) => step % 4 === 1)) };
  }, false),
  magic: finding((draw) => ({ board: draw.board(draw.pick(8, 24)), magic: true })),

  "every-tour": {
    draw(draw) {
      const width = draw.pick(6, 30);
      return { board: draw.board(width), prefix: opening(draw, width, 3), nth: draw.pick(10, 100) };
    },
    library({ nth, ...input }) {
      const routes: object[] = [];
      for (const result of library.searchTours({ ...input, timeLimitSeconds: 0.1 }))
        if (result?.outcome === "FOUND" && routes.push(routeOf(result.tour)) === nth) return routes;
      return undefined;
    },
    command: {
      name: "tour",
      args: ({ nth, ...input }) => flagsOf({ ...input, all: true, limit: nth, format: "json" }),
      read: (output) => jsonLines(output).map(routeIn),
    },
    api: {
      query: `query ($input: AllToursInput!, $first: Int) {
        allTours(input: $input, first: $first) { nodes { start { x y } formula } }
      }`,
      variables: ({ nth, ...input }) => ({ input, first: nth }),
      read: ({ nodes }) => nodes.map(routeOf),
    },
    page: {
      address: ({ prefix, ...input }) => addressOf("tour", { ...input, played: prefix }),
      shows(routes, { board }) {
        const { start, end } = library.loadTour({ board, ...routes.at(-1) });
        return `From ${start.name} to ${end.name}, in the order`;
      },
    },
  },

  "next-moves": {
    draw(draw) {
      const width = draw.pick(8, 60);
      return { board: draw.board(width), prefix: opening(draw, width, 2 * width) };
    },
    library(input) {
      const outcomes = library.nextMoves(input).map(({ outcome }) => outcome);
      return outcomes.includes("UNDECIDED") ? undefined : outcomes;
    },
    command: {
      name: "next",
      args: flagsOf,
      read: (output) => lines(output).map((line) => line.split(" ")[1]),
    },
    api: {
      query: `query ($input: NextMovesInput!) {
        nextMoves(input: $input) { square { name } outcome }
      }`,
      variables: (input) => ({ input }),
      read: (moves) => moves.map(({ outcome }: Reply) => outcome),
    },
    page: {
      address: ({ board, prefix }) => addressOf("play", { board, played: prefix, safe: true }),
      shows: (outcomes) =>
        `Safe moves: ${outcomes.filter((each: string) => each === "FOUND").length} of ${outcomes.length}.`,
    },
  },

  count: {
    draw: (draw) => ({ board: draw.board(6, 4, draw.pick(5, 8)), closed: draw.pick(false, true) }),
    library(input) {
      const result = library.countTours(input);
      return result.outcome === "COUNTED" && result.undirected ? `${result.undirected}` : undefined;
    },
    isKept: true,
    command: { name: "count", args: flagsOf, read: (output) => lines(output)[0] },
    api: {
      query: `mutation ($input: CountJobInput!) {
        submitCountJob(input: $input, waitSeconds: 30) { count { undirected } }
      }`,
      variables: (input) => ({ input }),
      read: ({ count }) => count.undirected,
    },
    page: {
      address: (input) => addressOf("tour", input),
      press: ["Count tours"],
      shows: (count, { closed }) => counted(BigInt(count), closed ? "closed tour" : "tour"),
    },
  },

  "make-puzzle": {
    draw: (draw) => ({ board: draw.board(draw.pick(6, 16)), seed: draw.seed() }),
    library(input) {
      const result = library.makePuzzle(input);
      return result.outcome === "FOUND" ? cluesOf(result.puzzle.clues) : undefined;
    },
    isKept: true,
    command: {
      name: "puzzle",
      args: (input) => flagsOf({ ...input, format: "json" }),
      read: (output) => json(output).clues,
    },
    api: {
      query: `mutation ($input: PuzzleJobInput!) {
        submitPuzzleJob(input: $input, waitSeconds: 30) { puzzle { clues { step square { x y } } } }
      }`,
      variables: (input) => ({ input }),
      read: ({ puzzle }) => cluesOf(puzzle.clues),
    },
    page: {
      // Two clues that clash are judged at once, and set the size of the next puzzle.
      address: ({ board }) => addressOf("puzzle", { board, given: "a1.1-a2.2" }),
      press: ["New puzzle"],
      shows: (given) => addressOf("", { given }).split("?")[1],
      settles: GRADED,
    },
  },

  "solve-puzzle": {
    draw: (draw) =>
      library.makePuzzle({ board: draw.board(draw.pick(6, 16)), seed: draw.seed() }).puzzle,
    library: ({ text }) => namesAlong(library.solvePuzzle({ text }).solution),
    command: {
      name: "solve",
      args: () => ["--json"],
      stdin: ({ text }) => text,
      read: (output) => json(output).solution,
    },
    api: {
      query: `query ($text: String) {
        solvePuzzle(input: {text: $text}) { solution { squares { name } } }
      }`,
      variables: ({ text }) => ({ text }),
      read: ({ solution }) => solution.squares.map(({ name }: Reply) => name),
    },
    // It keeps the solution to itself, and names the difficulty once it has found it.
    page: {
      address: ({ board, clues }) => addressOf("puzzle", { board, given: cluesOf(clues) }),
      shows: () => GRADED,
    },
  },

  trace: {
    draw(draw) {
      const board = draw.board(draw.pick(8, 60));
      return { board, method: "WARNSDORFF", start: draw.square(board) };
    },
    library(input) {
      const names = [...library.traceSearch(input)].map(({ to }) => to.name);
      return names.length === input.board.width ** 2 - 1 ? names : undefined;
    },
    command: {
      name: "trace",
      args: ({ board, start }) => flagsOf({ board, start: [start], method: "warnsdorff" }),
      read: (output) => lines(output).map((line) => line.split(" ")[2]),
    },
    api: {
      query: `query ($input: TraceInput!) {
        traceSearch(input: $input, first: 3600) { events { kind from { name } to { name } depth } }
      }`,
      variables: (input) => ({ input }),
      read: ({ events }) => events.map(({ to }: Reply) => to.name),
    },
    page: {
      address: (input) =>
        addressOf("learn", { ...input, start: [input.start], at: input.board.width ** 2 - 1 }),
      shows: (names) => `Choices from ${names.at(-2)}${names.at(-1)}`,
    },
  },

  check: {
    draw: (draw) => ({ text: draw.tour(draw.pick(8, 100)).text() }),
    library: (input) => library.checkTour(input).stats?.turns,
    command: {
      name: "check",
      args: () => ["--json"],
      stdin: ({ text }) => text,
      read: (output) => json(output).stats.turns,
    },
    api: {
      query: "query ($text: String!) { checkTour(input: {text: $text}) { valid stats { turns } } }",
      read: ({ stats }) => stats.turns,
    },
    page: {
      address: (input) => addressOf("import", input),
      shows: (turns) => counted(turns, "turn"),
    },
  },

  "download-csv": downloading("CSV", 1000),
  "download-png": downloading("PNG", 1_000_000),

  // The library has no store, so it is timed on the part that it has: reading or writing the tours.
  store: {
    draw: (draw) => ({ text: draw.tour(draw.pick(8, 100)).text() }),
    library: ({ text }) => routeOf(library.loadTour(text)),
    isKept: true,
    api: { query: IMPORT_TOUR, read: routeOf },
    page: {
      address: (input) => addressOf("import", input),
      press: ["Add to the gallery"],
      shows: ({ formula }) => `verified and kept in ${counted(formula.length, "byte")}`,
    },
  },

  save: {
    async draw(draw) {
      const tour = draw.tour(8);
      const note = `${tour.formula} `.repeat(draw.pick(1, 25));
      return { tour, id: await draw.store(tour), name: `Tour ${draw.seed()}`, note };
    },
    library: ({ tour }) => routeOf(tour),
    api: {
      query: `mutation ($id: ID!, $name: String!, $note: String) {
        saveTour(tourId: $id, collection: "Saved", name: $name, note: $note) {
          tour { start { x y } formula }
        }
      }`,
      variables: ({ id, name, note }) => ({ id, name, note }),
      read: ({ tour }) => routeOf(tour),
    },
  },

  browse: {
    draw: async (draw) => ({ tours: await draw.shelf() }),
    library: ({ tours }) => tours.slice(0, 100).map(routeOf),
    readsShelf: true,
    api: {
      query: "{ tours(first: 100) { totalCount nodes { start { x y } formula stats { turns } } } }",
      variables: () => ({}),
      read: ({ nodes }) => nodes.map(routeOf),
    },
    page: {
      address: () => "#/gallery",
      shows: (_, { tours }) => `1–12 of ${numeral(tours.length)}`,
    },
  },

  export: {
    draw: async (draw) => ({ tours: await draw.shelf() }),
    library: ({ tours }) => tours.map((tour: Reply) => JSON.parse(tour.json()).formula).sort(),
    readsShelf: true,
    command: { name: "export", args: () => ["--url"], read: formulasInExport },
    download: { query: "{ exportUrl }", path: same, read: formulasInExport },
    page: { address: () => "#/gallery", press: ["Usage…", "Download everything"] },
  },
};
