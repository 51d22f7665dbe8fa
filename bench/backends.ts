import { join } from "node:path";
import {
  createDatabase,
  findProgram,
  remove,
  scratchDirectory,
  startPostgres,
  startRedis,
} from "../test/support/services.js";

export interface Settings {
  readonly DATA_DIR?: string;
  readonly DATABASE_URL?: string;
  readonly REDIS_URL?: string;
}

/** Makes the settings of another empty store on one backend. */
export type NewStore = () => Promise<Settings>;
export type BackendName = "embedded" | "PostgreSQL" | "PostgreSQL and Redis";

const PROGRAMS: Readonly<Record<BackendName, string[]>> = {
  embedded: [],
  PostgreSQL: ["initdb"],
  "PostgreSQL and Redis": ["initdb", "redis-server"],
};

export const BACKENDS = Object.keys(PROGRAMS) as BackendName[];

/** Runs `work` with throw-away servers, or says why it cannot. */
export async function withBackend(
  name: BackendName,
  work: (newStore: NewStore) => Promise<void>,
): Promise<void> {
  const missing = PROGRAMS[name].find((program) => !findProgram(program));
  if (missing) return console.log(`  skipped ${name}: ${missing} is not installed`);
  const directory = scratchDirectory();
  const postgres = PROGRAMS[name].includes("initdb")
    ? await startPostgres({ durable: true })
    : undefined;
  const redis = PROGRAMS[name].includes("redis-server") ? await startRedis() : undefined;
  try {
    await work(async () =>
      postgres
        ? { DATABASE_URL: await createDatabase(postgres.url), REDIS_URL: redis?.url }
        : { DATA_DIR: join(directory, crypto.randomUUID()) },
    );
  } finally {
    await Promise.all([postgres?.remove(), redis?.remove()]);
    remove(directory);
  }
}
