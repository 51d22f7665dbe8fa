import { badInput, quote } from "../core/messages.js";
import { checkKeysDiffer } from "./accounts.js";
import { ADJUSTABLE_LIMITS, type LimitDefinition, type Limits } from "./limits.js";
import { SETTINGS, type ServerSettings, type Setting, whole } from "./settings.js";

export interface Config extends ServerSettings {
  readonly dataDir: string;
  readonly limits: Limits;
}

/** Reads and checks every setting, once. An empty variable counts as unset. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  function read<Value>(name: string, { schema, accepts, secret }: Setting<Value>): Value {
    const text = environment[name]?.trim();
    const result = schema.safeParse(text || undefined);
    if (result.success) return result.data;
    throw badInput(`${name} ${secret ? "is not valid" : `is ${quote(text)}`}: use ${accepts}.`);
  }

  const limits: Record<string, number> = {};
  for (const [name, limit] of Object.entries<LimitDefinition>(ADJUSTABLE_LIMITS)) {
    const { byDefault, ceiling = 1e9, atLeastTwice } = limit;
    const least = atLeastTwice ? 2 * limits[atLeastTwice] : 1;
    const { schema, accepts } = whole(least, ceiling, Math.max(byDefault, least));
    const otherRemedy = atLeastTwice ? `, or lower ${atLeastTwice}` : "";
    limits[name] = read(name, { schema, accepts: accepts + otherRemedy });
  }
  const settings = Object.entries<Setting<unknown>>(SETTINGS).map(([field, setting]) => [
    field,
    read(field.replace(/[A-Z]/g, "_$&").toUpperCase(), setting),
  ]);
  // A path may begin or end with a space, so it is not trimmed.
  const dataDir = environment.DATA_DIR || "./data";
  const config: Config = { ...Object.fromEntries(settings), dataDir, limits };
  if (config.redisUrl && !config.databaseUrl) {
    throw badInput(
      "REDIS_URL is set without DATABASE_URL: set both, or unset REDIS_URL to use the embedded database.",
    );
  }
  checkKeysDiffer(config);
  if (config.operatorKeys.length > 0 && (config.publicReads || config.allowAnonymous)) {
    const name = config.publicReads ? "PUBLIC_READS" : "ALLOW_ANONYMOUS";
    throw badInput(
      `${name} lets callers in without a key, but a server with OPERATOR_KEYS needs one for every operation: unset one of the two.`,
    );
  }
  return config;
}

export function hasKeys({ apiKeys, accountKeys, operatorKeys }: Config): boolean {
  return apiKeys.length + accountKeys.length + operatorKeys.length > 0;
}
