// The schema and the database cannot import the core's lists and its table of options, so
// they are compared with them.
import { readFileSync } from "node:fs";
import { buildSchema } from "graphql";
import { expect, test } from "vitest";
import { SOLUTIONS } from "../src/core/knight/answer.js";
import {
  DIFFICULTIES,
  MEASURES,
  PUZZLE_STYLES,
  SIDES,
  STRATEGIES,
  SYMMETRIES,
} from "../src/core/knight/input.js";
import { FORMAT_NAMES } from "../src/core/knight/notation/write/format-table.js";
import { optionsFor, readSettings, settingsOf } from "../src/core/knight/options.js";
import {
  TEXTBOOK_METHODS,
  TRACE_ENDINGS,
  TRACE_EVENT_KINDS,
  TRACE_VERDICTS,
} from "../src/core/traces.js";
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
  ["Difficulty", DIFFICULTIES],
  ["PuzzleStyle", PUZZLE_STYLES],
  ["Side", SIDES],
  ["Solutions", SOLUTIONS],
  ["TextbookMethod", TEXTBOOK_METHODS],
  ["TraceEventKind", TRACE_EVENT_KINDS],
  ["TraceEnding", TRACE_ENDINGS],
  ["TraceVerdict", TRACE_VERDICTS],
  ["FileFormat", FORMAT_NAMES],
])("the API's %s is %j", (type, names) => {
  expect(
    schema
      .getType(type)
      .getValues()
      .map(({ name }) => name),
  ).toEqual(names);
});

const SCALARS = {
  flag: "Boolean",
  whole: "Int",
  amount: "Float",
  square: "SquareInput",
  squares: "[SquareInput!]",
  clues: "[ClueInput!]",
};

// A server has its own settings for a count's memory and for the time of a page.
test.each([
  ["TourJobInput", "tour", []],
  ["CountJobInput", "count", ["memoryMb"]],
  ["PuzzleJobInput", "puzzle", []],
  ["AllToursInput", "list", ["timeLimitSeconds"]],
  ["NextMovesInput", "next", []],
])("%s has the options of the table, with their kinds and defaults", (type, request, leftOut) => {
  const { board: _, tourId: __, ...fields } = schema.getType(type).getFields();
  const served = Object.values(fields).map(({ name, type, defaultValue }) => [
    name,
    [type.getValues?.().map((value) => value.name) ?? String(type), defaultValue],
  ]);
  const described = optionsFor(request)
    .filter(({ name }) => !leftOut.includes(name))
    .map((option) => [option.name, [option.choices ?? SCALARS[option.kind], option.default]]);
  expect(Object.fromEntries(served)).toEqual(Object.fromEntries(described));
});

test("TraceInput has the options of the table, with their defaults", () => {
  const { board: _, ...fields } = schema.getType("TraceInput").getFields();
  expect(
    Object.fromEntries(Object.values(fields).map((each) => [each.name, each.defaultValue])),
  ).toEqual(Object.fromEntries(optionsFor("trace").map((option) => [option.name, option.default])));
});

test.each([
  ["TourJob", "tour"],
  ["CountJob", "count"],
  ["PuzzleJob", "puzzle"],
])("a %s shows each of its settings", (type, request) => {
  const fields = schema.getType(type).getFields();
  for (const { name } of settingsOf(request)) expect(fields).toHaveProperty(name);
});

test("a setting that an older job lacks means what it meant in the releases", () => {
  expect(readSettings("tour")).toMatchObject({ closed: false, strategy: "AUTO", seed: 0 });
  expect(readSettings("count")).toMatchObject({
    closed: false,
    distinct: false,
    byStart: false,
    estimateOnly: false,
    precision: 0.01,
  });
});
