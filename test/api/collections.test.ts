import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectAs, saving } from "../support/client.js";
import { useServer } from "../support/server.js";

const server = useServer({ ACCOUNT_KEYS: "alice:a,bob:b,carol:c", PUBLIC_READS: "true" });
let alice;
let bob;
let nobody;
beforeAll(() => {
  [alice, bob, nobody] = ["a", "b", undefined].map((key) => connectAs(server, key));
});
afterAll(() => Promise.all([alice, bob, nobody].map((api) => api.close())));

let height = 5;
const newTour = async (api = alice) =>
  (await api.submit({ board: { width: 6, height: height++ } }, "tour { id }", 30)).tour.id;
const read = (name, fields, api = alice) =>
  api.get(`query ($name: String!) { collection(name: $name, account: "alice") { ${fields} } }`, {
    name,
  });
const change = (field, api = alice) => api.get(`mutation { ${field} }`);

test("saving again changes only the note, and another tour needs `replace`", async () => {
  const [first, second] = [await newTour(), await newTour()];
  const place = { collection: "again", name: "best" };
  const save = (more) => alice.save({ ...place, ...more }, "id note savedAt tour { id }");
  const hits = async (search) =>
    (await read("again", `entries(search: "${search}") { totalCount }`)).entries.totalCount;
  const saved = await save({ tourId: first, note: "old" });
  expect(saved).toMatchObject({ note: "old", tour: { id: first } });
  expect([await save({ tourId: first }), await hits("old")]).toEqual([saved, 1]);
  expect(await save({ tourId: first, note: "" })).toEqual({ ...saved, note: null });
  expect(await save({ tourId: first, note: "new" })).toEqual({ ...saved, note: "new" });
  expect([await hits("old"), await hits("new")]).toEqual([0, 1]);

  expect(await alice.refusal(saving(), { ...place, tourId: second })).toBe(
    'CONFLICT: The collection "again" has another tour named "best": use another name, or `replace: true`.',
  );
  const replaced = await save({ tourId: second, replace: true });
  expect([replaced.note, replaced.tour.id, await hits("new")]).toEqual([null, second, 0]);
  expect(replaced.savedAt > saved.savedAt).toBe(true);
});

test("a saved tour cannot be deleted, and outlasts its entries and collections", async () => {
  const tourId = await newTour();
  for (const collection of ["z", "a"]) await alice.save({ tourId, collection, name: "kept" });
  const { entries } = await alice.get(
    `{ tour(id: "${tourId}") { entries { nodes { collection { name } } } } }`,
  );
  expect(entries.nodes.map(({ collection }) => collection.name)).toEqual(["z", "a"]);
  const deletion = `mutation { deleteTour(id: "${tourId}") }`;
  for (const removal of [
    'removeEntry(collection: "z", name: "kept")',
    'deleteCollection(name: "a")',
  ]) {
    expect(await alice.refusal(deletion)).toMatch(/^CONFLICT: Tour .* is saved in a collection/);
    expect([await change(removal), await change(removal)]).toEqual([true, false]);
  }
  expect(await read("z", "entries { totalCount }")).toEqual({ entries: { totalCount: 0 } });
  expect(await alice.get(deletion)).toBe(true);
});

test("an update changes only what it gives", async () => {
  await alice.save({ tourId: await newTour(), collection: "update", name: "n" });
  for (const [given, description, published] of [
    ['description: "d"', "d", false],
    ["published: true", "d", true],
    ["description: null, published: null", "d", true],
    ['description: ""', null, true],
  ]) {
    const update = `updateCollection(name: "update", ${given}) { description published }`;
    expect(await change(update), given).toEqual({ description, published });
  }
});

test("any text is a name, and pages give the names in the order of Unicode from either end", async () => {
  const names = [
    "<b>",
    "'; --",
    "%",
    "_",
    "\\",
    " ",
    "a\nb",
    "a:1",
    "Z",
    "é",
    "e\u0301",
    "\uffff",
    "🐴".repeat(200),
  ];
  const [tourId, collection] = [await newTour(), '"</script> 🐴'];
  for (const name of names) await alice.save({ tourId, collection, name, note: name.repeat(10) });
  const inOrder = names.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  for (const [size, from, edge, more] of [
    ["first", "after", "endCursor", "hasNextPage"],
    ["last", "before", "startCursor", "hasPreviousPage"],
  ]) {
    const pages = [];
    for (let info = { [edge]: null, [more]: true }; info[more]; ) {
      const fields = `nodes { name note } pageInfo { ${edge} ${more} }`;
      const { entries } = await read(
        collection,
        `entries(${size}: 1, ${from}: ${JSON.stringify(info[edge])}) { ${fields} }`,
      );
      pages.push(...entries.nodes);
      info = entries.pageInfo;
    }
    if (size === "last") pages.reverse();
    expect(pages).toEqual(inOrder.map((name) => ({ name, note: name.repeat(10) })));
  }
  const { nodes } = await alice.get("{ collections(first: 1) { nodes { name } } }");
  expect(nodes).toEqual([{ name: collection }]);
});

