// Each release's store is opened by this checkout. What that release replied is what is expected.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectAs } from "../support/client.js";
import { statsByHand } from "../support/drawings.js";
import { launch } from "../support/process.js";
import { backend, newStore, startServer, useServer } from "../support/server.js";
import { IMPORT, KEYS, sha256, submission } from "./observe.js";
import { loadDump, ROOT, releasedStore, releases, withSql } from "./releases.js";

const isEmbedded = backend.name === "embedded";
/** Links are signed only where reads need a key, and the recorded jobs only get older. */
const SETTINGS = { ...KEYS, JOB_RETENTION_DAYS: "0" };
const clientOf = (server) => connectAs(server, "main");

describe.each(releases)("a store made by $name", ({ folder, stored, programs }) => {
  const { tours, jobs, tourQuery, jobQuery, readings = [] } = stored;
  const finished = jobs.filter(({ ending }) => !ending);
  const unfinished = jobs.filter(({ ending }) => ending);
  const jobNamed = (name) => jobs.find((job) => job.name === name);

  test("its migrations have not been edited", () => {
    for (const { name, checksum } of stored.migrations) {
      const sql = readFileSync(join(ROOT, "prisma/migrations", name, "migration.sql"), "utf8");
      expect(sha256(sql.replaceAll("\r\n", "\n")), name).toBe(checksum);
    }
  });

  test.runIf(isEmbedded)("its embedded files belong to the same PostgreSQL major", async () => {
    const { DATA_DIR } = await newStore();
    const major = readFileSync(join(DATA_DIR, "postgres/PG_VERSION"), "utf8").trim();
    expect(major).toBe(programs.embeddedMajor);
  });

  // The embedded database cannot be served without workers, which start on these jobs at once.
  test.skipIf(isEmbedded)("until a worker starts, unfinished jobs read as before", async () => {
    const settings = { ...(await releasedStore(folder)), ...SETTINGS };
    // Two that start together must migrate the store once between them.
    const servers = await Promise.all([1, 2].map(() => startServer(settings, ["--no-workers"])));
    for (const api of servers.map(clientOf)) {
      for (const { id, reply } of unfinished)
        expect(await api.get(jobQuery, { id })).toEqual(reply);
    }
  });

  const exported = join(folder, "export.jsonl");
  test.runIf(existsSync(exported))(
    "its export, once imported, reads as the store did",
    async () => {
      const store = await newStore();
      expect(await launch(["import", "--keys", exported], store).exited).toMatchObject({ code: 0 });
      const server = await startServer({ ...store, ...SETTINGS });
      for (const { account = "main", query, variables, reply } of [
        ...tours.map((tour) => ({ ...tour, query: tourQuery })),
        ...finished.map(({ id, reply }) => ({ query: jobQuery, variables: { id }, reply })),
        // Cursors and versions mean something only in their own store.
        ...readings.filter(({ cursor, query }) => !cursor && !query.includes(" version ")),
      ]) {
        expect(await connectAs(server, account).get(query, variables), query).toEqual(reply);
      }
    },
  );

  describe("once migrated", () => {
    const server = useServer(SETTINGS, () => releasedStore(folder));
    const get = (query, variables) => clientOf(server).get(query, variables);
    const submit = ({ type, input, key }, fields, wait) =>
      get(submission(type, fields), { input, key, wait });

    async function idsOf({ field, args }, page) {
      const { nodes } = await get(`{ ${field}(${page} ${args}) { nodes { id } } }`);
      return nodes.map(({ id }) => id);
    }

    test.each(tours)("$name reads as before", async ({ variables, reply }) => {
      expect(await get(tourQuery, variables)).toEqual(reply);
    });

    test.each(readings)("$account reads $query as before", async (reading) => {
      const { account, query, cursor, reply } = reading;
      expect(await connectAs(server, account).get(query, { cursor })).toEqual(reply);
    });

    test("the workers give its tours the stats of brute force, and its boards their keys", async () => {
      await expect.poll(() => clientOf(server).metric("knightroute_tours_without_stats")).toBe(0);
      const { nodes } =
        await get(`{ tours(filter: {maxLength: 1000}, orderBy: FEWEST_TURNS, first: 50) { nodes {
        id board { width height blocked { x y } piece { leaps } } squares { x y } stats { turns crossings symmetries magic } } } }`);
      expect(nodes.length).toBeGreaterThan(5);
      const turns = nodes.map(({ stats }) => stats.turns);
      expect(turns).toEqual(turns.toSorted((a, b) => a - b));
      for (const { id, board, squares, stats } of nodes) {
        expect(stats).toEqual(statsByHand(board, squares));
        const filter = { board: { ...board, piece: board.piece.leaps.join("+") }, sameShapeAs: id };
        const alike = "query ($filter: TourFilter) { tours(filter: $filter) { nodes { id } } }";
        expect((await get(alike, { filter })).nodes).toContainEqual({
          id,
        });
      }
    });

    test.each(finished)("the job of $name reads as before", async ({ id, reply }) => {
      expect(await get(jobQuery, { id })).toEqual(reply);
    });

    test.each(tours)("the signed links of $name give the same files", async (tour) => {
      for (const { format, path, type, digest } of tour.links) {
        const response = await fetch(server.url + path);
        expect([response.status, response.headers.get("content-type")], path).toEqual([200, type]);
        const text = await response.text();
        if (digest) expect(sha256(text), path).toBe(digest);
        if (format === "JSON") expect(JSON.parse(text)).toMatchObject(JSON.parse(tour.download));
        const forged = await fetch(server.url + path.replace("expires=", "expires=1"));
        expect(forged.status).toBe(401);
      }
    });

    test.each(tours)("the JSON download of $name imports as that tour", async (tour) => {
      expect(await get(IMPORT, { text: tour.download })).toEqual({ id: tour.reply.id });
    });

    test.each(stored.lists)("each cursor of $field($args) keeps its place", async (list) => {
      const ids = list.edges.map(({ id }) => id);
      // Jobs that finish meanwhile add rows.
      const oldIds = async (page) => (await idsOf(list, page)).filter((id) => ids.includes(id));
      for (const [index, { cursor }] of list.edges.entries()) {
        expect(await oldIds(`first: 100 after: "${cursor}"`)).toEqual(ids.slice(index + 1));
        expect(await oldIds(`last: 100 before: "${cursor}"`)).toEqual(ids.slice(0, index));
      }
    });

    test("a key with the same input, however it is written, returns the same job", async () => {
      for (const repeat of [...jobs.filter(({ key }) => key), ...stored.reworded]) {
        expect(await submit(repeat), JSON.stringify(repeat)).toEqual({
          id: jobNamed(repeat.key).id,
        });
      }
    });

    test("a key with any other input is a conflict", async () => {
      for (const { type, input, key } of stored.conflicting) {
        const refusal = await clientOf(server).refusal(submission(type), { input, key });
        expect(String(refusal), `${key}: ${JSON.stringify(input)}`).toMatch(/^CONFLICT: /);
      }
    });

    test.each(unfinished)("$name ends with the release's answer", async ({ id, reply, ending }) => {
      const { progress, reason, startedAt, finishedAt, tour, puzzle, ...lasting } = reply;
      const job = await get(jobQuery, { id, wait: 30 });
      expect(job).toMatchObject({ ...lasting, ...ending, finishedAt: expect.any(String) });
      expect(job.startedAt).toEqual(startedAt ?? expect.any(String));
      if (ending.outcome !== "FOUND") return;
      if (puzzle === null) return expect(job.puzzle.board).toEqual(reply.board);

      // Another release may find another tour, but it has to be one that was asked for.
      const found = await get(
        "query ($id: ID!) { tour(id: $id) { closed squares { name } board { width height blockedCount blocked { name } } } }",
        job.tour,
      );
      expect(reply.board).toMatchObject(found.board);
      expect(found.squares.slice(0, reply.prefix.length)).toEqual(reply.prefix);
      if (reply.start) expect(found.squares[0].name).toBe(reply.start.name);
      if (reply.end) expect(found.squares.at(-1).name).toBe(reply.end.name);
      if (reply.closed) expect(found.closed).toBe(true);
    });

    test.each(stored.slowCounts)("$name is reused, with no time to count again", async (job) => {
      const { count } = await submit(job, "count { directed undirected }", 30);
      const { directed, undirected } = jobNamed(job.name).reply.count;
      expect(count).toEqual({ directed, undirected });
    });

    test("a new job that finds a stored tour is given that tour", async () => {
      const { type, input, reply } = jobNamed(stored.definedTour);
      expect(await submit({ type, input }, "tour { id }", 30)).toEqual({ tour: reply.tour });
    });

    test("new jobs and tours are listed as newer than every old one", async () => {
      const input = { board: { width: 11, height: 13 } };
      const job = await submit({ type: "TourJob", input }, "id tour { id }", 30);
      for (const [field, args, id] of [
        ["jobs", "", job.id],
        ["tours", "orderBy: NEWEST", job.tour.id],
      ]) {
        const list = stored.lists.find((each) => each.field === field && each.args === args);
        expect(await idsOf(list, `last: 100 before: "${list.edges[0].cursor}"`)).toContain(id);
      }
    });

    test("a subscriber is sent an old job", async () => {
      const api = clientOf(server);
      const { id, reply } = finished[0];
      const { done } = api.subscribe(`subscription { jobCompleted(id: "${id}") { finishedAt } }`);
      expect(await done.finally(api.close)).toEqual({
        events: [{ finishedAt: reply.finishedAt }],
        errors: [],
      });
    });

    // Last, as it takes a row away.
    test("deleting an old tour leaves its job", async () => {
      const { id, reply } = jobNamed(stored.definedTour);
      expect(await get("mutation ($id: ID!) { deleteTour(id: $id) }", reply.tour)).toBe(true);
      expect(await get(jobQuery, { id })).toEqual({ ...reply, tour: null });
    });
  });
});

