import { expect, test } from "vitest";
import { describeOutage, outageOf, sqlStateOf } from "../../src/store/connection/outage.js";

/** As Prisma wraps what PostgreSQL has said. */
const wrapped = (originalCode, code = "P2010") => ({
  code,
  meta: { driverAdapterError: { cause: { kind: "postgres", originalCode } } },
});

test.each([
  ["a full disk", wrapped("53100"), "answered"],
  ["a read-only database", { code: "25006" }, "answered"],
  ["a deadlock", wrapped("40P01", "P2034"), "answered"],
  ["a lock that was not had in time", wrapped("55P03"), "answered"],
  ["a statement's time limit", wrapped("57014"), "silent"],
  ["too many connections", wrapped("53300"), "silent"],
  ["a refused connection", { code: "ECONNREFUSED" }, "silent"],
  ["a closed connection", { cause: { kind: "ConnectionClosed" } }, "silent"],
  ["a socket that is gone", new Error("connect ENOENT /run/postgresql"), "silent"],
  ["a missing file", { code: "ENOENT" }, undefined],
  ["a row that is still referenced", wrapped("23503", "P2003"), undefined],
  ["null", null, undefined],
])("%s is told from other errors", (_, error, expected) => {
  const outage = outageOf(error);
  expect(outage && (outage.isAnswer ? "answered" : "silent")).toBe(expected);
});

test("PostgreSQL's own code decides, however it is wrapped", () => {
  const error = new Error("A migration failed.", { cause: wrapped("53100") });
  expect(sqlStateOf(error)).toBe("53100");
  expect(describeOutage(error)).toContain("disk is full");
});
