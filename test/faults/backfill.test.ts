import { expect, test } from "vitest";
import { metric, startApi, startWorker } from "../support/cluster.js";
import { newStore } from "../support/server.js";
import { runSql } from "../support/services.js";

const COPIES = 3000;
const LEFT = "knightroute_tours_without_stats";

/** As the migration leaves a tour, under a new id. */
const COPY = `
  WITH copy AS (
    INSERT INTO "Tour"
    SELECT (jsonb_populate_record(tour, jsonb_build_object('id', gen_random_uuid(), 'fingerprint', n, 'serial', n))).*
    FROM "Tour" AS tour, generate_series(1001, 1000 + $1) AS n
    RETURNING "id")
  INSERT INTO "TourBody" SELECT copy."id", "formula", "blocked" FROM copy, "TourBody"`;
const FORGET = `
  UPDATE "Tour" SET "shape" = NULL, "turns" = NULL, "crossings" = NULL, "symmetries" = NULL, "magic" = NULL,
    "turnsRank" = tour_rank(NULL, "serial"), "crossingsRank" = tour_rank(NULL, "serial")`;

test("tours without stats are served meanwhile, and get them despite a kill and an unreadable one", async () => {
  const settings = await newStore();
  const sql = (text, values) => runSql(settings.DATABASE_URL, text, values);
  const [api, finder] = await Promise.all([startApi(settings), startWorker(settings)]);
  const FIELDS = "id text stats { turns crossings symmetries magic }";
  const { tour } = await api.submit({ board: { width: 40 } }, `tour { ${FIELDS} }`, 30);
  await finder.stop();
  await sql(FORGET);
  await sql(COPY, [COPIES]);
  const [{ tourId: broken }] = await sql(
    `UPDATE "TourBody" SET "formula" = '#9' FROM "Tour" WHERE "id" = "tourId" AND "serial" = 1001 RETURNING "tourId"`,
  );
  const alike = async () =>
    (await api.get(`{ tours(filter: {sameShapeAs: "${tour.id}"}) { totalCount } }`)).totalCount;

  expect(await api.get(`{ tour(id: "${tour.id}") { ${FIELDS} } }`)).toEqual(tour);
  expect(await api.get("{ tours(orderBy: FEWEST_TURNS) { totalCount } }")).toEqual({
    totalCount: COPIES + 1,
  });
  expect(await alike()).toBe(0);
  await api.get("mutation ($text: String!) { importTour(input: {text: $text}) { id } }", tour);
  expect([await alike(), await metric(api, LEFT)]).toEqual([1, COPIES]);

  const killed = await startWorker(settings);
  await expect.poll(() => metric(api, LEFT), { interval: 5 }).toBeLessThan(COPIES);
  await killed.stop("SIGKILL");
  expect(await metric(api, LEFT)).toBeGreaterThan(1);

  const worker = await startWorker(settings);
  await expect.poll(() => metric(api, LEFT)).toBe(1);
  expect(await alike()).toBe(COPIES);
  const { nodes } = await api.get("{ tours(orderBy: FEWEST_CROSSINGS, last: 2) { nodes { id } } }");
  expect(nodes[1].id).toBe(broken);
  expect(await api.get(`{ tour(id: "${nodes[0].id}") { ${FIELDS} } }`)).toEqual({
    ...tour,
    ...nodes[0],
  });
  await expect
    .poll(() => worker.logLines().filter(({ level }) => level === "error"))
    .toMatchObject([{ tourId: broken }]);
});
