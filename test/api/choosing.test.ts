import { expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { statsByHand } from "../support/drawings.js";
import { useServer } from "../support/server.js";

const api = useServer();
const SUBMIT = `mutation ($input: TourJobInput!, $key: String) {
  submitTourJob(input: $input, idempotencyKey: $key) { id }
}`;

test("a magic job says so, and so do its tour's stats", async () => {
  const job = await api.get(`mutation {
    submitTourJob(input: { magic: true, closed: true, seed: 4 }, waitSeconds: 30) {
      magic tour { closed stats { magic } }
    }
  }`);
  expect(job).toEqual({ magic: true, tour: { closed: true, stats: { magic: true } } });
});

test("a job echoes its symmetry, measure and effort, and its tour heeds them", async () => {
  const board = { width: 10 };
  const choice = { symmetry: "QUARTER_TURN", minimize: "TURNS", effort: 1 };
  const fields = "symmetry minimize effort tour { squares { x y } }";
  const plain = await api.submit({ board, closed: true }, fields, 30);
  const chosen = await api.submit({ board, closed: true, ...choice }, fields, 30);
  expect(plain).toMatchObject({ symmetry: null, minimize: null, effort: null });
  expect(chosen).toMatchObject(choice);
  const [before, after] = [plain, chosen].map(({ tour }) =>
    statsByHand(rectangle(10, 10), tour.squares),
  );
  expect(after.symmetries).toContain("QUARTER_TURN");
  expect(after.turns).toBeLessThan(before.turns);
});

test("on 10^15 squares, opposite steps of a half-turn tour are opposite squares", async () => {
  const input = { board: { width: 1e9, height: 1e6 }, closed: true, symmetry: "HALF_TURN" };
  const { tour } = await api.submit(
    { ...input, start: "e4" },
    "tour { start { name } a: squareAt(step: 12345) { x y } b: squareAt(step: 500000000012345) { x y } }",
    30,
  );
  expect([tour.start.name, tour.a.x + tour.b.x, tour.a.y + tour.b.y]).toEqual([
    "e4",
    1e9 + 1,
    1e6 + 1,
  ]);
});

test("holes that lack the symmetry make it IMPOSSIBLE, naming a square", async () => {
  const input = { board: { width: 8, blocked: ["a1", "b1"] }, symmetry: "HALF_TURN" };
  expect(await api.submit(input, "outcome reason", 30)).toEqual({
    outcome: "IMPOSSIBLE",
    reason: expect.stringMatching(/a1.*h8/),
  });
});

test.each([
  [{ symmetry: "MIRROR", strategy: "WARNSDORFF" }, /symmetry.*strategy|strategy.*symmetry/],
  [{ symmetry: "HALF_TURN", prefix: ["a1", "b3"] }, /symmetry.*prefix|prefix.*symmetry/],
  [{ minimize: "TURNS", board: { width: 1000 } }, /minimize.*40,000/],
  [{ minimize: "TURNS", effort: 0 }, /effort.*0/],
])("%j is refused by name", async (input, message) => {
  expect(await api.refusal(SUBMIT, { input: { board: { width: 8 }, ...input } })).toMatch(message);
});

test("an idempotency key does not stand for another choice of tour", async () => {
  const input = { board: { width: 6 }, closed: true, minimize: "TURNS", effort: 1 };
  const key = "choosing";
  const first = await api.get(SUBMIT, { input, key });
  expect(await api.get(SUBMIT, { input, key })).toEqual(first);
  for (const change of [{ minimize: "CROSSINGS" }, { effort: 2 }, { symmetry: "HALF_TURN" }]) {
    expect(await api.refusal(SUBMIT, { input: { ...input, ...change }, key })).toMatch(/choosing/);
  }
});

test("a long run shows its progress, and can be cancelled", async () => {
  const input = {
    board: { width: 30 },
    minimize: "CROSSINGS",
    effort: 1000,
    timeLimitSeconds: 600,
  };
  const { id } = await api.submit(input);
  await expect
    .poll(async () => (await api.job(id, "progress")).progress, { timeout: 60_000 })
    .toBeGreaterThan(0);
  expect((await api.job(id, "progress")).progress).toBeLessThan(0.5);
  await api.get("mutation ($id: ID!) { cancelJob(id: $id) { id } }", { id });
  expect(await api.job(id, "status tour { id }", 30)).toEqual({ status: "CANCELLED", tour: null });
});
