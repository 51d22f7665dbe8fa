import { join } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

/** These run against a real server process, and are the same on every backend. */
const EVERY_BACKEND = ["test/{api,jobs,release}/**/*.test.ts"];
const EMBEDDED_ONLY = ["test/{cli,docs,store}/**/*.test.ts"];
const SERVERS_ONLY = ["test/{faults,hosting}/**/*.test.ts"];
/** These store nothing and queue nothing, so no other backend could affect them. */
const STATELESS = [
  "test/api/{budget,min-moves,pages,pairs,solve-puzzle,traces,visits}.test.ts",
  "test/jobs/{count-helpers,entries,event-queue,solver-runs,spare-claims}.test.ts",
];
/**
 * These start many processes, wait for time to pass or try thousands of cases, so they are left out
 * of `npm test`.
 */
const SLOW = [
  "test/{jobs,docs}/**/*.test.ts",
  "test/api/{access,arrivals,choosing,connections,count-jobs,database-work,event-streams}.test.ts",
  "test/api/{explore,huge-holes,length-pages,limits,moving,pairs,pieces,puzzles}.test.ts",
  "test/api/{quotas,solve-puzzle,subscriptions,tour-stats,traces,usage,wall,work}.test.ts",
  "test/api/{export-*,files,keys,operator}.test.ts",
  "test/core/knight/count/{estimate,limits,pieces}.test.ts",
  "test/core/knight/{distance/sparse,solvers/auto,solvers/search}.test.ts",
  "test/core/knight/notation/read-{properties,strict,wrapped}.test.ts",
  "test/core/library/worker.test.ts",
  "test/cli/{admin,count,serve}.test.ts",
  "test/release/*.test.ts",
  "test/store/{drift,embedded-*,scans}.test.ts",
];
/** Redis holds only the queues, so it gets the tests of how jobs wait, run and recover, and of accounts. */
const OF_THE_QUEUE = [
  "test/{jobs,faults}/**/*.test.ts",
  "test/api/{count-jobs,limits,subscriptions,tour-jobs}.test.ts",
  "test/api/{export-download,keys,operator,quotas}.test.ts",
  "test/hosting/{backup,redis}.test.ts",
  "test/release/stored-data.test.ts",
];
const BROWSER = ["test/web/**/*.test.ts"];

const COMPILE = "test/support/compile.ts";

function withServer(name: string, include: string[], exclude: string[] = []) {
  const globalSetup = [COMPILE, "test/support/global-setup.ts"];
  return { extends: true as const, test: { name, include, exclude, globalSetup } };
}

export default defineConfig({
  resolve: {
    alias: [
      // The build that Node gives to every package. Vite would give the source a second one.
      { find: /^graphql$/, replacement: "graphql/index.js" },
      // The core runs compiled. Vite reads each import through a getter, which slows its loops.
      {
        find: /^(\.\.\/)+(src\/core\/|core\/(?=[\w-]+\.js$))/,
        replacement: join(import.meta.dirname, "dist/core/"),
      },
    ],
  },
  test: {
    server: { deps: { external: [/\/dist\//] } },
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
          globalSetup: COMPILE,
          include: ["test/**/*.test.ts"],
          exclude: [
            configDefaults.exclude,
            EVERY_BACKEND,
            EMBEDDED_ONLY,
            SERVERS_ONLY,
            BROWSER,
            SLOW,
          ].flat(),
        },
      },
      withServer("embedded", [...EVERY_BACKEND, ...EMBEDDED_ONLY], SLOW),
      withServer("embedded-slow", SLOW),
      withServer("browser", BROWSER),
      withServer("postgres", [...EVERY_BACKEND, ...SERVERS_ONLY], STATELESS),
      withServer("redis", OF_THE_QUEUE, STATELESS),
    ],
  },
});
