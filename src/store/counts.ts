import { hash } from "node:crypto";
import type { PrismaClient, TourCount } from "./generated/client.js";
import type { PackedRequest } from "./job-record.js";
import { type Meter, oneRow, UNMETERED, WHOLE_TURN } from "./meter.js";
import { clueTerms, laterCountTerms, pieceTerms } from "./old-data/rules.js";

/** The numbers are decimal strings, of any length. */
export type CountRecord = Omit<TourCount, "createdAt">;

/** Nothing can verify a count. A release that corrects one raises this, and so reuses none from before. */
const COUNTER_VERSION = 1;

/** Equal for requests about the same tours, however they were written and whatever else they ask. */
export function countKeyOf({
  width,
  height,
  piece,
  blocked,
  prefix,
  clues,
  input: { closed, start, end, symmetry },
}: PackedRequest): string {
  const later = [...laterCountTerms([prefix, symmetry]), ...clueTerms(clues)];
  const terms = JSON.stringify([blocked, closed, start?.x, start?.y, end?.x, end?.y, ...later]);
  const digest = hash("sha256", terms, "base64url");
  return [COUNTER_VERSION, width, height, digest, ...pieceTerms(piece)].join(" ");
}

/** Finished counts. They outlive their jobs, so that none is worked out twice. */
export class CountStore {
  readonly #table: PrismaClient["tourCount"];
  readonly #meter: Meter;

  constructor(prisma: PrismaClient, meter = UNMETERED) {
    this.#table = prisma.tourCount;
    this.#meter = meter;
  }

  /** Null also if the count lacks something that is `wanted`. */
  find(
    key: string,
    wanted: { distinct?: boolean; byStart?: boolean } = {},
  ): Promise<Omit<CountRecord, "byStart"> | null> {
    const where = {
      key,
      ...(wanted.distinct && { distinct: { not: null } }),
      ...(wanted.byStart && { byStart: { not: null } }),
    };
    return this.#meter.run(oneRow(), () =>
      this.#table.findUnique({ where, omit: { byStart: true } }),
    );
  }

  /** This is read apart, as it may take megabytes. */
  async findByStart(key: string): Promise<string | null> {
    const row = await this.#meter.run(WHOLE_TURN, () => this.#table.findUnique({ where: { key } }));
    return row?.byStart ?? null;
  }

  /** A count that is stored already gains what it lacked. */
  async add(counts: readonly CountRecord[]): Promise<void> {
    // Keys go in order, so no two writers deadlock.
    const data = counts.toSorted((a, b) => (a.key < b.key ? -1 : 1));
    const { count: added } = await this.#table.createMany({ data, skipDuplicates: true });
    for (const { key, distinct, byStart } of added < data.length ? data : []) {
      if (distinct === null && byStart === null) continue;
      await this.#table.updateMany({
        where: { key },
        data: { distinct: distinct ?? undefined, byStart: byStart ?? undefined },
      });
    }
  }
}
