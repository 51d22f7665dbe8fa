import { expect, test } from "vitest";
import { useServer } from "../support/server.js";

const api = useServer();
const solve = (fields) =>
  `query ($input: PuzzleInput!) { solvePuzzle(input: $input) { ${fields} } }`;
/** Its free squares form one ring of moves. */
const RING = "1 . .\n. # .\n. . .";

test("a puzzle gets its solution, its difficulty and a hint, and nothing is stored", async () => {
  const fields = `solutions reason difficulty closed board { width blocked { name } } another { text }
    clues { step square { name } } solution { closed squares { name } } hint { step square { name } reason }`;
  const input = { text: RING, clues: [{ step: 2, square: "c2" }] };
  expect(await api.get(solve(fields), { input })).toEqual({
    solutions: "ONE",
    reason: null,
    difficulty: "EASY",
    closed: false,
    board: { width: 3, blocked: [{ name: "b2" }] },
    clues: [
      { step: 1, square: { name: "a3" } },
      { step: 2, square: { name: "c2" } },
    ],
    solution: {
      closed: true,
      squares: "a3 c2 a1 b3 c1 a2 c3 b1".split(" ").map((name) => ({ name })),
    },
    another: null,
    hint: {
      step: 3,
      square: { name: "a1" },
      reason: "3 goes on a1, the only empty square that is one move from 2 on c2.",
    },
  });
  expect(await api.get("{ tours { totalCount } }")).toEqual({ totalCount: 0 });
});

test("SEVERAL comes with two tours, and NONE with a reason", async () => {
  const query = solve("solutions reason solution { end { name } } another { end { name } }");
  const { solutions, solution, another } = await api.get(query, { input: { text: RING } });
  expect([solutions, [solution.end.name, another.end.name].sort()]).toEqual([
    "SEVERAL",
    ["b1", "c2"],
  ]);
  const clues = [
    { step: 5, square: "a1" },
    { step: 7, square: "h8" },
  ];
  expect(await api.get(query, { input: { clues } })).toMatchObject({
    solutions: "NONE",
    reason: expect.stringMatching(/5 and 7.*a1 and h8/),
    solution: null,
  });
});

test.each([
  [{ text: "1,,\n,,\n,4," }, "BAD_USER_INPUT", "ambiguous"],
  [{ text: RING, timeLimitSeconds: 11 }, "LIMIT_EXCEEDED", "at most 10"],
  [{ board: { width: 51 } }, "LIMIT_EXCEEDED", "2,500"],
])("%j is refused", async (input, code, message) => {
  const { errors } = await api.request(solve("solutions"), { input });
  expect(errors).toMatchObject([
    { extensions: { code }, message: expect.stringContaining(message) },
  ]);
});

test("each field pays for its whole time limit", async () => {
  const field = 'solvePuzzle(input: {text: ".", timeLimitSeconds: 10}) { solutions }';
  const { data, errors } = await api.request(`{ a: ${field} b: ${field} c: ${field} }`);
  expect(Object.values(data)).toContainEqual({ solutions: "ONE" });
  expect(errors[0].message).toContain("use a smaller `timeLimitSeconds`");
});
