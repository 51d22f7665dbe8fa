// The wall between accounts. Alice stores things, and every way into the store is tried by her, by
// other accounts, by an operator and with no key. A new field has to get a row here, or the first
// test fails.
import { readFileSync } from "node:fs";
import { buildSchema, getNamedType, isLeafType, isObjectType } from "graphql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FILE_FORMATS } from "../../src/core/knight/notation/write/format-table.js";
import { connectAs, ENDLESS } from "../support/client.js";
import { useServer } from "../support/server.js";

const schema = buildSchema(readFileSync("schema.graphql", "utf8"));
const valuesOf = (name) => schema.getType(name).getValues();

/** A reply's one value, however deep, or the code of its refusal. */
function gist({ data, errors }) {
  if (errors?.length) return errors[0].extensions?.code ?? errors[0].code;
  let value = data;
  while (value?.constructor === Object && Object.keys(value).length === 1)
    [value] = Object.values(value);
  return value;
}

/** In an operation, a name such as TOUR stands for one of Alice's values. */
const fill = (text, hers) =>
  text.replace(/\b[A-Z_]+\b/g, (name) => (name in hers ? JSON.stringify(hers[name]) : name));

const ask = (operation) => async (api, hers) => gist(await api.request(fill(operation, hers)));
const change = (field) => Object.assign(ask(`mutation { ${field} }`), { isMutation: true });
const follow = (field) => async (api, hers) => {
  const { events, errors } = await api.subscribe(fill(`subscription { ${field} }`, hers)).done;
  return gist({ data: events[0], errors });
};

/** Whether a subscriber hears of a new tour of Alice's. An event of its own marks the end. */
let seeds = 1;
const overhear = (field) => async (api, _, everyone) => {
  const { events, errors, unsubscribe } = api.subscribe(`subscription { ${field} }`);
  await api.settle();
  if (api === everyone.operator) await expect.poll(() => errors).not.toEqual([]);
  if (errors.length > 0) return gist({ errors });
  const found = (who) => who.submit({ board: { width: 9 }, seed: seeds++ }, "tour { id }", 30);
  const { tour: hers } = await found(everyone.alice);
  const { tour: own } = await found(api === everyone.nobody ? everyone.main : api);
  await expect.poll(() => JSON.stringify(events)).toContain(own.id);
  unsubscribe();
  return JSON.stringify(events).includes(hers.id);
};

const stateless = (field, value) => [ask(`{ ${field} }`), value, value, value];
const forOperator = (attempt, value) => [attempt, "FORBIDDEN", "FORBIDDEN", value];
const REFUSED_FILES = { 401: "UNAUTHENTICATED", 403: "FORBIDDEN" };

/** Whether the export at the path that `find` gives has Alice's note. */
const exported = (find) =>
  Object.assign(
    async (api, hers) => {
      const path = await find(api, hers);
      if (!path.startsWith("/")) return path;
      const response = await api.fetch(path);
      return response.ok ? (await response.text()).includes("secret") : gist(await response.json());
    },
    { needsKey: true },
  );

const listed = (args, count = 1) => [ask(`{ tours(${args}) { totalCount } }`), count, 0];
const filtered = (filter) => listed(`filter: {${filter}}`);
const inCollection = (field, value) => [
  ask(`{ collection(name: "c", account: "alice") { ${field} } }`),
  value,
  null,
];
const BOARD = "board: {width: 3, blocked: [[2, 2]]}";

/**
 * Each row has a way to try it, what Alice gets, what any other account gets, and what an operator
 * gets, if not FORBIDDEN. Reads come first.
 */
