import { z } from "zod";
import { listed, numeral } from "../core/messages.js";
import { ACCOUNT_NAME, type AccountKey } from "./accounts.js";

/** A kind of setting: how to read it, and how to tell someone what it takes. */
export interface Kind<T> {
  readonly schema: z.ZodType<T>;
  readonly accepts: string;
  /** A value that may hold a password is never repeated in a message. */
  readonly secret?: boolean;
}

export function whole(least: number, most: number): Kind<number> {
  return {
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most)),
    accepts: `a whole number from ${least} to ${numeral(most)}`,
  };
}

/** `postgresql://user@/name?host=/run/postgresql` names a socket, but `URL` wants a host after a user. */
function withHost(text: string): string {
  return text.replace(/^(postgres[^?]*)@\//, "$1@host/");
}

function url(protocol: RegExp, example: string): Kind<string> {
  const schema = z.string().refine((text) => protocol.test(text) && URL.canParse(withHost(text)));
  return { schema, accepts: `a URL such as ${example}`, secret: true };
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
export const LOG_LEVEL: Kind<string> = {
  schema: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)),
  accepts: listed(LOG_LEVELS, "or"),
};
export const HOST: Kind<string> = {
  schema: z.union([z.ipv6(), z.hostname()]),
  accepts: "an address or a host name, such as 127.0.0.1",
};
export const POSTGRES_URL = url(
  /^postgres(ql)?:\/\//,
  "postgresql://user:password@host:5432/knightroute",
);
export const REDIS_URL = url(/^rediss?:\/\//, "redis://host:6379");

export const SWITCH: Kind<boolean> = { schema: z.stringbool(), accepts: "true or false" };
export const DAYS: Kind<number> = {
  schema: z
    .string()
    .regex(/^\d{1,5}(\.\d+)?$/)
    .transform(Number),
  accepts: "a number of days, or 0 for no end",
};

function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> {
  const split = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  return z.string().transform(split).pipe(z.array(item).min(1));
}

const KEY = z.string().regex(/^[!-~]+$/);
export const KEYS: Kind<string[]> = {
  schema: listOf(KEY),
  accepts: "keys of printable ASCII, separated by commas",
  secret: true,
};
export const ACCOUNT_KEYS: Kind<AccountKey[]> = {
  schema: listOf(
    z
      .string()
      .transform((text) => text.split(/:(.*)/))
      .transform(([account, key]) => ({ account, key }))
      .pipe(z.object({ account: z.string().regex(ACCOUNT_NAME), key: KEY })),
  ),
  accepts:
    "pairs such as alice:KEY, separated by commas, where a name is up to 64 letters, digits, dots, hyphens and underscores",
  secret: true,
};
export const ORIGINS: Kind<string[]> = {
  schema: listOf(
    z.union([
      z.literal("*"),
      z
        .url({ protocol: /^https?$/, hostname: /^[^*]+$/ })
        .transform((text) => new URL(text).origin),
    ]),
  ),
  accepts: "* or origins such as https://example.com, separated by commas",
};
const NAMED_RANGES = z.enum(["loopback", "linklocal", "uniquelocal"]);
export const PROXIES: Kind<boolean | string[]> = {
  schema: z.union([
    z.stringbool({ truthy: ["true"], falsy: ["false"] }),
    listOf(
      z
        .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), NAMED_RANGES])
        .refine((range) => !range.endsWith("/0")),
    ),
  ]),
  accepts:
    "true, false, or the proxies' addresses and ranges such as 10.0.0.0/8, separated by commas",
};
