// What programs ask of a release. Each answer here is fixed by the docs or by the mathematics: none
// depends on which of several tours or routes a solver happens to find.

const FIRST_TOUR = "knightroute tour --size 4x3 --start a1 --strategy backtracking";
const ENDLESS = "knightroute tour -s 60 --strategy backtracking --start 30,30 --end 30,31";
const PUZZLE = ". . . 12\\n. . . .\\n1 . . .";

/** Lines of bash whose standard output and exit code are recorded. */
export const COMMANDS = [
  "knightroute moves a1 h8",
  "knightroute moves 0,0 -300,41 --infinite --json",
  "knightroute moves a1 b2 -s 3",
  "knightroute moves a1 b2 -s 3 --json",
  "knightroute moves a1 j9",
  "knightroute moves a1 h8 --fen 8/8/8/8/3p4/8/8/8 --avoid-attacks-by black",
  "printf 'ooo\\noxo\\nooo' | knightroute moves a1 c3 --diagram - --free-symbols o",
  "knightroute path a1 d4 --blocked b3",
  "knightroute path a1 d4 -b b3 --json",
  "knightroute path a1 h8 --count --json",
  FIRST_TOUR,
  `${FIRST_TOUR} --json`,
  `${FIRST_TOUR} --format moves`,
  `${FIRST_TOUR} --output tour.csv && cat tour.csv`,
  `${FIRST_TOUR} -o missing/tour.txt`,
  `ulimit -f 0; ${FIRST_TOUR} -o tour.txt`,
  "knightroute tour -c --prefix a1,b3 --seed 2 -f json | knightroute check --json",
  "knightroute tour --size 5 --closed --json",
  `${ENDLESS} --time-limit 0.01 --json`,
  "knightroute count --size 5",
  "knightroute count --size 5x6 --closed --directed",
  "knightroute count --size 5 --start a1 --end c3 --json",
  "knightroute count --size 8 --memory 1 --time-limit 5 --json",
  "echo a1 b3 b4 | knightroute check --size 8 --json",
  "echo hello | knightroute check -",
  "knightroute tour --no-such-option",
  "printf 'from,to\\na1 h8\\n1,1 2,3\\na1-d4\\n' | knightroute moves --blocked d4",
  "knightroute moves a1 h8 --size 1000000000 --blocked b3",
  "knightroute path a1 d4 --blocked b3 --base 0 --row-first --from-top",
  `${FIRST_TOUR} --squares indexes --base 0`,
  "knightroute tour --size 4x3 --start a1 --all --format moves",
  "knightroute tour --size 5 --all --limit 2 --format csv",
  "knightroute tour --size 8 --closed --symmetry quarter-turn --json",
  "knightroute tour -c --symmetry half-turn --minimize turns --effort 1 | knightroute check --closed",
  "knightroute next --size 4x3 --prefix a1 --json",
  "knightroute count --size 5 --distinct --by-start --json",
  "knightroute count --size 5 --prefix a1,b3 --threads 1",
  "knightroute count --size 6 --closed --symmetry half-turn --estimate-only",
  `${FIRST_TOUR} -o a.txt && cp a.txt b.txt && knightroute check a.txt b.txt --start a1 --csv | cut -d , -f 1-4`,
  "knightroute export",
  "echo hello | knightroute import",
  "knightroute moves a1 h8 --piece zebra",
  "knightroute moves a1 a2 --piece 1,3 --json",
  "knightroute path a1 --via b3 --via d4 --json",
  "knightroute map a1 --size 4x3 --blocked c2",
  "knightroute map a1 --size 3 --json",
  "knightroute tour --piece 0,3+2,2 --size 5 -f json | knightroute check > /dev/null",
  "knightroute tour --clue 5=a1 --clue 8=h8 --json",
  "knightroute tour --magic | knightroute check --size 8 > /dev/null",
  "knightroute count --size 5 --clue 13=c3",
  "knightroute count --piece wazir --size 6 --closed --precision 0.1",
  "knightroute puzzle --size 5 --difficulty easy --seed 3 | knightroute solve > /dev/null",
  "knightroute puzzle --size 5 --count 2 --output sheet.svg --solution answer.svg && ls",
  `printf '${PUZZLE}' | knightroute solve`,
  "printf '. . . .\\n. . . .\\n1 . . .' | knightroute solve > /dev/null",
  "knightroute trace --method backtracking --size 4x3 --start a1",
  "knightroute trace --method warnsdorff --size 5 --start c3 --summary --json",
  "knightroute admin --url nowhere accounts",
];

