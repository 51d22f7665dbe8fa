// Clues and puzzles through a real server. Plain recursion says which tours fit some clues.
import { describe, expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { readPiece } from "../../src/core/knight/board/read-piece.js";
import { connectAs } from "../support/client.js";
import { numberings } from "../support/numberings.js";
import { launch } from "../support/process.js";
import { newStore, startServer, useServer } from "../support/server.js";

const SETTINGS = { ACCOUNT_KEYS: "alice:alice", API_KEYS: "main", PUBLIC_READS: "true" };
const server = useServer(SETTINGS);
const as = (account) => connectAs(server, account);

const CLUES = "clues { step square { x y } }";
const PUZZLE = `${CLUES} difficulty text tour { id closed squares { x y } }
  board { width height blocked { x y } piece { leaps } }`;
const submitting = (kind, fields) =>
  `mutation ($input: ${kind}JobInput!, $key: String) {
    submit${kind}Job(input: $input, idempotencyKey: $key, waitSeconds: 30) { id ${fields} } }`;
const MAKE = submitting("Puzzle", `outcome reason puzzle { ${PUZZLE} }`);
const COUNT = submitting("Count", `${CLUES} count { directed }`);
const SAVE = `mutation ($tourId: ID!, $collection: String = "levels", $name: String!, $note: String,
  $clueSteps: [Int!], $replace: Boolean, $ifVersion: ID) {
  saveTour(tourId: $tourId, collection: $collection, name: $name, note: $note, clueSteps: $clueSteps,
    replace: $replace, ifVersion: $ifVersion) { version note puzzle { ${PUZZLE} } } }`;

const FIVE = { width: 5 };
const clue = (step, x, y) => ({ step, square: { x, y } });
const onFive = (clues) => numberings({ board: rectangle(5, 5), clues });
const stepsOf = ({ clues }) => clues.map(({ step }) => step);
const make = async (input, api = as("main")) => (await api.get(MAKE, { input })).puzzle;

function solutionsOf({ board: { width, height, blocked, piece }, clues }) {
  const board = withHoles(rectangle(width, height, readPiece(piece.leaps)), blocked);
  return numberings({ board, clues });
}

describe("clues", () => {
  const clues = [clue(1, 1, 1), clue(9, 4, 2)];

  test("a tour keeps them, and its job shows them in order", async () => {
    const input = { board: FIVE, clues: [{ step: 9, square: "d2" }, ...clues] };
    const job = await as("main").submit(input, `${CLUES} tour { squares { x y } }`, 30);
    expect(job.clues).toEqual(clues);
    expect(onFive(clues)).toContainEqual(job.tour.squares);
    expect(await as("main").submit({ board: FIVE }, CLUES)).toEqual({ clues: [] });
  });

  test("a job ends with more of them than a notification could hold", async () => {
    const every = Array.from({ length: 2500 }, (_, i) =>
      clue(i + 1, 1 + (i % 50), 1 + Math.floor(i / 50)),
    );
    const job = await as("main").submit(
      { board: { width: 50 }, clues: every },
      `${CLUES} outcome`,
      30,
    );
    expect(job).toEqual({ clues: every, outcome: "IMPOSSIBLE" });
  });

  test("an idempotency key holds to them, however they are written", async () => {
    const query = submitting("Tour", "");
    const keyed = (given) => ({ key: "clued", input: { board: FIVE, clues: given } });
    const job = await as("main").get(query, keyed(clues));
    expect(await as("main").get(query, keyed([{ step: 9, square: "D2" }, clues[0]]))).toEqual(job);
    for (const other of [null, [clues[0]], [clues[0], clue(9, 2, 4)]])
      expect(await as("main").refusal(query, keyed(other))).toMatch(/^CONFLICT: /);
  });

  test("no count answers for other clues, on a board or on its image", async () => {
    const lists = [[], [clue(1, 1, 2)], [clue(1, 2, 1)], [clue(2, 1, 2)], [clue(1, 1, 1)], []];
    for (const [width, height] of [
      [4, 3],
      [3, 4],
    ]) {
      for (const clues of lists) {
        const tours = numberings({ board: rectangle(width, height), clues });
        const job = await as("main").get(COUNT, { input: { board: { width, height }, clues } });
        expect(job).toMatchObject({ clues, count: { directed: String(tours.length) } });
      }
    }
  });

  test("a list has the tours that fit them, and its cursor serves no other list", async () => {
    const query = `query ($clues: [ClueInput!], $after: String) {
      allTours(input: {board: {width: 5}, clues: $clues}, first: 100, after: $after) {
        edges { cursor node { squares { x y } } } } }`;
    const { edges } = await server.get(query, { clues });
    expect(edges.length).toBeGreaterThan(1);
    expect(edges.map(({ node }) => node.squares)).toEqual(onFive(clues));
    const after = edges[0].cursor;
    expect((await server.get(query, { clues, after })).edges).toEqual(edges.slice(1));
    for (const other of [null, [clues[0]]])
      expect(await server.refusal(query, { clues: other, after })).toMatch(/not a cursor of this/);
  });

  test("a move is safe only if a tour through it fits them", async () => {
    const given = clues.slice(1);
    const moves = await server.get(
      "query ($input: NextMovesInput!) { nextMoves(input: $input) { square { x y } outcome } }",
      { input: { board: FIVE, clues: given, timeLimitSeconds: 10 } },
    );
    const starts = new Set(onFive(given).map(([start]) => JSON.stringify(start)));
    const safe = moves.filter(({ outcome }) => outcome === "FOUND");
    expect(starts.size).toBeGreaterThan(0);
    expect(new Set(safe.map(({ square }) => JSON.stringify(square)))).toEqual(starts);
  });

  test("a written tour that misses one is not valid, and is not stored", async () => {
    const input = (square) => ({
      input: { text: "3 6 9 12\n8 11 2 5\n1 4 7 10", clues: [{ step: 2, square }] },
    });
    const check = "query ($input: WrittenTourInput!) { checkTour(input: $input) { valid } }";
    expect(await server.get(check, input("c2"))).toEqual({ valid: true });
    expect(await server.get(check, input("b3"))).toEqual({ valid: false });
    const store = "mutation ($input: WrittenTourInput!) { importTour(input: $input) { id } }";
    expect(await as("main").refusal(store, input("b3"))).toMatch(/^BAD_USER_INPUT: .*not stored/);
  });
});

describe("a puzzle job", () => {
  test.each([
    { board: FIVE, difficulty: "EASY" },
    { board: { width: 6, height: 5 }, difficulty: "MEDIUM", closed: true },
    { board: { width: 4, piece: "king", blocked: ["b2", "c3", "d4", "a4"] }, difficulty: "HARD" },
    { board: { width: 8 }, style: "SHAPE", squares: 14 },
  ])("makes a puzzle that only its tour solves, and makes it again: %j", async (input) => {
    const puzzle = await make(input);
    expect(solutionsOf(puzzle)).toEqual([puzzle.tour.squares]);
    expect(puzzle.difficulty).toBe(input.difficulty ?? puzzle.difficulty);
    if (input.closed) expect(puzzle.tour.closed).toBe(true);
    if (input.squares) expect(puzzle.tour.squares).toHaveLength(input.squares);
    const rows = puzzle.text.split("\n").map((row) => row.trim().split(/ +/));
    expect(rows.flat().filter(Number)).toHaveLength(puzzle.clues.length);
    for (const { step, square } of puzzle.clues)
      expect(rows.at(-square.y)[square.x - 1]).toBe(String(step));
    expect(await make(input)).toEqual(puzzle);
    const saving = { tourId: puzzle.tour.id, name: puzzle.tour.id, clueSteps: stepsOf(puzzle) };
    expect((await as("main").get(SAVE, saving)).puzzle).toEqual(puzzle);
  });

  test("needs no long lane for EASY and MEDIUM on 12×12", async () => {
    const api = await startServer(await newStore());
    const attempts = (outcome) =>
      api.metric(`knightroute_job_duration_seconds_count{outcome="${outcome}"}`);
    for (const difficulty of ["EASY", "MEDIUM"]) {
      for (const seed of [0, 1, 2])
        expect(await make({ board: { width: 12 }, difficulty, seed }, api)).toMatchObject({
          difficulty,
        });
    }
    await expect.poll(() => attempts("FOUND")).toBe(6);
    expect(await attempts("MOVED")).toBeFalsy();
  });

  test("gives the reason why a board has none", async () => {
    expect(await as("main").get(MAKE, { input: { board: { width: 4 } } })).toMatchObject({
      outcome: "IMPOSSIBLE",
      reason: expect.any(String),
      puzzle: null,
    });
  });

  test("takes a stored tour, holds its key to that tour, and loses its puzzle with it", async () => {
    const api = as("main");
    const tourOf = async (start) =>
      (await api.submit({ board: { width: 7 }, start }, "tour { id }", 30)).tour.id;
    const [tourId, other] = [await tourOf("a1"), await tourOf("g7")];
    const job = await api.get(MAKE, { input: { tourId }, key: "of a tour" });
    expect(job.puzzle.tour.id).toBe(tourId);
    expect(await api.get(MAKE, { input: { tourId }, key: "of a tour" })).toEqual(job);
    expect(await api.refusal(MAKE, { input: { tourId: other }, key: "of a tour" })).toMatch(
      /^CONFLICT/,
    );
    const read = `{ job(id: "${job.id}") { ... on PuzzleJob { outcome puzzle { downloadUrl(format: TXT) } } } }`;
    const { downloadUrl } = (await api.get(read)).puzzle;
    await api.get(`mutation { deleteTour(id: "${tourId}") }`);
    expect(await api.get(read)).toEqual({ outcome: "FOUND", puzzle: null });
    expect((await api.fetch(downloadUrl)).status).toBe(404);
  });

  test("refuses a board beside a tour, and what is too large for clues", async () => {
    const { tour } = await as("main").submit({ board: { width: 1000000 } }, "tour { id }", 30);
    const tourId = tour.id;
    const tooLarge = /^LIMIT_EXCEEDED: .* 2,500 at most/;
    expect(await as("main").refusal(MAKE, { input: { tourId, board: FIVE } })).toBe(
      "BAD_USER_INPUT: `tourId` brings its own board: leave out `board` or `tourId`.",
    );
    for (const input of [{ tourId }, { board: { width: 51 } }])
      expect(await as("main").refusal(MAKE, { input })).toMatch(tooLarge);
    expect(await as("main").refusal(SAVE, { tourId, name: "x", clueSteps: [1] })).toMatch(tooLarge);
  });
});

describe("a puzzle's download", () => {
  const linking = (format) =>
    submitting("Puzzle", `puzzle { text ${CLUES} tour { id } downloadUrl(format: ${format}) }`);

  test.each([
    ["TXT", "text/plain"],
    ["CSV", "text/csv"],
    ["JSON", "application/json"],
    ["SVG", "image/svg+xml"],
    ["PNG", "image/png"],
  ])("as %s names neither its tour nor its job", async (format, type) => {
    const { id, puzzle } = await as("alice").get(linking(format), { input: { board: FIVE } });
    const response = await server.fetch(puzzle.downloadUrl);
    const text = await response.text();
    expect(response.headers.get("content-type")).toContain(type);
    const name = Buffer.from(puzzle.downloadUrl.split(/[/.]/)[2], "base64url");
    const seen = [puzzle.downloadUrl, name, name.toString("hex"), ...response.headers, text].join();
    for (const secret of [id, puzzle.tour.id]) expect(seen).not.toContain(secret.slice(0, 8));
    if (format === "TXT") expect(text).toBe(`${puzzle.text}\n`);
    if (format === "CSV") expect(text.match(/\d+/g)).toEqual(puzzle.text.match(/\d+/g));
    if (format === "JSON") expect(stepsOf(JSON.parse(text))).toEqual(stepsOf(puzzle));
  });

  test("has an address for every step of the largest board", async () => {
    const { tour } = await as("main").submit({ board: { width: 50 } }, "tour { id }", 30);
    const clueSteps = Array.from({ length: 2500 }, (_, i) => i + 1);
    const { puzzle } = await as("main").get(`mutation {
      saveTour(tourId: "${tour.id}", collection: "c", name: "largest", clueSteps: [${clueSteps}]) {
        puzzle { downloadUrl(format: JSON) } } }`);
    expect(stepsOf(await (await server.fetch(puzzle.downloadUrl)).json())).toEqual(clueSteps);
  });

  test("has no format that shows moves, and a mistyped address finds nothing", async () => {
    const input = { board: FIVE };
    expect(await as("main").refusal(linking("GIF"), { input })).toMatch(/^BAD_USER_INPUT: .*GIF/);
    const { downloadUrl } = (await as("main").get(linking("TXT"), { input })).puzzle;
    const statusOf = async (path) => (await server.fetch(path)).status;
    expect(await statusOf(downloadUrl)).toBe(200);
    expect(await statusOf(downloadUrl.replace(".txt", ".gif"))).toBe(400);
    expect(await statusOf(downloadUrl.replace("/puzzles/", "/puzzles/AAAA"))).toBe(404);
    expect(await statusOf(downloadUrl.replace("/puzzles/", "/tours/"))).toBe(404);
    expect(await statusOf("/puzzles/.txt")).toBe(404);
  });
});

describe("a saved puzzle", () => {
  test("is refused exactly when another tour fits its steps", async () => {
    const { tour } = await make({ board: FIVE });
    const verdicts = new Set();
    for (let stride = 2; stride <= 12; stride++) {
      const clues = tour.squares
        .map((square, i) => ({ step: i + 1, square }))
        .filter((_, i) => i % stride === 0);
      const saving = { tourId: tour.id, name: `stride ${stride}`, clueSteps: stepsOf({ clues }) };
      const refusal = await as("main").refusal(SAVE, saving);
      verdicts.add(refusal);
      if (onFive(clues).length === 1) expect(refusal).toBeUndefined();
      else expect(refusal).toMatch(/^BAD_USER_INPUT: Another tour fits the steps in `clueSteps`/);
    }
    expect(verdicts.size).toBe(2);
    for (const step of [0, 26]) {
      const saving = { tourId: tour.id, name: "stray", clueSteps: [1, step] };
      expect(await as("main").refusal(SAVE, saving)).toMatch(
        `BAD_USER_INPUT: Step ${step} is not in`,
      );
    }
  });

  test("changes only when it is given, or its tour is replaced, and its version follows", async () => {
    const puzzle = await make({ board: FIVE });
    const other = await make({ board: { width: 6 } });
    const clueSteps = stepsOf(puzzle);
    const save = (changes) =>
      as("main").get(SAVE, { tourId: puzzle.tour.id, name: "one", ...changes });

    const plain = await save({ note: "a" });
    const first = await save({ clueSteps });
    expect([plain.puzzle, first.puzzle, first.note]).toEqual([null, puzzle, "a"]);
    expect(first.version).not.toBe(plain.version);
    expect(await save({ clueSteps: [1, ...clueSteps.toReversed()] })).toEqual(first);
    expect(await save({ clueSteps: null, replace: true })).toEqual(first);
    expect(await save({ clueSteps, ifVersion: plain.version })).toEqual(first);
    await expect(save({ clueSteps: [], ifVersion: plain.version })).rejects.toThrow("CONFLICT");
    await expect(save({ clueSteps: [13] })).rejects.toThrow("Another tour fits");
    const noted = await save({ note: "b" });
    expect(noted.puzzle).toEqual(puzzle);
    const removed = await save({ clueSteps: [] });
    expect(removed).toMatchObject({ note: "b", puzzle: null });
    expect(removed.version).not.toBe(noted.version);
    await save({ clueSteps });
    expect((await save({ tourId: other.tour.id, replace: true })).puzzle).toBeNull();
  });

  test("is served once it is published, and can be copied or made anew by another account", async () => {
    const puzzle = await make({ board: FIVE, seed: 5 }, as("alice"));
    const saving = {
      tourId: puzzle.tour.id,
      collection: "pack",
      name: "1",
      clueSteps: stepsOf(puzzle),
    };
    await as("alice").get(SAVE, saving);
    await as("alice").get('mutation { updateCollection(name: "pack", published: true) { id } }');
    const { entries } = await server.get(`{ collection(name: "pack", account: "alice") {
      entries { nodes { puzzle { ${PUZZLE} downloadUrl(format: TXT) } } } } }`);
    const { downloadUrl, ...served } = entries.nodes[0].puzzle;
    expect(served).toEqual(puzzle);
    expect(await (await server.fetch(downloadUrl)).text()).toBe(`${puzzle.text}\n`);
    const anew = await make({ tourId: puzzle.tour.id, difficulty: "EASY" });
    expect(anew.tour.squares).toEqual(puzzle.tour.squares);
    expect(anew.tour.id).not.toBe(puzzle.tour.id);
    expect((await as("main").get(SAVE, saving)).puzzle).toEqual({ ...puzzle, tour: anew.tour });
  });

  test("is refused where its proof takes more than a request may", async () => {
    const api = await startServer({ ...(await newStore()), MAX_REQUEST_WORK: "200000" });
    const { tour } = await api.submit({ board: { width: 50 } }, "tour { id }", 30);
    expect(await api.refusal(SAVE, { tourId: tour.id, name: "x", clueSteps: [1, 2500] })).toMatch(
      /^LIMIT_EXCEEDED: .*show more steps/,
    );
  });
});

test("clues and puzzles move to another store, where keys still match", async () => {
  const [source, target] = [await newStore(), await newStore()];
  const CONTENTS = `{
    jobs { nodes { id ... on TourJob { ${CLUES} } ... on CountJob { ${CLUES} count { directed } }
      ... on PuzzleJob { difficulty style squares seed outcome puzzle { ${PUZZLE} } } } }
    collections { nodes { entries { nodes { name puzzle { ${PUZZLE} } } } } } }`;
  const clued = { board: FIVE, clues: [clue(1, 1, 1), clue(9, 4, 2)] };
  const from = await startServer(source);
  const puzzle = await make({ board: { width: 6 }, difficulty: "HARD" }, from);
  const tourId = puzzle.tour.id;
  await from.get(SAVE, { tourId, name: "level", clueSteps: stepsOf(puzzle) });
  await from.get(SAVE, { tourId, name: "plain" });
  const deleted = await make({ board: { width: 7 } }, from);
  await from.get(`mutation { deleteTour(id: "${deleted.tour.id}") }`);
  const submitAll = (api) =>
    Promise.all([
      api.get(submitting("Tour", ""), { input: clued, key: "tour" }),
      api.get(COUNT, { input: clued, key: "count" }),
      api.get(MAKE, { input: { tourId }, key: "of a tour" }),
      api.get(MAKE, { input: { style: "SHAPE", squares: 10 }, key: "shape" }),
      api.get(MAKE, { input: { board: { width: 2 } }, key: "none" }),
    ]);
  const jobs = await submitAll(from);
  const contents = await from.request(CONTENTS);
  expect(contents.errors).toBeUndefined();
  await from.stop();

  const { stdout } = await launch(["export"], source).exited;
  const importing = launch(["import"], target);
  importing.child.stdin.end(stdout);
  expect(await importing.exited).toMatchObject({ code: 0 });
  const to = await startServer(target);
  expect(await to.request(CONTENTS)).toEqual(contents);
  expect(await submitAll(to)).toEqual(jobs);
});
