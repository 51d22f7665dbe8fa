import { expect, test } from "vitest";
import { readConfig } from "../../src/config/config.js";

test("with no settings the service is local and embedded, and empty settings count as none", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    host: "127.0.0.1",
    port: 4000,
    dataDir: "./data",
    databaseUrl: undefined,
    redisUrl: undefined,
    limits: { MAX_SEARCH_SQUARES: 4_000_000, MAX_REPLY_SQUARES: 250_000 },
  });
});

test.each([
  "postgresql://user@/db?host=/run/postgresql",
  "postgres://user:password@/db?host=/run/postgresql",
  "postgresql:///db?host=/run/postgresql",
  "postgresql://user@%2Frun%2Fpostgresql/db",
])("%s names a socket", (DATABASE_URL) => {
  expect(readConfig({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test.each([
  [{ PUBLIC_READS: "maybe" }, 'PUBLIC_READS is "maybe": use true or false.'],
  [{ API_KEYS: "," }, "API_KEYS is not valid: use keys of printable ASCII, separated by commas."],
  [
    { CORS_ORIGINS: "example.com" },
    'CORS_ORIGINS is "example.com": use * or origins such as https://example.com, separated by commas.',
  ],
  ...["alice", "alice:", ":secret", "al/ice:secret"].map((ACCOUNT_KEYS) => [
    { ACCOUNT_KEYS },
    "ACCOUNT_KEYS is not valid: use pairs such as alice:KEY, separated by commas, where a name is up to 64 letters, digits, dots, hyphens and underscores.",
  ]),
  [
    { API_KEYS: "secret", ACCOUNT_KEYS: "bob:secret" },
    'ACCOUNT_KEYS gives "bob" a key that "main" has too: give each account its own.',
  ],
  ...[{ API_KEYS: "secret" }, { ACCOUNT_KEYS: "main:secret" }].map((other) => [
    { ...other, OPERATOR_KEYS: "another,secret" },
    'OPERATOR_KEYS has a key that the account "main" has too: give the operator its own.',
  ]),
  ...["PUBLIC_READS", "ALLOW_ANONYMOUS"].map((name) => [
    { OPERATOR_KEYS: "secret", [name]: "true" },
    `${name} lets callers in without a key, but a server with OPERATOR_KEYS needs one for every operation: unset one of the two.`,
  ]),
  [{ PORT: "70000" }, 'PORT is "70000": use a whole number from 0 to 65,535.'],
  [{ SOLVER_THREADS: "0" }, 'SOLVER_THREADS is "0": use a whole number from 1 to 256.'],
  [{ HOST: "my host" }, 'HOST is "my host": use an address or a host name, such as 127.0.0.1.'],
  [
    { LOG_LEVEL: "loud" },
    'LOG_LEVEL is "loud": use trace, debug, info, warn, error, fatal or silent.',
  ],
  [
    { MAX_REPLY_SQUARES: "1e3" },
    'MAX_REPLY_SQUARES is "1e3": use a whole number from 1 to 1,000,000,000.',
  ],
  [
    { DATABASE_URL: "mysql://me:hunter2@db/x" },
    "DATABASE_URL is not valid: use a URL such as postgresql://user:password@host:5432/knightroute.",
  ],
  [
    { REDIS_URL: "redis://localhost" },
    "REDIS_URL is set without DATABASE_URL: set both, or unset REDIS_URL to use the embedded database.",
  ],
])("%j is refused", (environment, message) => {
  expect(() => readConfig(environment)).toThrow(expect.objectContaining({ message }));
});