const WALL = {
  "Query.minMoves": stateless('minMoves(from: "a1", to: "b3")', 1),
  "Query.minMovesForPairs": stateless('minMovesForPairs(pairs: [{from: "a1", to: "b3"}])', [1]),
  "Query.shortestPath": stateless('shortestPath(from: "a1", to: "b3") { moves }', 1),
  "Query.shortestVisit": stateless('shortestVisit(from: "a1", targets: ["b3"]) { moves }', 1),
  "Query.distanceMap": stateless('distanceMap(board: {width: 1}, from: "a1")', [[0]]),
  "Query.nextMoves": stateless("nextMoves(input: {board: {width: 1}}) { outcome }", [
    { outcome: "FOUND" },
  ]),
  "Query.solvePuzzle": stateless('solvePuzzle(input: {text: "."}) { solutions }', "ONE"),
  "Query.allTours": stateless("allTours(input: {board: {width: 1}}) { nodes { closed } }", [
    { closed: false },
  ]),
  "Query.traceSearch": stateless(
    'traceSearch(input: {method: WARNSDORFF, start: "a1"}, first: 1) { events { depth } }',
    [{ depth: 1 }],
  ),
  "Query.checkTour": stateless("checkTour(input: {text: TEXT}) { valid }", true),
  "Query.limits": stateless("limits { name }", expect.any(Array)),
  "Query.account": [ask("{ account }"), "alice", expect.stringMatching(/^(bob|main)$/)],

  "Query.usage": [ask("{ usage { tours } }"), 1, 0],
  "Query.exportUrl": [exported(ask("{ exportUrl }")), true, false],
  "Query.exportUrl, with a key in place of its ticket": [exported(() => "/export"), true, false],

  "Query.job": [ask("{ job(id: JOB, waitSeconds: 1) { status } }"), "COMPLETED", null],
  "Query.jobs": [
    ask("{ jobs(status: COMPLETED) { nodes { id } } }"),
    [expect.anything(), expect.anything()],
    [],
  ],
  "JobConnection.totalCount": [ask("{ jobs { totalCount } }"), 3, 0],
  "JobConnection.offset": [ask("{ jobs(last: 1) { offset } }"), 2, null],
  "TourJob.tour": [ask("{ job(id: JOB) { ... on TourJob { tour { length } } } }"), 8, null],
  "PuzzleJob.puzzle": [
    ask("{ job(id: PUZZLE_JOB) { ... on PuzzleJob { puzzle { difficulty } } } }"),
    "EASY",
    null,
  ],

  "Query.tour": [ask("{ tour(id: TOUR) { length } }"), 8, null],
  "Query.tours": [ask("{ tours { nodes { length } } }"), [{ length: 8 }], []],
  "TourConnection.totalCount": listed("first: 0"),
  "TourConnection.offset": [ask("{ tours { offset } }"), 0, null],
  "TourFilter.width": filtered("width: 3"),
  "TourFilter.height": filtered("height: 3"),
  "TourFilter.minLength": filtered("minLength: 8"),
  "TourFilter.maxLength": filtered("maxLength: 8"),
  "TourFilter.closed": filtered("closed: true"),
  "TourFilter.start": filtered("start: START"),
  "TourFilter.end": filtered("end: END"),
  "TourFilter.hasBlocked": filtered("hasBlocked: true"),
  "TourFilter.strategy": filtered("strategy: AUTO"),
  "TourFilter.piece": filtered("piece: [1, 2]"),
  "TourFilter.board": filtered(BOARD),
  "TourFilter.symmetry": filtered("symmetry: MIRROR"),
  "TourFilter.magic": filtered("magic: false"),
  "TourFilter.sameShapeAs": [
    ask("{ tours(filter: {sameShapeAs: TOUR}) { totalCount } }"),
    1,
    "NOT_FOUND",
  ],
  ...Object.fromEntries(
    valuesOf("TourOrder").map(({ name }) => [`TourOrder.${name}`, listed(`orderBy: ${name}`)]),
  ),
  ...Object.fromEntries(
    valuesOf("FileFormat").map(({ name }) => {
      const download = async (api, { TOUR }) => {
        const { status } = await api.fetch(`/tours/${TOUR}.${FILE_FORMATS[name].extension}`);
        return REFUSED_FILES[status] ?? status;
      };
      return [`FileFormat.${name}`, [download, 200, 404]];
    }),
  ),
  "Tour.thumbnailUrl, without its signature": [
    async (api, { TOUR }) => {
      const { status } = await api.fetch(`/tours/thumbnails/${TOUR}.png`);
      return REFUSED_FILES[status] ?? status;
    },
    200,
    404,
  ],
  "Puzzle.downloadUrl, without its signature": [
    async (api, { PUZZLE_PATH }) => {
      const { status } = await api.fetch(PUZZLE_PATH);
      return REFUSED_FILES[status] ?? status;
    },
    200,
    404,
  ],

  "Query.collection": [ask('{ collection(name: "c") { account } }'), "alice", null],
  "Query.collection, by account": inCollection("name", "c"),
  "Query.collections": [ask("{ collections { nodes { name } } }"), [{ name: "c" }], []],
  "CollectionConnection.totalCount": [
    ask('{ collections(account: "alice") { totalCount } }'),
    1,
    0,
  ],
  "CollectionConnection.offset": [ask('{ collections(account: "alice") { offset } }'), 0, null],
  "Collection.entry": inCollection('entry(name: "e") { note }', "secret"),
  "Collection.entries": inCollection('entries(search: "secr") { nodes { name } }', [{ name: "e" }]),
  "EntryConnection.totalCount": inCollection("entries { totalCount }", 1),
  "EntryConnection.offset": inCollection("entries { offset }", 0),
  "Entry.collection": inCollection('entry(name: "e") { collection { name } }', "c"),
  "Entry.tour": inCollection('entry(name: "e") { tour { length } }', 8),
  "Entry.puzzle": inCollection('entry(name: "e") { puzzle { difficulty } }', "EASY"),
  "Puzzle.tour": inCollection('entry(name: "e") { puzzle { tour { length } } }', 8),
  "Tour.entries": [ask("{ tour(id: TOUR) { entries { totalCount } } }"), 1, null],

  "Subscription.tourChanged": [overhear("tourChanged { tourId }"), true, false],
  "TourChange.tour": [overhear("tourChanged { tour { id } }"), true, false],
  "Subscription.jobUpdated": [follow("jobUpdated(id: JOB) { status }"), "COMPLETED", "NOT_FOUND"],
  "Subscription.jobCompleted": [
    follow("jobCompleted(id: JOB) { status }"),
    "COMPLETED",
    "NOT_FOUND",
  ],
  "Subscription.jobCompleted, of all": [
    overhear("jobCompleted { ... on TourJob { tour { id } } }"),
    true,
    false,
  ],

  "Query.accounts": forOperator(ask("{ accounts { nodes { name } } }"), [
    { name: "alice" },
    { name: "bob" },
    { name: "main" },
  ]),
  "Query.accounts, by name": forOperator(
    ask('{ accounts(name: "alice") { nodes { inSettings } } }'),
    [{ inSettings: true }],
  ),
  "Mutation.createKey": forOperator(
    change('createKey(account: "carol") { secret }'),
    expect.any(String),
  ),
  "Mutation.revokeKey": forOperator(change('revokeKey(id: "0")'), false),
  "Mutation.setQuota": forOperator(
    change('setQuota(account: "alice", storedBytes: null) { name }'),
    "alice",
  ),
  "Mutation.cancelJobs": forOperator(change('cancelJobs(account: "carol")'), 0),
  "Mutation.deleteAccount": forOperator(change('deleteAccount(account: "dave")'), false),

  "Mutation.cancelJob": [change("cancelJob(id: ENDLESS) { status }"), "CANCELLED", "NOT_FOUND"],
  "Mutation.submitTourJob": [
    change('submitTourJob(input: {}, idempotencyKey: "hers") { seed }'),
    "CONFLICT",
    0,
  ],
  "Mutation.submitCountJob": [
    change('submitCountJob(input: {board: {width: 3}}, idempotencyKey: "also hers") { closed }'),
    "CONFLICT",
    false,
  ],
  "Mutation.submitPuzzleJob": [
    change('submitPuzzleJob(input: {board: {width: 2}}, idempotencyKey: "made") { seed }'),
    "CONFLICT",
    0,
  ],
  "Mutation.submitPuzzleJob, of a tour": [
    change("submitPuzzleJob(input: {tourId: TOUR, difficulty: EASY}, waitSeconds: 30) { outcome }"),
    "FOUND",
    "NOT_FOUND",
  ],
  // An equal tour is stored once in each account.
  "Mutation.importTour": [change("importTour(input: {text: TEXT}) { strategy }"), "AUTO", null],
  "Mutation.saveTour": [
    change('saveTour(tourId: TOUR, collection: "c", name: "e") { note }'),
    "secret",
    "NOT_FOUND",
  ],
  "Mutation.updateCollection": [
    change('updateCollection(name: "c", description: "d") { account }'),
    "alice",
    "NOT_FOUND",
  ],
  "Mutation.deleteTour, while it is saved": [change("deleteTour(id: TOUR)"), "CONFLICT", false],
  "Mutation.removeEntry": [change('removeEntry(collection: "c", name: "e")'), true, false],
  "Mutation.deleteCollection": [change('deleteCollection(name: "c")'), true, false],
  "Mutation.deleteTour": [change("deleteTour(id: TOUR)"), true, false],
  "Mutation.deleteFinishedJobs": [
    Object.assign(
      async (api, hers, { alice }) => {
        const count = await change("deleteFinishedJobs")(api, hers);
        return typeof count === "number" ? (await alice.job(hers.JOB)) === null : count;
      },
      { isMutation: true },
    ),
    true,
    false,
  ],
};

