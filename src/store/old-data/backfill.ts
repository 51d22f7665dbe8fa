// The first release stored tours without stats. Workers work them out, in one thread of low priority.
// The rows themselves say what is left to do, so a kill loses one batch and nothing has to be resumed.
import type { Logger } from "pino";
import { type CoreLimits, coreLimitsOf } from "../../core/boards.js";
import type { Metrics } from "../../runtime/metrics.js";
import { startPool } from "../../runtime/threads.js";
import { pause, repeat } from "../../runtime/timers.js";
import type { PrismaClient } from "../generated/client.js";
import { newId } from "../ids.js";
import { type TourBody, type TourRecord, tourBodyOf } from "../tour-record.js";
import type { MeasuredTour, StatsAnswer, StatsTask } from "./stats-thread.js";

interface BackfillParts {
  readonly limits: CoreLimits;
  readonly solverMemoryMb: number;
  readonly log: Logger;
}

const CHECK_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = 100;
const BATCH_TOURS = 200;
const BATCH_CHARACTERS = 200_000;

export class Backfill {
  readonly #prisma: PrismaClient;
  /** Left until the next start, so that they do not hold up the rest. */
  readonly #unreadable: string[] = [];

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  showIn(metrics: Metrics): void {
    metrics.gauge(
      "knightroute_tours_without_stats",
      "Tours of an older release that no worker has given stats yet.",
      [],
      async () => [{ value: await this.#prisma.tour.count({ where: { shape: null } }) }],
    );
  }

  /** Returns a way to stop. */
  start(parts: BackfillParts): () => Promise<void> {
    const onError = (err: unknown): void => parts.log.warn({ err }, "stats are delayed");
    return repeat(CHECK_MILLISECONDS, (signal) => this.#fillAll(parts, signal), onError);
  }

  async #fillAll(parts: BackfillParts, signal: AbortSignal): Promise<void> {
    const { log } = parts;
    const limits = coreLimitsOf(parts.limits);
    let tours = await this.#nextBatch();
    if (tours.length === 0) return;
    const thread = startPool<StatsTask, StatsAnswer>({
      file: "dist/store/old-data/stats-thread.js",
      minThreads: 1,
      maxThreads: 1,
      priority: "lowest",
      memoryMb: parts.solverMemoryMb,
      onError: (err) => log.error({ err }, "the thread for stats died"),
    });
    let count = 0;
    try {
      for (; tours.length > 0; tours = await this.#nextBatch()) {
        const { measured, failed } = await thread.run({ tours, limits }, { signal });
        for (const failure of failed) log.error(failure, "a stored tour could not be read");
        this.#unreadable.push(...failed.map(({ tourId }) => tourId));
        const filled = await this.#storeStats(measured);
        count += filled;
        // They are locked, or another worker has done them.
        if (filled < measured.length) await pause(RETRY_MILLISECONDS, signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await thread.destroy();
      log.info({ count }, "older tours were given stats");
    }
  }

  /** Empty when all are done. A batch starts at a random id, so workers seldom share any tour. */
  async #nextBatch(from: string | null = newId()): Promise<TourBody[]> {
    const tours = await this.#prisma.tour.findMany({
      where: { shape: null, id: { gte: from ?? undefined, notIn: this.#unreadable } },
      orderBy: { id: "asc" },
      take: BATCH_TOURS,
    });
    if (tours.length === 0) return from ? this.#nextBatch(null) : [];
    let characters = 0;
    const batch = new Map<string, TourRecord>();
    for (const tour of tours) {
      batch.set(tour.id, tour);
      characters += tour.formulaSize + tour.blockedCount;
      if (characters > BATCH_CHARACTERS) break;
    }
    const bodies = await this.#prisma.tourBody.findMany({
      where: { tourId: { in: [...batch.keys()] } },
    });
    return bodies.map((body) => tourBodyOf(batch.get(body.tourId) as TourRecord, body));
  }

  /** Gives how many took their stats. Waiting for a locked tour could deadlock with `storeTours`. */
  #storeStats(tours: readonly MeasuredTour[]): Promise<number> {
    return this.#prisma.$executeRaw`
      UPDATE "Tour"
      SET "shape" = given."shape", "turns" = given."turns", "crossings" = given."crossings",
        "symmetries" = given."symmetries", "magic" = given."magic",
        "turnsRank" = tour_rank(given."turns", "serial"),
        "crossingsRank" = tour_rank(given."crossings", "serial")
      FROM json_to_recordset(${JSON.stringify(tours)}::json) AS given (
        "id" uuid, "shape" text, "turns" bigint, "crossings" bigint, "symmetries" text[], "magic" boolean)
      WHERE "Tour"."id" = given."id" AND "Tour"."id" = ANY (ARRAY(
        SELECT "id" FROM "Tour" WHERE "id" = ANY (${tours.map(({ id }) => id)}::uuid[]) AND "shape" IS NULL
        FOR NO KEY UPDATE SKIP LOCKED))`;
  }
}
