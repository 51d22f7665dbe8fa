// The other accounts of the recorded store, the collections of all, and what each account reads.
import { connectAs } from "../../support/client.js";
import { submission } from "../observe.js";
import { PUZZLE_FIELDS } from "./store-cases.js";

const CJK = "騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。";
const SEARCHES = ["LESSON", "straße", "ΟΔΟΣ", "巡歴", "升", "♞", "100%", "e", "nowhere"];
const ENTRY = `id name note savedAt ${PUZZLE_FIELDS} tour { id start { name } formula stats { turns crossings } }`;
const COLLECTION = `id account name description published entries { totalCount nodes { ${ENTRY} } }`;
const UPDATE = `mutation ($name: String!, $description: String, $published: Boolean) {
  updateCollection(name: $name, description: $description, published: $published) { id } }`;

/** `mainTours` are the ids of tours that main has. Gives a key that only the store knows. */
export async function fillAccounts(server, mainTours) {
  const [main, alice, bob] = ["main", "alice", "bob"].map((name) => connectAs(server, name));
  const find = async (input, key) =>
    (await alice.get(submission("TourJob", "tour { id }"), { input, key, wait: 30 })).tour.id;
  // One of main's jobs has this key too.
  const small = await find({ board: { width: 5 } }, "a plain tour");
  const loop = await find({ board: { width: 6 }, closed: true, symmetry: "QUARTER_TURN" });
  const holey = await find({ board: { blocked: ["d4", "d5"] } });

  for (const [owner, tourId, collection, name, note] of [
    [main, mainTours[0], "Favourites", "First", "For the first lesson"],
    [main, mainTours[1], "Favourites", "Second"],
    [main, mainTours[1], "Drafts", "Second, again", "Private"],
    [alice, small, "Favourites", "Lesson 1", "Große Straße, οδος: 100% of it"],
    [alice, loop, "Favourites", "♞ loop", CJK.repeat(8)],
    [alice, holey, "Favourites", " spaced ", 'A "quoted"\nsecond line'],
    [alice, loop, "Shared", "Quarter turn", "For everyone"],
  ]) {
    await owner.save({ tourId, collection, name, note });
  }
  await main.get(UPDATE, { name: "Favourites", published: true });
  await alice.get(UPDATE, { name: "Shared", description: CJK, published: true });
  await bob.save({ tourId: loop, collection: "Copies", name: "From alice" });

  const { puzzle } = await alice.get(submission("PuzzleJob", PUZZLE_FIELDS), {
    input: { board: { width: 5 } },
    wait: 30,
  });
  const steps = puzzle.clues.map(({ step }) => step);
  await alice.get(
    `mutation { saveTour(tourId: "${puzzle.tour.id}", collection: "Shared", name: "Level 1", clueSteps: [${steps}]) { id } }`,
  );
  return manageAccounts(server);
}

/** Carol has a key, a revoked one and quotas. Dave has been deleted. */
async function manageAccounts(server) {
  const change = (field) => connectAs(server, "operator").get(`mutation { ${field} }`);
  const createKey = (account, label) =>
    change(`createKey(account: "${account}", label: "${label}") { secret key { id } }`);
  const [kept, revoked, daves] = [
    await createKey("carol", "Laptop"),
    await createKey("carol", "Lost"),
    await createKey("dave", "Phone"),
  ];
  for (const { secret } of [kept, daves])
    await connectAs(server, secret).get(submission("TourJob"), { input: {}, wait: 30 });
  await change(`revokeKey(id: "${revoked.key.id}")`);
  await change(
    'setQuota(account: "carol", storedBytes: 5000000, solverSecondsPerDay: 90) { name }',
  );
  await change('deleteAccount(account: "dave")');
  return kept.secret;
}

/** Queries with their replies. */
export async function readAccounts(server, storedKey) {
  const readings = [];
  async function read(account, query, cursor) {
    const reply = await connectAs(server, account).get(query, { cursor });
    readings.push({ account, query, cursor, reply });
  }
  for (const account of ["main", "alice", "bob"]) {
    await read(account, `{ collections { nodes { ${COLLECTION} } } }`);
    await read(account, `{ collections(account: "alice") { nodes { ${COLLECTION} } } }`);
  }
  for (const account of ["alice", "bob"]) {
    await read(account, "{ tours { nodes { id createdAt entries { nodes { id } } } } }");
    await read(account, "{ tours(filter: {board: {width: 6}}) { nodes { id } } }");
    await read(account, "{ jobs { nodes { id status finishedAt } } }");
  }
  await read("alice", "{ collections { nodes { version entries { nodes { version } } } } }");
  await read(storedKey, "{ account }");
  await read(storedKey, "{ tours { nodes { id } } }");
  await read(storedKey, "{ usage { tours storedBytesQuota solverSecondsPerDayQuota } }");
  await read("operator", "{ accounts { nodes { name keys { id label createdAt } } } }");
  const inFavourites = (field) => `collection(name: "Favourites") { ${field} }`;
  for (const search of SEARCHES) {
    await read("alice", `{ ${inFavourites(`entries(search: "${search}") { nodes { name } }`)} }`);
  }
  for (const list of [
    (page, fields) => `collections(${page}) { ${fields("name")} }`,
    (page, fields) => inFavourites(`entries(${page}) { ${fields("name")} }`),
    (page, fields) => `allTours(input: {board: {width: 5}}, ${page}) { ${fields("text")} }`,
  ]) {
    const first = list("first: 1", () => "pageInfo { endCursor }");
    const page = await connectAs(server, "alice").get(`{ ${first} }`);
    const rest = list("first: 2, after: $cursor", (field) => `nodes { ${field} }`);
    await read(
      "alice",
      `query ($cursor: String) { ${rest} }`,
      (page.entries ?? page).pageInfo.endCursor,
    );
  }
  return readings;
}
