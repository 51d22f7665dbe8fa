import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  isLeafType,
  isRequiredArgument,
} from "graphql";
import { expect, test } from "vitest";
import { scratch } from "../cli/support.js";
import { connectAs } from "../support/client.js";
import { operatorOf } from "../support/operator.js";
import { newStore, startServer } from "../support/server.js";

const ROWS = 48;
/** A process follows the keys by a timer, whatever it is asked. */
const FOLLOWING_KEYS = /"KeyShelf"|"hash" >=/;

/** Every field that needs no argument, so that one which is added later is counted too. */
function everyField(schema, type, path = []) {
  if (isLeafType(type)) return "";
  if (!type.getInterfaces || schema.getPossibleTypes(type).length > 0) {
    const kinds = schema.getPossibleTypes(type);
    return `{ ${kinds.map((kind) => `... on ${kind} ${everyField(schema, kind, path)}`)} }`;
  }
  const within = [...path, type];
  const fields = Object.values(type.getFields())
    .filter(({ name, args }) => name !== "edges" && !args.some(isRequiredArgument))
    .filter((field) => !within.includes(getNamedType(field.type)))
    .map(
      ({ name, type: inner }) =>
        `${type}_${name}: ${name} ${everyField(schema, getNamedType(inner), within)}`,
    );
  return `{ __typename ${fields} }`;
}

test("no list costs a query for each row", async () => {
  const log = join(scratch(), "queries");
  const server = await startServer({
    ...(await newStore()),
    API_KEYS: "main-key",
    OPERATOR_KEYS: "operator-key",
    MAX_OPERATION_FIELDS: "1000000",
    NODE_OPTIONS: `--import=${new URL("../support/log-queries.js", import.meta.url)}`,
    QUERY_LOG: log,
  });
  const [api, operator] = [connectAs(server, "main-key"), operatorOf(server, "operator-key")];
  await Promise.all(
    Array.from({ length: ROWS }, async (_, row) => {
      await operator.createKey(`account${row}`);
      const board = { width: 6, height: 6 + row, blocked: ["a1", "b1"] };
      const { tour } = await api.submit({ board, prefix: ["c1", "a2"] }, "tour { id }", 30);
      await api.get(
        `mutation { saveTour(tourId: "${tour.id}", collection: "c${row}", name: "n") { name } }`,
      );
      const count = `{board: {width: 2, height: ${2 + row}, blocked: ["a1"]}}`;
      await api.get(`mutation { submitCountJob(input: ${count}, waitSeconds: 30) { id } }`);
    }),
  );

  const schema = buildClientSchema((await api.request(getIntrospectionQuery())).data);
  const lists = Object.values(schema.getQueryType().getFields()).filter(
    ({ type, args }) => String(type).includes("Connection") && !args.some(isRequiredArgument),
  );
  expect(lists.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["jobs", "tours", "collections", "accounts"]),
  );
  for (const { name, type } of lists) {
    writeFileSync(log, "");
    const caller = name === "accounts" ? operator : api;
    const page = await caller.get(
      `{ ${name}(first: 100) ${everyField(schema, getNamedType(type))} }`,
    );
    expect(page[`${getNamedType(type)}_nodes`].length, name).toBeGreaterThanOrEqual(ROWS);
    // The queues' own tables have names in lower case.
    const all = readFileSync(log, "utf8").match(/^.*FROM ("\w+"\.)?"[A-Z].*/gm) ?? [];
    const reads = all.filter((query) => !FOLLOWING_KEYS.test(query));
    expect(reads.length, name).toBeGreaterThan(0);
    expect(reads.length, reads.join("\n")).toBeLessThan(ROWS);
  }
});