/** A value that is refused, for each setting that is not a limit. */
export const BAD_SETTINGS = {
  HOST: "not a host",
  PORT: "65536",
  WORKER_PORT: "65536",
  DATA_DIR: "package.json",
  DATABASE_URL: "not a URL",
  REDIS_URL: "not a URL",
  SOLVER_THREADS: "0",
  SOLVER_MEMORY_MB: "1",
  JOB_RETENTION_DAYS: "-1",
  SHUTDOWN_SECONDS: "soon",
  LOG_LEVEL: "loud",
  API_KEYS: "clé",
  PUBLIC_READS: "perhaps",
  ALLOW_ANONYMOUS: "perhaps",
  ACCOUNT_KEYS: "no-colon",
  OPERATOR_KEYS: "clé",
  CORS_ORIGINS: "not-an-origin",
  TRUST_PROXY: "not-an-address",
};

/** The server that answers `ROUTES` has these, and each limit a little above its default. */
export const GOOD_SETTINGS = {
  HOST: "127.0.0.1",
  WORKER_PORT: "0",
  SOLVER_THREADS: "1",
  SOLVER_MEMORY_MB: "256",
  JOB_RETENTION_DAYS: "0.5",
  SHUTDOWN_SECONDS: "0",
  LOG_LEVEL: "warn",
  API_KEYS: "old-key,new-key",
  ACCOUNT_KEYS: "alice:her-key",
  PUBLIC_READS: "true",
  ALLOW_ANONYMOUS: "false",
  CORS_ORIGINS: "https://example.com",
  TRUST_PROXY: "loopback,10.0.0.0/8",
};

export const HEADERS = { authorization: "Bearer new-key" };
const MOVES = '{ minMoves(from: "a1", to: "h8") }';
const submit = (field, input) =>
  `mutation { ${field}(input: { ${input} }, waitSeconds: 30) { status } }`;
const post = (query, headers) => ({
  method: "POST",
  path: "/graphql",
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify({ query }),
});

export const WORKER_ROUTES = [
  { path: "/healthz" },
  { path: "/readyz" },
  { path: "/metrics" },
  { path: "/metrics", headers: HEADERS },
];

export const ROUTES = [
  ...WORKER_ROUTES,
  { path: "/" },
  { path: "/graphiql" },
  { path: "/tours/00000000-0000-4000-8000-000000000000.txt" },
  {
    path: `/graphql?query=${encodeURIComponent(MOVES)}`,
    headers: { "apollo-require-preflight": "1" },
  },
  post(MOVES, { origin: "https://example.com" }),
  post(MOVES, { accept: "application/graphql-response+json" }),
  post(MOVES, { authorization: "Bearer wrong-key" }),
  post('{ minMoves(from: "a1", to: "j9") }'),
  post("{ account }", { authorization: "Bearer her-key" }),
  { path: "/metrics", headers: { authorization: "Bearer her-key" } },
  { ...post(MOVES), body: JSON.stringify([{ query: MOVES }, { query: "{ account }" }]) },
  post("subscription { jobUpdated(id: 1) { id } }", { accept: "text/event-stream" }),
  post("{ noSuchField }"),
  post(
    '{ shortestVisit(board: {piece: "king"}, from: "a1", targets: ["h8", "c3"]) { moves order { name } } }',
  ),
  post(`{ solvePuzzle(input: {text: "${PUZZLE}"}) { solutions solution { text } } }`),
  post(
    '{ traceSearch(input: {method: BREADTH_FIRST, start: "a1", to: "b3"}) { events { kind to { name } depth } summary { ending advances } } }',
  ),
  post("{ usage { tours storedBytesQuota } }", { authorization: "Bearer her-key" }),
  { path: "/export" },
  { path: "/export", headers: { authorization: "Bearer her-key" } },
  post(submit("submitTourJob", "closed: true")),
  post(submit("submitTourJob", "closed: true"), { authorization: "Bearer old-key" }),
  post(submit("submitTourJob", "board: { width: 4 }"), HEADERS),
  post(submit("submitCountJob", "board: { width: 5 }"), HEADERS),
];

