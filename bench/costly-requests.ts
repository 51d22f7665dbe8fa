// For each field, the requests that cost most within the default limits. Each has as many aliases
// as a document may hold, mutations aside, so that the limits decide how many are answered.
import { readFileSync } from "node:fs";
import type { connect } from "../test/support/client.js";

export interface CostlyRequest {
  readonly query: string;
  readonly variables?: object;
  readonly operationName?: string;
  /** The account that sends it, if not "main". */
  readonly account?: string;
  /** How many are sent at once, each on a connection of its own. */
  readonly copies?: number;
}

/** A way to make each request, by name. */
export type CostlyRequests = Record<string, () => CostlyRequest>;

const MOST_FIELDS = 9990;
/** Mutations run one after another, so more than 200 would only take longer. */
const PER_MUTATION = 50;

/** `fields` is how many fields one alias takes, with those that it selects. */
export function aliases(field: (index: number) => string, fields = 1): string {
  return Array.from(
    { length: Math.floor(MOST_FIELDS / fields) },
    (_, i) => `a${i}:${field(i)}`,
  ).join(" ");
}

/** A square array of pairs of neighbouring holes, so that the colours stay in balance. */
function dominoes(side: number, gap: number): number[][] {
  return Array.from({ length: side * side }, (_, i) =>
    [0, 1].map((dx) => [gap * (1 + (i % side)) + dx, gap * (1 + Math.floor(i / side))]),
  ).flat();
}

