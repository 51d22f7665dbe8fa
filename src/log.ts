import { LRUCache } from "lru-cache";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";

const QUIET_MILLISECONDS = 10_000;
const WARN = 40;

/**
 * JSON lines on standard error. An outage raises the same warning from every connection and retry,
 * so a warning is not repeated for ten seconds.
 */
export function createLog(level: string): Logger {
  const recent = new LRUCache<string, true>({ max: 100, ttl: QUIET_MILLISECONDS });
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: {
        logMethod(args, write, severity) {
          if (severity === WARN) {
            const message = String(args.at(-1));
            if (recent.has(message)) return;
            recent.set(message, true);
          }
          write.apply(this, args);
        },
      },
    },
    destination(2),
  );
}
