// The schema and the database cannot import the core's lists, so they are compared with them.
import { readFileSync } from "node:fs";
import { buildSchema } from "graphql";
import { expect, test } from "vitest";
import { MEASURES, SIDES, STRATEGIES, SYMMETRIES } from "../src/core/knight/input.js";
import { FORMAT_NAMES } from "../src/core/knight/notation/write/format-table.js";
import { JobStatus, Outcome, Strategy } from "../src/store/generated/enums.js";

const schema = buildSchema(readFileSync("schema.graphql", "utf8"));

test.each([
  ["Strategy", STRATEGIES],
  ["Symmetry", SYMMETRIES],
  ["Measure", MEASURES],
  ["Strategy", Object.keys(Strategy)],
  ["JobStatus", Object.keys(JobStatus)],
  // A tour job has no count.
  ["Outcome", Object.keys(Outcome).filter((name) => name !== "COUNTED")],
  ["Side", SIDES],
  ["FileFormat", FORMAT_NAMES],
])("the API's %s is %j", (type, names) => {
  expect(
    schema
      .getType(type)
      .getValues()
      .map(({ name }) => name),
  ).toEqual(names);
});