/** Every column and every row, in the service's tables and in the queue's. */
async function contentsOf(client) {
  const { rows: tables } = await client.query(`
    SELECT format('%I.%I', table_schema, table_name) AS name,
      array_agg(column_name || ' ' || udt_name ORDER BY ordinal_position) AS columns
    FROM information_schema.columns WHERE table_schema IN ('public', 'bullmq')
    GROUP BY 1 ORDER BY 1`);
  for (const table of tables) {
    table.rows = (await client.query(`SELECT t::text FROM ${table.name} t ORDER BY 1`)).rows;
  }
  return tables;
}

test("a store with a newer release's migration is refused by name, and left as it was", async () => {
  const NEWER = "29990101000000_from_a_newer_release";
  const store = await newStore();
  // The oldest store, so that a start that went ahead would have migrations to apply.
  const before = await withSql(store, async (client) => {
    await loadDump(client, releases[0].folder);
    await client.query(
      `INSERT INTO public._prisma_migrations (id, checksum, migration_name, finished_at)
       VALUES ('newer', 'unknown', $1, now())`,
      [NEWER],
    );
    return contentsOf(client);
  });
  expect(before.flatMap(({ rows }) => rows).length).toBeGreaterThan(releases[0].stored.jobs.length);

  const commands = isEmbedded ? ["serve"] : ["serve", "serve --no-workers", "worker"];
  for (const command of commands) {
    const refused = launch(command.split(" "), { ...store, PORT: "0" });
    onTestFinished(() => refused.stop("SIGKILL"));
    expect(await refused.exited, command).toEqual({
      code: 1,
      stdout: "",
      stderr: `The database has migration "${NEWER}", which is newer than this release: upgrade Knightroute or use another database.\n`,
    });
  }
  expect(await withSql(store, contentsOf)).toEqual(before);
});
