import { hash } from "node:crypto";
import type { PrismaClient, TourCount } from "./generated/client.js";
import type { PackedRequest } from "./job-record.js";
import { laterCountTerms } from "./old-data/rules.js";

/** The numbers are decimal strings, of any length. */
export type CountRecord = Omit<TourCount, "createdAt">;

/** Nothing can verify a count. A release that corrects one raises this, and so reuses none from before. */
const COUNTER_VERSION = 1;

/** Equal for requests about the same tours, however they were written and whatever else they ask. */
export function countKeyOf({
  width,
  height,
  blocked,
  prefix,
  input: { closed, start, end, symmetry },
}: PackedRequest): string {
  const later = laterCountTerms([prefix, symmetry]);
  const terms = JSON.stringify([blocked, closed, start?.x, start?.y, end?.x, end?.y, ...later]);
  return [COUNTER_VERSION, width, height, hash("sha256", terms, "base64url")].join(" ");
}

/** Finished counts. They outlive their jobs, so that none is worked out twice. */
export class CountStore {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** Null also if the count lacks something that is `wanted`. */
  find(
    key: string,
    wanted: { distinct?: boolean; byStart?: boolean } = {},
  ): Promise<Omit<CountRecord, "byStart"> | null> {
    const isThere = (isWanted?: boolean): { not: null } | undefined =>
      isWanted ? { not: null } : undefined;
    return this.#prisma.tourCount.findUnique({
      where: { key, distinct: isThere(wanted.distinct), byStart: isThere(wanted.byStart) },
      omit: { byStart: true },
    });
  }

  /** This is read apart, as it may take megabytes. */
  async findByStart(key: string): Promise<string | null> {
    const row = await this.#prisma.tourCount.findUnique({
      where: { key },
      select: { byStart: true },
    });
    return row?.byStart ?? null;
  }

  /** A count that is stored already gains what it lacked. */
  async add(counts: readonly CountRecord[]): Promise<void> {
    const { tourCount } = this.#prisma;
    // Keys go in order, so no two writers deadlock.
    const data = counts.toSorted((a, b) => (a.key < b.key ? -1 : 1));
    const { count: added } = await tourCount.createMany({ data, skipDuplicates: true });
    for (const { key, distinct, byStart } of added < data.length ? data : []) {
      if (distinct === null && byStart === null) return;
      await tourCount.updateMany({
        where: { key },
        data: { distinct: distinct ?? undefined, byStart: byStart ?? undefined },
      });
    }
  }
}