test("the table has every operation, filter, order, count and download, and every link between stored things", () => {
  const STORED = /^(Tour|\w*Job|Collection|Entry|Puzzle)(Connection)?$/;
  const needsRow = (type, field) =>
    /^(Query|Mutation|Subscription|TourFilter)$/.test(type.name) ||
    (/Connection$/.test(type.name)
      ? STORED.test(type.name) && !/^(edges|nodes|pageInfo)$/.test(field.name)
      : STORED.test(getNamedType(field.type).name) && !/Edge$/.test(type.name));
  const types = [
    ...Object.values(schema.getTypeMap()).filter(isObjectType),
    schema.getType("TourFilter"),
  ];
  const needed = types.flatMap((type) =>
    Object.values(type.getFields())
      .filter((field) => needsRow(type, field))
      .map((field) => `${type.name}.${field.name}`),
  );
  const rows = Object.keys(WALL).filter((name) => !/^(TourOrder|FileFormat)\.|,/.test(name));
  expect(rows.sort()).toEqual(needed.sort());
});

test("nothing that an operator's fields give leads to what an account has stored", () => {
  const reached = new Set(["AccountConnection", "NewKey"]);
  for (const name of reached) {
    for (const field of Object.values(schema.getType(name).getFields())) {
      const type = getNamedType(field.type);
      if (!isLeafType(type)) reached.add(type.name);
    }
  }
  expect([...reached].sort().join(" ")).toBe(
    "Account AccountConnection AccountEdge Key NewKey PageInfo Usage",
  );
});