const TOUR =
  'library.findTour({ board: { width: 4, height: 3 }, start: "a1", strategy: "BACKTRACKING" })';
const REFUSAL = 'thrown(() => library.minMoves({ from: "a1", to: "j9" }))';

export const EXPRESSIONS = [
  'library.minMoves({ from: "a1", to: { x: 8, y: 8 } })',
  "library.minMoves({ board: { width: 3 }, from: [1, 1], to: [2, 2] })",
  TOUR,
  `${TOUR}.tour.squareAt(5)`,
  `${TOUR}.tour.stepAt("c2")`,
  `[...${TOUR}.tour.squares(11)]`,
  `${TOUR}.tour.text()`,
  "library.findTour({ board: { width: 5 }, closed: true })",
  'library.minMovesForPairs({ board: { blocked: ["c2"] }, pairs: [{ from: "a1", to: "c2" }, { from: "a1", to: "h8" }] })',
  'library.shortestPath({ board: { blocked: ["b3"] }, from: "a1", to: "d4" })',
  'String(library.countShortestPaths({ from: "a1", to: "h8" }))',
  'library.distanceMap({ board: { width: 3 }, from: "a1" })',
  '[...library.allTours({ board: { width: 4, height: 3 }, start: "a1" })]',
  'library.nextMoves({ board: { width: 4, height: 3 }, prefix: ["a1"] })',
  "Object.entries(library.countTours({ board: { width: 5 }, distinct: true })).map(String).sort()",
  'library.checkTour({ text: "a1 b3 b4", board: { width: 8 } })',
  `${TOUR}.tour.stats()`,
  `library.loadTour(${TOUR}.tour.json()).stepAt("c2")`,
  `library.loadTour(structuredClone(${TOUR}.tour)).squareAt(2)`,
  'library.minMoves({ board: { piece: "zebra" }, from: "a1", to: "h8" })',
  'library.shortestVisit({ from: "a1", targets: ["d4", "b3"] })',
  'library.distanceChart({ board: { width: 3, blocked: ["c3"] }, from: "a1" })',
  "library.findTour({ magic: true }).tour.stats().magic",
  `library.solvePuzzle({ text: "${PUZZLE}" }).solution.text()`,
  "library.solvePuzzle({ text: library.makePuzzle({ board: { width: 5 } }).puzzle.text }).solutions",
  '[...library.traceSearch({ board: { width: 4, height: 3 }, method: "WARNSDORFF", start: "a1" })]',
  'library.traceSummary({ board: { width: 5 }, method: "BACKTRACKING", start: "c3" }).advances',
  `library.sameTours([1, 2].map(() => library.checkTour({ text: ${TOUR}.tour.text() }))).length`,
  `[...${TOUR}.tour.png().subarray(0, 4)]`,
  `(await (await import("knightroute/worker")).findTour({ board: { width: 5 }, closed: true })).outcome`,
  `${REFUSAL} instanceof library.Refusal`,
  `${REFUSAL}.code`,
];
