// The server's settings: how each is read from its variable, and how to tell someone what it takes.
import { availableParallelism } from "node:os";
import * as z from "zod";
import { DEFAULT_MEMORY_MB } from "../core/boards.js";
import { listed, numeral } from "../core/messages.js";
import { ACCOUNT_NAME } from "./accounts.js";

export interface Setting<Value> {
  /** It is given the variable's text, or undefined for one that is unset. */
  readonly schema: z.ZodType<Value>;
  readonly accepts: string;
  /** A value that may hold a password is never repeated in a message. */
  readonly secret?: boolean;
}

const numberOf = (digits: RegExp): z.ZodType<number, string> =>
  z.string().regex(digits).transform(Number);

export function whole<Default extends number | undefined>(
  least: number,
  most: number,
  byDefault: Default,
): Setting<number | Default> {
  const inRange = numberOf(/^\d+$/).pipe(z.number().min(least).max(most));
  return {
    schema: inRange.optional().transform((value) => value ?? byDefault),
    accepts: `a whole number from ${least} to ${numeral(most)}`,
  };
}

/** `postgresql://user@/name?host=/run/postgresql` names a socket, but `URL` wants a host after a user. */
function withHost(text: string): string {
  return text.replace(/^(postgres[^?]*)@\//, "$1@host/");
}

function url(protocol: RegExp, example: string): Setting<string | undefined> {
  const schema = z.string().refine((text) => protocol.test(text) && URL.canParse(withHost(text)));
  return { schema: schema.optional(), accepts: `a URL such as ${example}`, secret: true };
}

function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  const split = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  return z.string().transform(split).pipe(z.array(item).min(1));
}

const SWITCH = { schema: z.stringbool().default(false), accepts: "true or false" };
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const KEY = z.string().regex(/^[!-~]+$/);
const KEYS = {
  schema: listOf(KEY).default([]),
  accepts: "keys of printable ASCII, separated by commas",
  secret: true,
};
const ACCOUNT_KEY = z
  .string()
  .transform((text) => text.split(/:(.*)/))
  .transform(([account, key]) => ({ account, key }))
  .pipe(z.object({ account: z.string().regex(ACCOUNT_NAME), key: KEY }));
const ORIGIN = z
  .url({ protocol: /^https?$/, hostname: /^[^*]+$/ })
  .transform((text) => new URL(text).origin);
const NAMED_RANGE = z.enum(["loopback", "linklocal", "uniquelocal"]);
const PROXY = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), NAMED_RANGE])
  .refine((range) => !range.endsWith("/0"));

/** A variable is named after its field: `workerPort` is read from WORKER_PORT. */
export const SETTINGS = {
  host: {
    schema: z.union([z.ipv6(), z.hostname()]).default("127.0.0.1"),
    accepts: "an address or a host name, such as 127.0.0.1",
  },
  port: whole(0, 65535, 4000),
  workerPort: whole(0, 65535, undefined),
  databaseUrl: url(/^postgres(ql)?:\/\//, "postgresql://user:password@host:5432/knightroute"),
  redisUrl: url(/^rediss?:\/\//, "redis://host:6379"),
  solverThreads: whole(1, 256, Math.max(2, Math.min(availableParallelism(), 8))),
  solverMemoryMb: whole(16, 1_000_000, DEFAULT_MEMORY_MB),
  jobRetentionDays: {
    schema: numberOf(/^\d{1,5}(\.\d+)?$/).default(30),
    accepts: "a number of days, or 0 for no end",
  },
  apiKeys: KEYS,
  accountKeys: {
    schema: listOf(ACCOUNT_KEY).default([]),
    accepts:
      "pairs such as alice:KEY, separated by commas, where a name is up to 64 letters, digits, dots, hyphens and underscores",
    secret: true,
  },
  operatorKeys: KEYS,
  publicReads: SWITCH,
  allowAnonymous: SWITCH,
  corsOrigins: {
    schema: listOf(z.literal("*").or(ORIGIN)).default([]),
    accepts: "* or origins such as https://example.com, separated by commas",
  },
  trustProxy: {
    schema: z
      .stringbool({ truthy: ["true"], falsy: ["false"] })
      .or(listOf(PROXY))
      .default(false),
    accepts:
      "true, false, or the proxies' addresses and ranges such as 10.0.0.0/8, separated by commas",
  },
  shutdownSeconds: whole(0, 3600, 3),
  logLevel: {
    schema: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default("info"),
    accepts: listed(LOG_LEVELS, "or"),
  },
} satisfies Record<string, Setting<unknown>>;

export type ServerSettings = {
  readonly [Field in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Field]["schema"]>;
};