describe.each([false, true])("with PUBLIC_READS=%s", (isPublic) => {
  const server = useServer({
    API_KEYS: "main-key",
    ACCOUNT_KEYS: "alice:alice-key,bob:bob-key",
    // A server cannot have both.
    ...(isPublic ? { PUBLIC_READS: "true" } : { OPERATOR_KEYS: "operator-key" }),
  });
  const everyone = {};
  const hers = {};

  beforeAll(async () => {
    for (const name of ["alice", "bob", "main", "operator"])
      everyone[name] = connectAs(server, `${name}-key`);
    everyone.nobody = connectAs(server);
    const { alice } = everyone;
    const { id, tour } = await alice.get(`mutation {
      submitTourJob(input: {${BOARD}}, idempotencyKey: "hers", waitSeconds: 30) {
        id tour { id text start { name } end { name } } } }`);
    const endless = await alice.get(
      'mutation ($input: TourJobInput!) { submitTourJob(input: $input, idempotencyKey: "also hers") { id } }',
      { input: ENDLESS },
    );
    await alice.get(
      `mutation { saveTour(tourId: "${tour.id}", collection: "c", name: "e", note: "secret", clueSteps: [1, 8]) { id } }`,
    );
    const made = await alice.get(`mutation {
      submitPuzzleJob(input: {tourId: "${tour.id}", difficulty: EASY}, idempotencyKey: "made", waitSeconds: 30) {
        id puzzle { downloadUrl(format: TXT) } } }`);
    Object.assign(hers, {
      JOB: id,
      ENDLESS: endless.id,
      PUZZLE_JOB: made.id,
      PUZZLE_PATH: made.puzzle.downloadUrl.split("?")[0],
      TOUR: tour.id,
      TEXT: tour.text,
      START: tour.start.name,
      END: tour.end.name,
    });
  });
  afterAll(() => Promise.all(Object.values(everyone).map((api) => api.close())));

  test.each(Object.entries(WALL))("%s", async (name, row) => {
    const [attempt, forAlice, forOthers, operator = "FORBIDDEN"] = row;
    const refused = /^(Subscription|TourChange)/.test(name) ? 4403 : "UNAUTHENTICATED";
    const forNobody = isPublic && !attempt.isMutation && !attempt.needsKey ? forOthers : refused;
    const expected = {
      nobody: forNobody,
      bob: forOthers,
      main: forOthers,
      ...(isPublic ? {} : { operator }),
      alice: forAlice,
    };
    // Alice comes last, so her reply also shows that the others changed nothing.
    for (const [who, value] of Object.entries(expected))
      expect(await attempt(everyone[who], hers, everyone), who).toEqual(value);
  });
});
