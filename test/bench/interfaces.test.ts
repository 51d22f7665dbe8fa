import { readFileSync } from "node:fs";
import { buildSchema, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { EXEMPT_COMMANDS, EXEMPT_FIELDS } from "../../bench/interfaces/exempt.js";
import { FEATURES } from "../../bench/interfaces/features.js";
import { launch } from "../support/process.js";

const schema = buildSchema(readFileSync("schema.graphql", "utf8"));
const features = Object.values(FEATURES);
const documents = features.flatMap(({ api, download }) => parse((api ?? download).query));
const ADVICE = "Add a row to bench/interfaces/features.ts, or a reason to exempt.ts beside it";

function expectEachOnce(existing, timed, exempt) {
  expect([...new Set(timed), ...Object.keys(exempt)].sort(), ADVICE).toEqual(existing.toSorted());
}

test("each root field is either timed or exempt", () => {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  expectEachOnce(
    roots.flatMap((type) => Object.keys(type.getFields())),
    documents.map(({ definitions }) => definitions[0].selectionSet.selections[0].name.value),
    EXEMPT_FIELDS,
  );
});

test("each subcommand is either timed or exempt", async () => {
  const { stdout } = await launch(["--help"]).exited;
  const [list] = stdout.split("Commands:\n")[1].split("\n\n");
  expectEachOnce(
    list.match(/(?<=^ {2})[\w-]+/gm),
    features.flatMap(({ command }) => command?.name ?? []),
    EXEMPT_COMMANDS,
  );
});

test("the table's operations fit the schema", () => {
  expect(documents.flatMap((document) => validate(schema, document))).toEqual([]);
});
