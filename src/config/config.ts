import { availableParallelism } from "node:os";
import { DEFAULT_MEMORY_MB } from "../core/boards.js";
import { badInput, quote } from "../core/messages.js";
import { type AccountKey, checkKeysDiffer } from "./accounts.js";
import { ADJUSTABLE_LIMITS, type LimitDefinition, type Limits } from "./limits.js";
import {
  ACCOUNT_KEYS,
  DAYS,
  HOST,
  KEYS,
  type Kind,
  LOG_LEVEL,
  ORIGINS,
  POSTGRES_URL,
  PROXIES,
  REDIS_URL,
  SWITCH,
  whole,
} from "./setting-kinds.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly host: string;
  readonly port: number;
  readonly workerPort: number | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  readonly solverThreads: number;
  readonly solverMemoryMb: number;
  /** 0 keeps finished jobs for ever. */
  readonly jobRetentionDays: number;
  readonly apiKeys: readonly string[];
  readonly accountKeys: readonly AccountKey[];
  readonly publicReads: boolean;
  readonly allowAnonymous: boolean;
  readonly corsOrigins: readonly string[];
  readonly trustProxy: boolean | string[];
  readonly shutdownSeconds: number;
  readonly logLevel: string;
  readonly limits: Limits;
}

/** Reads and checks every setting, once. An empty variable counts as unset. */
export function readConfig(environment: Environment): Config {
  function setting<T>(name: string, { schema, accepts, secret }: Kind<T>): T | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const result = schema.safeParse(text);
    if (result.success) return result.data;
    throw badInput(`${name} ${secret ? "is not valid" : `is ${quote(text)}`}: use ${accepts}.`);
  }

  const limits: Record<string, number> = {};
  for (const [name, limit] of Object.entries<LimitDefinition>(ADJUSTABLE_LIMITS)) {
    const { byDefault, ceiling = 1e9, atLeastTwice } = limit;
    const least = atLeastTwice ? 2 * limits[atLeastTwice] : 1;
    const kind = whole(least, ceiling);
    const accepts = kind.accepts + (atLeastTwice ? `, or lower ${atLeastTwice}` : "");
    limits[name] = setting(name, { ...kind, accepts }) ?? Math.max(byDefault, least);
  }
  const config: Config = {
    host: setting("HOST", HOST) ?? "127.0.0.1",
    port: setting("PORT", whole(0, 65535)) ?? 4000,
    workerPort: setting("WORKER_PORT", whole(0, 65535)),
    dataDir: environment.DATA_DIR || "./data",
    databaseUrl: setting("DATABASE_URL", POSTGRES_URL),
    redisUrl: setting("REDIS_URL", REDIS_URL),
    solverThreads:
      setting("SOLVER_THREADS", whole(1, 256)) ?? Math.max(2, Math.min(availableParallelism(), 8)),
    solverMemoryMb: setting("SOLVER_MEMORY_MB", whole(16, 1_000_000)) ?? DEFAULT_MEMORY_MB,
    jobRetentionDays: setting("JOB_RETENTION_DAYS", DAYS) ?? 30,
    apiKeys: setting("API_KEYS", KEYS) ?? [],
    accountKeys: setting("ACCOUNT_KEYS", ACCOUNT_KEYS) ?? [],
    publicReads: setting("PUBLIC_READS", SWITCH) ?? false,
    allowAnonymous: setting("ALLOW_ANONYMOUS", SWITCH) ?? false,
    corsOrigins: setting("CORS_ORIGINS", ORIGINS) ?? [],
    trustProxy: setting("TRUST_PROXY", PROXIES) ?? false,
    shutdownSeconds: setting("SHUTDOWN_SECONDS", whole(0, 3600)) ?? 3,
    logLevel: setting("LOG_LEVEL", LOG_LEVEL) ?? "info",
    limits: limits as Limits,
  };
  if (config.redisUrl && !config.databaseUrl) {
    throw badInput(
      "REDIS_URL is set without DATABASE_URL: set both, or unset REDIS_URL to use the embedded database.",
    );
  }
  checkKeysDiffer(config.apiKeys, config.accountKeys);
  return config;
}

export function hasKeys({ apiKeys, accountKeys }: Config): boolean {
  return apiKeys.length + accountKeys.length > 0;
}
