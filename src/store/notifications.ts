import pg from "pg";
import { pause, repeat, settlesWithin } from "../runtime/timers.js";
import { applySettings, type Connection } from "./connection/session.js";
import type { JobRecord } from "./job-record.js";
import { fromJson } from "./json-rows.js";

export interface TourChange {
  readonly tourId: string;
  readonly account: string;
  readonly isDeleted: boolean;
}

export interface ChangeListener {
  /** A job as it was just after a change, made by any process. */
  onJob(job: JobRecord): void;
  onTour(change: TourChange): void;
  /** Listening has begun or resumed: changes before now may have been missed. */
  onConnect(): void;
  onError(error: unknown): void;
}

const RETRY_MILLISECONDS = 500;
const PING_MILLISECONDS = 10_000;

/** Listens on a connection of its own, and reconnects for ever. Returns a way to stop. */
export function listenToChanges(
  connection: Connection,
  listener: ChangeListener,
): () => Promise<void> {
  async function listenUntilLost(stopped: AbortSignal): Promise<void> {
    const lost = new AbortController();
    const end = (): void => lost.abort();
    stopped.addEventListener("abort", end);
    const client = new pg.Client(connection);
    client.on("error", (error) => listener.onError(error)).on("end", end);
    client.on("notification", ({ channel, payload = "" }) => {
      try {
        if (channel === "knightroute_tours") listener.onTour(JSON.parse(payload));
        else listener.onJob(fromJson(JSON.parse(payload)));
      } catch (error) {
        listener.onError(error);
      }
    });
    try {
      await client.connect();
      await applySettings(client, connection.settings);
      await client.query("LISTEN knightroute_jobs; LISTEN knightroute_tours");
      listener.onConnect();
      // A connection that only listens would never find out that its peer has vanished.
      while (!lost.signal.aborted) {
        await client.query("SELECT 1");
        await pause(PING_MILLISECONDS, lost.signal);
      }
    } finally {
      stopped.removeEventListener("abort", end);
      await settlesWithin(RETRY_MILLISECONDS, client.end());
    }
  }

  return repeat(RETRY_MILLISECONDS, listenUntilLost, (error) => listener.onError(error));
}
