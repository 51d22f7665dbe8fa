import { readConfig } from "../../dist/config/config.js";
import { createLog } from "../../dist/runtime/log.js";
import { openDatabase } from "../../dist/store/database.js";
import { openStore } from "../../dist/store/store.js";
import { runSql } from "../../test/support/services.js";
import { withBackend } from "../backends.js";
import { formatTime, medianTimes, type Suite } from "../harness.js";

const JOBS = `
  INSERT INTO "Job" ("id", "account", "kind", "lane", "width", "height", "blockedCount", "boardKey",
    "input", "timeLimitSeconds", "status", "finishedAt")
  SELECT gen_random_uuid(), $1, 'tour', 'quick', 2, 2, 0, '2x2', '{}', 1, 'COMPLETED', now()
  FROM generate_series(1, $2::int)`;

export const run: Suite = async (report) => {
  for (const backend of ["embedded", "PostgreSQL"] as const) {
    await withBackend(backend, async (newStore) => {
      const config = readConfig({ ...(await newStore()) });
      const log = createLog("error");
      const database = await openDatabase({ ...config, log, announce: () => {} });
      const store = await openStore(database.connection, config.limits, log);
      await runSql(database.connection, JOBS, ["small", 10]);
      for (let i = 0; i < 20; i++) await runSql(database.connection, JOBS, ["large", 5000]);
      await store.refreshPlans();
      const reads = ["small", "large"].map((name) => () => store.accounts.usage(name));
      const [small, large] = await medianTimes(100, reads);
      await store.close();
      await database.close();
      report({
        name: `${backend}: usage of an account with 100,000 jobs, over one with 10`,
        detail: `${formatTime(large)} against ${formatTime(small)}`,
        value: large / small,
        unit: "×",
        target: { atMost: 1.5 },
      });
    });
  }
};