/** Stores what the requests need. Those in `stored` reach the database. */
export async function costlyRequests(
  api: ReturnType<typeof connect>,
  url: string,
): Promise<Record<"computed" | "stored", CostlyRequests>> {
  const found = "id tour { id json: downloadUrl(format: JSON) squares(limit: 250000) { name } }";
  // Too many holes for lending, so the formula spells out every move.
  const pitted = { width: 2000, blocked: dominoes(46, 40) };
  const holey = await api.submit({ board: pitted }, found, 30);
  const plain = await api.submit(
    { board: { width: 2000 } },
    "tour { json: downloadUrl(format: JSON) }",
    30,
  );
  const filled = await api.submit({ board: { width: 50 } }, "tour { text }", 30);
  const download = await (await fetch(url + plain.tour.json)).text();
  const tangled = readFileSync(
    new URL("../test/reference/overlapping-tour.json", import.meta.url),
    "utf8",
  );
  const overlapping = await api.get(
    "mutation ($text: String!) { importTour(input: {text: $text}) { id } }",
    { text: tangled },
  );
  const prefix = holey.tour.squares.map(({ name }: { name: string }) => name);
  const played = await api.submit({ board: pitted, prefix });
  await api.cancel(played.id);

  const listed = { width: 2000, blocked: Array(2_600_000).fill([3, 3]) };
  const drawn = { diagram: `#${".".repeat(1999)}\n`.repeat(2000) };
  const sparse = { diagram: `${".".repeat(2000)}${"\n".repeat(1999)}.`, freeSymbols: "." };
  const huge = { width: 31_000_000, blocked: dominoes(22, 7) };
  const note = Array.from({ length: 500 }, (_, i) => (1296 + 89 * i).toString(36)).join(" ");
  const save = (index: number): string =>
    `saveTour(tourId: "${holey.tour.id}", collection: "c", name: "${index}", note: $t, replace: true) { id }`;
  await api.request(`mutation ($t: String!) { ${aliases(save, 100)} }`, { t: note });
  const mostlyHoles = await api.submit({ board: sparse }, "id", 30);
  const counted = await api.get(
    "mutation { submitCountJob(input: {board: {width: 3, height: 20}, byStart: true}, waitSeconds: 30) { id } }",
  );
  const onBoard = (board: object, field: string, fields = 1, type = "query"): CostlyRequest => ({
    query: `${type} ($b: BoardInput) { ${aliases(() => field, fields)} }`,
    variables: { b: board },
  });
  const onTour = (
    { id }: { id: string },
    field: (index: number) => string,
    fields = 1,
  ): CostlyRequest => ({
    query: `{ tour(id: "${id}") { ${aliases(field, fields)} } }`,
  });
  const onJob = ({ id }: { id: string }, field: string, fields: number): CostlyRequest => ({
    query: `{ job(id: "${id}") { ... on TourJob { ${aliases(() => field, fields)} } } }`,
  });
  const onText = (type: string, field: string, text: string, fields = 2): CostlyRequest => ({
    query: `${type} ($t: String!) { ${aliases(() => field, fields)} }`,
    variables: { t: text },
  });
  const log = "tried 7 moves from a1 in 5 ms\n".repeat(520_000);
  const journey = 'board: $b, from: "b1", to: [2000, 2000]';
  const far = "board: {width: 1000000000}, from: [1, 1], to: [999999999, 3]";
  const pair = { from: [2, 1], to: [2000, 2000] };

  const computed: CostlyRequests = {
    "minMoves, plain": () => ({ query: `{ ${aliases(() => `minMoves(${far})`)} }` }),
    "minMoves, a list of 2,600,000 holes": () => onBoard(listed, `minMoves(${journey})`),
    "minMoves, a literal of 990,000 holes": () => ({
      query: `{ minMoves(board: {blocked: [${'"c3" '.repeat(990_000)}]}, from: "a1", to: "h8") }`,
    }),
    "minMoves, such a literal in an operation that is not run": () => ({
      query: `query a { __typename } query b($s: SquareInput!) { minMoves(board: {blocked: [$s ${'"c3" '.repeat(990_000)}]}, from: "a1", to: "h8") }`,
      operationName: "a",
    }),
    "minMoves, 40,000 variables": () => {
      const names = Array.from({ length: 40_000 }, (_, i) => `$v${i}`);
      return {
        query: `query (${names.map((name) => `${name}: SquareInput = "c3"`)}) { minMoves(board: {blocked: [${names}]}, from: "a1", to: "h8") }`,
      };
    },
    "minMoves, a 2000×2000 diagram": () => onBoard(drawn, `minMoves(${journey})`),
    "minMoves, a huge board with holes": () =>
      onBoard(huge, "minMoves(board: $b, from: [1, 1], to: [30000000, 29000000])"),
    "minMoves, a position": () =>
      onBoard(
        { fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", avoidAttacksBy: "BLACK" },
        'minMoves(board: $b, from: "b1", to: "e4")',
      ),
    minMovesForPairs: () => ({
      query: `query ($p: [SquarePair!]!) { ${aliases(() => "minMovesForPairs(board: {width: 2000}, pairs: $p)")} }`,
      variables: { p: Array(100_000).fill(pair) },
    }),
    "shortestPath, plain": () => ({
      query: `{ ${aliases(() => `shortestPath(${far}) { moves }`, 2)} }`,
    }),
    "shortestPath, nearly all holes": () =>
      onBoard(sparse, 'shortestPath(board: $b, from: "a2000", to: "a2000") { count }', 2),
    "shortestPath.squares": () => ({
      query: `{ shortestPath(${far}) { ${aliases(() => "squares(limit: 250000) { x y name }", 4)} } }`,
    }),
    "shortestPath.count": () => ({
      query: `{ shortestPath(board: {width: 1000}, from: "a1", to: [1000, 700]) { ${aliases(() => "count")} } }`,
    }),
    "shortestPath.all": () => ({
      query: `{ shortestPath(board: {width: 99}, from: "a1", to: [99, 70]) { ${aliases(() => "all(limit: 4000) { x y name }", 4)} } }`,
    }),
    "shortestVisit, 20 targets": () => ({
      query: `query ($t: [SquareInput!]!) { ${aliases(() => 'shortestVisit(board: {width: 1000}, from: "a1", targets: $t) { moves }', 2)} }`,
      variables: {
        t: Array.from({ length: 20 }, (_, i) => [50 * i + 9, ((i * i * 37) % 1000) + 1]),
      },
    }),
    "shortestVisit, 20 targets in a position": () => ({
      query: `query ($t: [SquareInput!]!) { ${aliases(() => 'shortestVisit(board: {fen: "8/pppppppp/8/pppppppp/8/pppp4/8/8"}, from: "a1", targets: $t) { moves }', 2)} }`,
      variables: { t: Array.from({ length: 20 }, (_, i) => [(i % 8) + 1, 7 - 2 * (i >> 3)]) },
    }),
    "shortestVisit.squares, 1,000 long legs": () => ({
      query: `query ($t: [SquareInput!]!) { ${aliases(() => 'shortestVisit(board: {infinite: true}, from: "a1", targets: $t, inOrder: true) { order { x } squares { x } }', 5)} }`,
      variables: {
        t: Array.from({ length: 1000 }, (_, i) => [
          (i * 618_033_989) % 1e9,
          (i * i * 414_213_562) % 1e9,
        ]),
      },
    }),
    distanceMap: () => onBoard({ width: 1, height: 250_000 }, 'distanceMap(board: $b, from: "a1")'),
    "distanceMap, a huge board with holes": () =>
      onBoard(
        huge,
        'distanceMap(board: $b, from: "a1", window: {x: 1, y: 1, width: 99, height: 99})',
      ),
    "nextMoves, every start": () =>
      onBoard({ width: 57 }, "nextMoves(input: {board: $b}) { outcome square { name } }", 4),
    "nextMoves, a 2000×2000 diagram": () =>
      onBoard(drawn, 'nextMoves(input: {board: $b, prefix: ["e4"]}) { outcome }', 2),
    allTours: () =>
      onBoard(
        { width: 50 },
        "allTours(input: {board: $b}, first: 100) { edges { cursor node { text stats { turns } squares { x } } } }",
        9,
      ),
    "allTours, a long cursor": () => ({
      query: `{ allTours(input: {board: {width: 1000}}, first: 0) { pageInfo { ${aliases(() => "endCursor")} } } }`,
    }),
    "solvePuzzle, an empty 50×50 grid": () =>
      onText(
        "query",
        "solvePuzzle(input: {text: $t}) { solution { text } hint { reason } clues { step } }",
        `${". ".repeat(50)}\n`.repeat(50),
        7,
      ),
    "solvePuzzle, a clue on every square": () =>
      onText(
        "query",
        "solvePuzzle(input: {text: $t}) { clues { step square { name } } }",
        filled.tour.text,
        5,
      ),
    "traceSearch, full pages": () =>
      onBoard(
        { width: 100 },
        'traceSearch(input: {board: $b, method: WARNSDORFF, start: "a1"}, first: 10000) { events { kind from { name } to { name } depth choices { square { x y name } onwardMoves } } }',
        14,
      ),
    "traceSearch, summaries": () => ({
      query: `{ ${aliases(() => 'traceSearch(input: {board: {width: 12}, method: BACKTRACKING, start: "e4"}, first: 0) { summary { diagnosis { message } } }', 4)} }`,
    }),
    "checkTour, a download": () =>
      onText("query", "checkTour(input: {text: $t}) { valid }", download),
    "checkTour, 16 MB": () =>
      onText(
        "query",
        "checkTour(input: {text: $t}) { valid }",
        `${log}\n3 6 9 12\n8 11 2 5\n1 4 7 10`,
      ),
    "TourCheck.stats": () =>
      onText("query", "checkTour(input: {text: $t}) { stats { crossings } }", tangled, 3),
    limits: () => ({ query: `{ ${aliases(() => "limits { description }", 2)} }` }),
  };
  const stored: CostlyRequests = {
    importTour: () => onText("mutation", "importTour(input: {text: $t}) { id }", download),
    submitTourJob: () =>
      onBoard(
        drawn,
        "submitTourJob(input: {board: $b, timeLimitSeconds: 0.01}) { id }",
        PER_MUTATION,
        "mutation",
      ),
    "submitTourJob, a huge board with holes": () =>
      onBoard(
        huge,
        "submitTourJob(input: {board: $b, timeLimitSeconds: 0.01}) { id }",
        PER_MUTATION,
        "mutation",
      ),
    submitCountJob: () =>
      onBoard(
        listed,
        "submitCountJob(input: {board: $b, timeLimitSeconds: 0.01}) { id }",
        PER_MUTATION,
        "mutation",
      ),
    cancelJob: () => ({
      query: `mutation { ${aliases(() => `cancelJob(id: "${played.id}") { id }`, PER_MUTATION)} }`,
    }),
    deleteTour: () => ({
      query: `mutation { ${aliases(() => `deleteTour(id: "${played.id}")`, PER_MUTATION)} }`,
    }),
    saveTour: () => ({
      query: `mutation ($t: String!) { ${aliases(save, PER_MUTATION)} }`,
      variables: { t: note },
    }),
    updateCollection: () =>
      onText("mutation", 'updateCollection(name: "c", description: $t) { id }', note, PER_MUTATION),
    "removeEntry and deleteCollection": () => ({
      query: `mutation { ${aliases((i) => (i % 2 ? 'removeEntry(collection: "c", name: "none")' : 'deleteCollection(name: "none")'), PER_MUTATION)} }`,
    }),
    "Collection.entries": () => ({
      query: `query ($t: String!) { collection(name: "c") { ${aliases(() => "entries(search: $t, first: 100) { nodes { note } }", 3)} } }`,
      variables: { t: note.slice(0, 199) },
    }),
    "tours, by their board": () =>
      onBoard(drawn, "tours(filter: {board: $b}, first: 1) { totalCount }", 2),
    job: () => ({ query: `{ ${aliases(() => `job(id: "${played.id}") { id }`, 2)} }` }),
    "jobs and tours": () => ({
      query: `{ ${aliases((i) => `${i % 2 ? "jobs" : "tours"}(first: 1) { totalCount }`, 2)} }`,
    }),
    "CountJob.count": () => ({
      query: `{ job(id: "${counted.id}") { ... on CountJob { ${aliases(() => "count { byStart }", 2)} } } }`,
    }),
    "TourJob.prefix": () => onJob(played, "prefix(limit: 100) { name }", 2),
    "Board.id": () => onJob(mostlyHoles, "board { id }", 2),
    "Board.blocked": () => onJob(mostlyHoles, "board { blocked(limit: 20000) { name } }", 3),
    "Tour.squareAt": () => onTour(holey.tour, (i) => `squareAt(step: ${1 + 700 * i}) { name }`, 2),
    "Tour.stepAt": () => onTour(overlapping, (i) => `stepAt(square: [100, ${500 + i}])`),
    "Tour.squares": () => onTour(holey.tour, () => "squares(limit: 250000) { x y name }", 4),
    "Tour.grid": () =>
      onTour(overlapping, (i) => `grid(window: {x: 100, y: ${1 + i}, width: 1, height: 25})`),
    "Tour.text": () =>
      onTour(overlapping, () => "text(window: {x: 100, y: 1, width: 1, height: 250000})"),
    "Tour.stats": () => onTour(holey.tour, () => "stats { crossings }", 2),
    "Tour.entries": () => onTour(holey.tour, () => "entries(first: 100) { nodes { note } }", 3),
    "Tour.formula": () => onTour(holey.tour, () => "formula"),
    "Tour.downloadUrl": () => onTour(holey.tour, () => "downloadUrl(format: PNG)"),
  };
  return { computed, stored };
}
