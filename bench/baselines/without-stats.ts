// This checkout's job layer, less what finding tours by their properties costs a job: working out
// the stats, the indexes that the first release lacked, and announcing each tour.
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { packagePath } from "../../dist/runtime/paths.js";
import { withClient } from "../../dist/store/connection/start-up.js";
import { remove, scratchDirectory } from "../../test/support/services.js";
import type { Settings } from "../backends.js";
import type { startJobLayer } from "../job-layer.js";
import type { JobRunner } from "./no-op-jobs.js";

const NO_STATS = `
  export const tourStats = () => ({ turns: 0, crossings: 0, symmetries: [], magic: false, shape: "" });
  export const publicStats = tourStats;`;

const NEW_INDEXES = `
  SELECT string_agg(quote_ident(indexname), ', ') AS names FROM pg_indexes
  WHERE tablename = 'Tour' AND indexname !~ '(key|by_serial|by_length|width)$'`;

export async function startWithoutStats(settings: Settings): Promise<JobRunner> {
  const copy = scratchDirectory();
  for (const path of ["dist", "prisma", "package.json", "bench/job-layer.ts"])
    cpSync(packagePath(path), join(copy, path), { recursive: true });
  symlinkSync(packagePath("node_modules"), join(copy, "node_modules"), "junction");
  // The built thread is a bundle, with the stats inside it.
  const entryPoints = [packagePath("src/jobs/solver-thread.ts")];
  buildSync({ entryPoints, outdir: join(copy, "dist/jobs"), allowOverwrite: true });
  writeFileSync(join(copy, "dist/core/knight/stats/stats.js"), NO_STATS);
  const module = await import(pathToFileURL(join(copy, "bench/job-layer.ts")).href);
  const layer = await (module.startJobLayer as typeof startJobLayer)(settings);
  await withClient(layer.connection, async (client) => {
    const [{ names }] = (await client.query(NEW_INDEXES)).rows;
    await client.query(`DROP INDEX ${names}; DROP TRIGGER "Tour_announce" ON "Tour"`);
  });
  return { runJob: layer.runJob, stop: () => layer.stop().then(() => remove(copy)) };
}
