import { expect, test } from "vitest";
import { run } from "./support.js";

test.each([
  ["a1 --via c5,b3", "a1 b3 c5"],
  ["a1 --via c5 --via b3 --in-order", "a1 b3 c5 b3"],
  ["a1 a1 --via b3", "a1 b3 a1"],
  ["0,0 --via '-4,-2 -2,-1' --infinite", "0,0 -2,-1 -4,-2"],
  ["a1 --via c1,b1 --piece wazir", "a1 b1 c1"],
])("path %s prints %s", (args, squares) => {
  expect(run(`path ${args}`)).toEqual({ code: 0, stdout: `${squares}\n`, stderr: "" });
});

test("--json adds the order", () => {
  const [a1, b3] = [
    { x: 1, y: 1, name: "a1" },
    { x: 2, y: 3, name: "b3" },
  ];
  const answer = (args) => JSON.parse(run(`path a1 --via b3 --json ${args}`).stdout);
  expect(answer("")).toEqual({ moves: 1, order: [b3], squares: [a1, b3] });
  expect(answer("-b b3")).toEqual({ moves: null, order: null, squares: null });
});

test.each([
  ["a1 c3 --via b2 --size 3", 1, "No route leads from a1 through every square of --via to c3."],
  ["a1", 2, "give a second square, or the squares to land on with --via."],
  ["a1 h8 --in-order", 2, "--in-order is for the squares of --via"],
  ["a1 h8 --via b3 --count", 2, "'--count' cannot be used with option '--via"],
  ["a1 --via j9", 2, 'Square "j9" in --via is off the 8×8 board'],
])("path %s exits with %i", (args, code, message) => {
  expect(run(`path ${args}`)).toEqual({
    code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
