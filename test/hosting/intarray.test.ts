import { expect, test } from "vitest";
import { newStore, startServer } from "../support/server.js";
import { runSql } from "../support/services.js";

test("a search uses its index where the extension intarray is installed", async () => {
  const store = await newStore();
  const sql = (text) => runSql(store.DATABASE_URL, text);
  await sql("CREATE EXTENSION intarray");
  const api = await startServer(store);
  const { tour } = await api.submit({}, "tour { id }", 30);
  await api.save({ tourId: tour.id, collection: "c", name: "z", note: "needle" });
  await sql(`
    INSERT INTO "Entry" ("id", "collectionId", "tourId", "name", "searchText", "grams")
    SELECT gen_random_uuid(), "collectionId", "tourId", n, n, '{}' FROM "Entry", generate_series(1, 20000) AS n;
    ANALYZE "Entry"`);

  expect(
    await api.get('{ collection(name: "c") { entries(search: "needle") { nodes { name } } } }'),
  ).toEqual({ entries: { nodes: [{ name: "z" }] } });
  // A session reports its use of indexes when it ends, if not before.
  await api.stop();
  const uses =
    "SELECT idx_scan::int FROM pg_stat_user_indexes WHERE indexrelname = 'Entry_grams_idx'";
  await expect.poll(async () => (await sql(uses))[0].idx_scan).toBeGreaterThan(0);
});
