import { configDefaults, defineConfig } from "vitest/config";

/** These run against a real server process, and are the same on every backend. */
const EVERY_BACKEND = ["test/{api,jobs,release}/**/*.test.ts"];
const EMBEDDED_ONLY = ["test/{cli,docs,store}/**/*.test.ts"];
const SERVERS_ONLY = ["test/{faults,hosting}/**/*.test.ts"];
/** These start many processes or wait for time to pass, so they are left out of `npm test`. */
const SLOW = [
  "test/{jobs,docs}/**/*.test.ts",
  "test/api/{access,connections,count-jobs,event-streams,limits,moving,puzzles,work}.test.ts",
  "test/cli/{count,serve}.test.ts",
  "test/release/programs.test.ts",
  "test/store/embedded-*.test.ts",
];
/** Redis holds only the queues, so it can affect only the tests of how jobs wait, run and recover. */
const OF_THE_QUEUE = [
  "test/{jobs,faults}/**/*.test.ts",
  "test/api/{count-jobs,limits,subscriptions,tour-jobs}.test.ts",
  "test/hosting/{backup,redis}.test.ts",
  "test/release/stored-data.test.ts",
];
const BROWSER = ["test/web/**/*.test.ts"];

/** Optimising the embedded database's code is half the cost of a start, so `npm test` puts it off. */
const QUICK_START = ["--wasm-tiering-budget=2000000000"];

function withServer(
  name: string,
  include: string[],
  exclude: string[] = [],
  execArgv: string[] = [],
) {
  const globalSetup = "test/support/global-setup.ts";
  return { extends: true as const, test: { name, include, exclude, globalSetup, execArgv } };
}

export default defineConfig({
  // The build that Node gives to every package. Vite would give the source a second one.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    // These only catch a hang. Speed is measured by `npm run bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        // Whatever no other project claims, so that a test in a new place cannot be left out.
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [
            configDefaults.exclude,
            EVERY_BACKEND,
            EMBEDDED_ONLY,
            SERVERS_ONLY,
            BROWSER,
          ].flat(),
        },
      },
      withServer("embedded", [...EVERY_BACKEND, ...EMBEDDED_ONLY], SLOW, QUICK_START),
      withServer("embedded-slow", SLOW),
      withServer("browser", BROWSER),
      withServer("postgres", [...EVERY_BACKEND, ...SERVERS_ONLY]),
      withServer("redis", OF_THE_QUEUE),
    ],
  },
});