test.each([
  [{ name: "" }, 'BAD_USER_INPUT: `name` is "": use 1 to 200 characters.'],
  [
    { collection: "x".repeat(201) },
    /^LIMIT_EXCEEDED: `collection` is "x+…: use at most 200 characters/,
  ],
  [{ note: "x".repeat(2001) }, /^LIMIT_EXCEEDED: `note` is "x+…: use at most 2,000 characters/],
  [{ name: "a\0" }, /^BAD_USER_INPUT: `name` is "a\\u0000": leave out NUL/],
  [{ note: "\ud800" }, /^BAD_USER_INPUT: `note` is .* unpaired surrogates/],
  [{ tourId: "7" }, /^NOT_FOUND: There is no tour "7"/],
])("bad save %# is refused, and makes no collection", async (given, message) => {
  const entry = { tourId: await newTour(), collection: "refused", name: "n", ...given };
  expect(await alice.refusal(saving(), entry)).toMatch(message);
  expect(await read("refused", "id")).toBeNull();
});

test("text that cannot be a name is an unknown one, and no cursor", async () => {
  const nul = '"\\u0000"';
  const { data, errors } = await alice.request(`{
    a: collection(name: ${nul}) { id }
    b: collection(name: "update", account: ${nul}) { id }
    c: collection(name: "update") { entry(name: ${nul}) { id } }
    d: collections(account: ${nul}) { totalCount }
    e: collections(after: "${Buffer.from("collections:\0").toString("base64url")}") { totalCount }
  }`);
  expect(data).toEqual({ a: null, b: null, c: { entry: null }, d: { totalCount: 0 }, e: null });
  expect(errors.map(({ extensions }) => extensions.code)).toEqual(["BAD_USER_INPUT"]);
  expect(await change(`removeEntry(collection: "update", name: ${nul})`)).toBe(false);
  expect(await change(`deleteCollection(name: ${nul})`)).toBe(false);
});

test("a search finds what a regular expression finds, whether matches are common or rare", async () => {
  const unit = fc.constantFrom(..."aAbxX%_éÉσςΣ🐴");
  const text = (maxLength) => fc.string({ unit, minLength: 1, maxLength, size: "max" });
  const pairs = fc.sample(fc.tuple(text(6), text(12)), { seed: 14, numRuns: 150 });
  const entries = [...new Map(pairs)].sort(([a], [b]) =>
    Buffer.compare(Buffer.from(a), Buffer.from(b)),
  );
  const tourId = await newTour();
  await Promise.all(
    entries.map(([name, note]) => alice.save({ tourId, collection: "search", name, note })),
  );
  const searches = [
    ...fc.sample(text(4), { seed: 15, numRuns: 60 }),
    entries[70].join(""),
    entries[99][1],
  ];
  const fields = searches.map(
    (search, i) =>
      `s${i}: entries(search: "${search}", first: 1) { totalCount nodes { name } pageInfo { hasNextPage } }`,
  );
  const found = Object.values(await read("search", fields.join(" ")));
  for (const [i, search] of searches.entries()) {
    const matches = entries.filter((texts) =>
      texts.some((each) => new RegExp(search, "iu").test(each)),
    );
    expect(found[i], search).toEqual({
      totalCount: matches.length,
      nodes: matches.slice(0, 1).map(([name]) => ({ name })),
      pageInfo: { hasNextPage: matches.length > 1 },
    });
  }
});

test.each([
  ["İstanbul", "istanbul"],
  ["izmir", "İZMİR"],
  ["ışık", "IŞIK"],
  ["Straße", "STRASSE"],
])("%s is found by %s, although their letters do not pair one to one", async (name, search) => {
  await alice.save({ tourId: await newTour(), collection: "cases", name });
  const { entries } = await read("cases", `entries(search: "${search}") { nodes { name } }`);
  expect(entries.nodes).toEqual([{ name }]);
});

test("publishing opens a collection and its tours to all, and nothing else", async () => {
  const tourId = await newTour();
  await alice.save({ tourId, collection: "private", name: "hidden" });
  await alice.save({ tourId, collection: "public", name: "shown" });
  async function seenBy(api) {
    const { data } = await api.request(`{
      collection(name: "public", account: "alice") { entry(name: "shown") { tour { id } } }
      collections(account: "alice") { nodes { name } }
      tour(id: "${tourId}") { entries { totalCount nodes { name } } downloadUrl(format: TXT) }
      tours { totalCount }
    }`);
    const collections = data.collections.nodes
      .map(({ name }) => name)
      .filter((name) => name !== "update");
    return { ...data, collections, download: (await api.fetch(`/tours/${tourId}.txt`)).status };
  }

  await change('updateCollection(name: "public", published: true) { id }');
  for (const api of [bob, nobody]) {
    expect(await seenBy(api)).toMatchObject({
      collection: { entry: { tour: { id: tourId } } },
      collections: ["public"],
      tour: { entries: { totalCount: 1, nodes: [{ name: "shown" }] } },
      tours: { totalCount: 0 },
      download: 200,
    });
  }
  for (const field of [
    `deleteTour(id: "${tourId}")`,
    'removeEntry(collection: "public", name: "shown")',
    'deleteCollection(name: "public")',
  ])
    expect(await change(field, bob)).toBe(false);

  await change('updateCollection(name: "public", published: false) { id }');
  for (const api of [bob, nobody])
    expect(await seenBy(api)).toMatchObject({
      collection: null,
      collections: [],
      tour: null,
      download: 404,
    });
});

test("a published tour is copied once when it is saved, and the copy outlasts the original", async () => {
  const fields = "id text strategy stats { turns crossings } board { blocked { name } }";
  const { tour } = await alice.submit(
    { board: { blocked: ["a1", "b1"] } },
    `tour { ${fields} }`,
    30,
  );
  await alice.save({ tourId: tour.id, collection: "gifts", name: "gift" });
  await change('updateCollection(name: "gifts", published: true) { id }');
  const count = async () => (await bob.get("{ tours { totalCount } }")).totalCount;
  await bob.save({ tourId: await newTour(bob), collection: "his", name: "taken" });
  const refusal = await bob.refusal(saving(), {
    tourId: tour.id,
    collection: "his",
    name: "taken",
  });
  expect([refusal, await count()]).toEqual([expect.stringMatching(/^CONFLICT/), 1]);

  const save = () => bob.save({ tourId: tour.id, collection: "his", name: "copy" }, "tour { id }");
  const { id } = (await save()).tour;
  expect([id === tour.id, await save(), await count()]).toEqual([false, { tour: { id } }, 2]);
  await change('deleteCollection(name: "gifts")');
  expect(await change(`deleteTour(id: "${tour.id}")`)).toBe(true);
  expect(await bob.get(`{ tour(id: "${id}") { ${fields} } }`)).toEqual({ ...tour, id });
});

test("`tourChanged` tells of each tour that comes or goes, and not of one that is found again", async () => {
  // An account of its own, as a change that an earlier test made may still be on its way.
  const carol = connectAs(server, "c");
  onTestFinished(carol.close);
  const { events, unsubscribe } = carol.subscribe(
    "subscription { tourChanged { tourId tour { length } } }",
  );
  await carol.settle();
  const find = async () =>
    (await carol.submit({ board: { width: 7 } }, "tour { id text }", 30)).tour;
  const { id, text } = await find();
  await find();
  await expect.poll(() => events.length).toBe(1);
  await change(`deleteTour(id: "${id}")`, carol);
  const imported = await change(`importTour(input: {text: ${JSON.stringify(text)}}) { id }`, carol);
  await expect
    .poll(() => events)
    .toEqual([
      { tourId: id, tour: { length: 49 } },
      { tourId: id, tour: null },
      { tourId: imported.id, tour: { length: 49 } },
    ]);
  unsubscribe();
});

test("racing saves make one collection, keep every name, and give a contested name to one tour", async () => {
  const tours = await Promise.all(Array.from({ length: 8 }, () => newTour()));
  const save = (tourId, name) => alice.refusal(saving(), { tourId, collection: "race", name });
  const [own, contested] = await Promise.all([
    Promise.all(tours.map((tourId) => save(tourId, tourId))),
    Promise.all(tours.map((tourId) => save(tourId, "prize"))),
  ]);
  expect(own.filter(Boolean)).toEqual([]);
  expect(contested.filter(Boolean)).toEqual(Array(7).fill(expect.stringMatching(/^CONFLICT/)));
  expect(await read("race", 'entries { totalCount } entry(name: "prize") { tour { id } }')).toEqual(
    {
      entries: { totalCount: 9 },
      entry: { tour: { id: tours[contested.indexOf(undefined)] } },
    },
  );
});

const mutate = (field, api = alice) => api.request(`mutation { done: ${field} }`);
const codeOf = async (field, api) => (await mutate(field, api)).errors?.[0].extensions.code;
const saveField = (tourId, collection, more) =>
  `saveTour(tourId: "${tourId}", collection: "${collection}", name: "n", ${more}) { version }`;
const versionOf = async (name) => (await read(name, "version")).version;

test("a change to an entry with `ifVersion` is made only to that very entry", async () => {
  const [first, second] = [await newTour(), await newTour()];
  const save = (tourId, more) => saveField(tourId, "guarded", more);
  const remove = (version) =>
    `removeEntry(collection: "guarded", name: "n", ifVersion: "${version}")`;
  const { version: seen } = await change(save(first, 'note: "mine", ifVersion: ""'));
  // Sent again, as after a lost reply.
  expect(await change(save(first, 'note: "mine", ifVersion: ""'))).toEqual({ version: seen });
  expect(await change(save(first, 'note: "mine"'))).toEqual({ version: seen });
  expect(await codeOf(save(first, 'note: "other", ifVersion: ""'))).toBe("CONFLICT");

  const { version: edited } = await change(save(first, `note: "edited", ifVersion: "${seen}"`));
  const { version: replaced } = await change(save(second, `replace: true, ifVersion: "${edited}"`));
  for (const stale of [seen, edited]) {
    expect(await codeOf(remove(stale))).toBe("CONFLICT");
    expect(await codeOf(save(first, `replace: true, ifVersion: "${stale}"`))).toBe("CONFLICT");
  }
  expect(await read("guarded", 'entry(name: "n") { version tour { id } }')).toEqual({
    entry: { version: replaced, tour: { id: second } },
  });
  expect([await change(remove(replaced)), await change(remove(replaced))]).toEqual([true, false]);

  const { version: last } = await change(save(first, 'note: "anew"'));
  expect(await codeOf(remove(seen))).toBe("CONFLICT");
  await change('deleteCollection(name: "guarded")');
  expect(await codeOf(save(first, `note: "late", ifVersion: "${last}"`))).toBe("CONFLICT");
  expect(await read("guarded", "id")).toBeNull();
  expect(await alice.refusal(`mutation { ${remove("7")} }`)).toBe(
    'BAD_USER_INPUT: `ifVersion` is "7": use the `version` of an entry or a collection.',
  );
});

test("a collection is published or deleted with `ifVersion` only if nothing has been saved into it", async () => {
  const [mine, his] = [await newTour(), await newTour(bob)];
  await alice.save({ tourId: mine, collection: "seen", name: "first" });
  await bob.save({ tourId: his, collection: "seen", name: "first" });
  const publish = (version) =>
    `updateCollection(name: "seen", published: true, ifVersion: "${version}") { published }`;
  const drop = (version) => `deleteCollection(name: "seen", ifVersion: "${version}")`;
  const early = await versionOf("seen");
  for (const field of [publish(early), drop(early)])
    expect(await codeOf(field, bob)).toBe("CONFLICT");
  await alice.save({ tourId: mine, collection: "seen", name: "second", note: "Not seen" });
  for (const field of [publish(early), drop(early)]) expect(await codeOf(field)).toBe("CONFLICT");
  expect(await read("seen", "published entries { totalCount }")).toEqual({
    published: false,
    entries: { totalCount: 2 },
  });

  const late = await versionOf("seen");
  for (const _ of ["sent", "sent again"])
    expect(await change(publish(late))).toEqual({ published: true });
  expect(await alice.refusal(`mutation { ${saveField(mine, "seen", "ifPrivate: true")} }`)).toBe(
    'CONFLICT: The collection "seen" is published: use another, or leave out `ifPrivate`.',
  );
  const tours = async () => (await bob.get("{ tours { totalCount } }")).totalCount;
  const before = await tours();
  expect(await codeOf(saveField(mine, "seen", `ifVersion: "${late}"`), bob)).toBe("CONFLICT");
  expect(await tours()).toBe(before);
  const last = await versionOf("seen");
  expect([await change(drop(last)), await change(drop(last))]).toEqual([true, false]);
});

test("of the changes that race with one `ifVersion`, exactly one is made", async () => {
  const tourId = await newTour();
  let version = "";
  for (let round = 0; round < 5; round++) {
    const replies = await Promise.all(
      Array.from({ length: 8 }, (_, i) =>
        mutate(saveField(tourId, "raced once", `note: "${round} ${i}", ifVersion: "${version}"`)),
      ),
    );
    const codes = replies.map(({ errors }) => errors?.[0].extensions.code ?? "saved");
    expect(codes.toSorted()).toEqual([...Array(7).fill("CONFLICT"), "saved"]);
    const { entry } = await read("raced once", 'entry(name: "n") { note version }');
    expect(entry.note).toBe(`${round} ${codes.indexOf("saved")}`);
    version = entry.version;
  }
});
