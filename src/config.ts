import { availableParallelism } from "node:os";
import { z } from "zod";
import { badInput } from "./knight/refusal.js";
import { listed, numeral, quote } from "./knight/words.js";
import { ADJUSTABLE_LIMITS, type LimitDefinition, type Limits } from "./limits.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly host: string;
  readonly port: number;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  readonly solverThreads: number;
  readonly shutdownSeconds: number;
  readonly logLevel: string;
  readonly limits: Limits;
}

/** A kind of setting: how to read it, and how to tell someone what it takes. */
interface Kind<T> {
  readonly schema: z.ZodType<T>;
  readonly accepts: string;
  /** A value that may hold a password is never repeated in a message. */
  readonly secret?: boolean;
}

function whole(least: number, most: number): Kind<number> {
  return {
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most)),
    accepts: `a whole number from ${least} to ${numeral(most)}`,
  };
}

function url(protocol: RegExp, example: string): Kind<string> {
  // A host is optional: `postgresql:///name?host=/run/postgresql` names a socket.
  const schema = z.string().refine((text) => protocol.test(text) && URL.canParse(text));
  return { schema, accepts: `a URL such as ${example}`, secret: true };
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const LOG_LEVEL: Kind<string> = {
  schema: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)),
  accepts: listed(LOG_LEVELS, "or"),
};
const HOST: Kind<string> = {
  schema: z.union([z.ipv6(), z.hostname()]),
  accepts: "an address or a host name, such as 127.0.0.1",
};
const POSTGRES_URL = url(/^postgres(ql)?:\/\//, "postgresql://user:password@host:5432/knightroute");
const REDIS_URL = url(/^rediss?:\/\//, "redis://host:6379");

/** Reads and checks every setting, once. An empty variable counts as unset. */
export function readConfig(environment: Environment): Config {
  function setting<T>(name: string, { schema, accepts, secret }: Kind<T>): T | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const result = schema.safeParse(text);
    if (result.success) return result.data;
    throw badInput(`${name} ${secret ? "is not valid" : `is ${quote(text)}`}: use ${accepts}.`);
  }

  const limits = Object.entries<LimitDefinition>(ADJUSTABLE_LIMITS).map(([name, limit]) => [
    name,
    setting(name, whole(1, limit.ceiling ?? 1e9)) ?? limit.byDefault,
  ]);
  const config: Config = {
    host: setting("HOST", HOST) ?? "127.0.0.1",
    port: setting("PORT", whole(0, 65535)) ?? 4000,
    dataDir: environment.DATA_DIR || "./data",
    databaseUrl: setting("DATABASE_URL", POSTGRES_URL),
    redisUrl: setting("REDIS_URL", REDIS_URL),
    solverThreads:
      setting("SOLVER_THREADS", whole(1, 256)) ?? Math.max(2, Math.min(availableParallelism(), 8)),
    shutdownSeconds: setting("SHUTDOWN_SECONDS", whole(0, 3600)) ?? 3,
    logLevel: setting("LOG_LEVEL", LOG_LEVEL) ?? "info",
    limits: Object.fromEntries(limits),
  };
  if (config.redisUrl && !config.databaseUrl) {
    throw badInput(
      "REDIS_URL is set without DATABASE_URL: set both, or unset REDIS_URL to use the embedded database.",
    );
  }
  return config;
}
