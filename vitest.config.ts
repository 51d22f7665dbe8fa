import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These only catch a hang. Speed is measured by `npm run bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
