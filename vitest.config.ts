import { defineConfig } from "vitest/config";

/** These run against a real server process, and are the same on every backend. */
const SERVICE_TESTS = ["test/api/**/*.test.ts", "test/jobs/**/*.test.ts"];
const GLOBAL_SETUP = "test/support/global-setup.ts";

function serviceProject(backend: "embedded" | "postgres" | "redis", more: string[]) {
  const include = [...SERVICE_TESTS, ...more];
  return { extends: true as const, test: { name: backend, include, globalSetup: GLOBAL_SETUP } };
}

export default defineConfig({
  test: {
    // These only catch a hang. Speed is measured by `npm run bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [
            "test/{knight,store}/**/*.test.ts",
            "test/{batched,config,library,mailbox}.test.ts",
          ],
        },
      },
      serviceProject("embedded", ["test/cli/**/*.test.ts", "test/docs.test.ts"]),
      {
        extends: true,
        test: { name: "browser", include: ["test/web/**/*.test.ts"], globalSetup: GLOBAL_SETUP },
      },
      serviceProject("postgres", ["test/faults/**/*.test.ts"]),
      serviceProject("redis", ["test/faults/**/*.test.ts"]),
    ],
  },
});
