import { LRUCache } from "lru-cache";
import type { Limits } from "../config/limits.js";
import { Refusal } from "../core/messages.js";
import { batched } from "../runtime/batched.js";
import type { AccountsStore } from "./accounts.js";
import type { Claim } from "./attempts.js";
import { isAccountDeleted } from "./connection/outage.js";
import type { PrismaClient } from "./generated/client.js";
import { isId, newId } from "./ids.js";
import { jointReads } from "./joint-reads.js";
import { checkRoom } from "./quotas.js";
import { ITEM_BYTES } from "./sql/accounts.js";
import { type OfferedTour, selectKeptTour, storeTours } from "./sql/tours.js";
import { type PackedTour, type TourBody, type TourRecord, tourBodyOf } from "./tour-record.js";

/** Characters of formulas and bitmaps to keep in memory. */
const CACHE_SIZE = 50_000_000;
const BATCH_CHARACTERS = 1_000_000;

export function sizeOf({ formula, blocked }: PackedTour | TourBody): number {
  return formula.length + (blocked?.length ?? 0);
}

export interface Added {
  readonly tour: TourRecord;
  readonly isNew: boolean;
}

/** What all accounts share: one statement for the tours that arrive together, and one cache. */
export class TourStore {
  readonly #prisma: PrismaClient;
  readonly #limits: Limits;
  readonly #accounts: AccountsStore;
  readonly #read: ReturnType<typeof jointReads>;
  readonly #store = batched((tours: OfferedTour[]) => this.#storeAll(tours), {
    weigh: (tour) => sizeOf(tour) / BATCH_CHARACTERS,
    failsSome: isAccountDeleted,
  });
  /** By id. Tours never change, so an entry is never stale. */
  readonly bodies = new LRUCache<string, TourBody, TourRecord>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (body) => sizeOf(body) + 100,
    ignoreFetchAbort: true,
    fetchMethod: (_id, _stale, { context }) => this.#readBody(context),
  });

  constructor(prisma: PrismaClient, limits: Limits, accounts: AccountsStore) {
    this.#limits = limits;
    this.#accounts = accounts;
    this.#prisma = prisma;
    this.#read = jointReads(prisma);
  }

  /** Prisma joins the look-ups of one tick into one query. */
  async find(id: string): Promise<TourRecord | null> {
    return isId(id) ? this.#prisma.tour.findUnique({ where: { id: id.toLowerCase() } }) : null;
  }

  /** For a signed link, which ends when the deletion of the tour's account begins. */
  async findKept(id: string): Promise<TourRecord | null> {
    return isId(id) ? ((await this.#read<TourRecord>(selectKeptTour(id)))[0] ?? null) : null;
  }

  /** Stores an imported tour, or returns the equal one that the account has. */
  async add(account: string, tour: PackedTour): Promise<Added> {
    const offered = { ...tour, account, newId: newId() };
    const id = await this.#store(offered);
    if (!id) checkRoom(await this.#accounts.usage(account));
    const stored = id && (await this.find(id));
    // There may be room after all, or the equal one may have been deleted since.
    return stored ? { tour: stored, isNew: id === offered.newId } : this.add(account, tour);
  }

  /** Stores a tour and completes the job that found it. False when the claim no longer holds. */
  async addFound(claim: Claim, tour: PackedTour, result?: object): Promise<boolean> {
    const { id: jobId, attempt, account, seconds } = claim;
    const tourId = await this.#store({
      account,
      newId: newId(),
      jobId,
      attempt,
      seconds,
      result,
      ...tour,
    }).catch((error) => (isAccountDeleted(error) ? undefined : Promise.reject(error)));
    return tourId !== undefined;
  }

  /** For each tour, its id in the store, or undefined if it was left out. */
  async #storeAll(tours: OfferedTour[]): Promise<(string | undefined)[]> {
    const inOrder = tours.toSorted((a, b) => (String(a.jobId) < String(b.jobId) ? -1 : 1));
    const rows = await this.#prisma.$queryRaw<{ newId: string; tourId: string }[]>(
      storeTours(withBytesAhead(inOrder), this.#limits),
    );
    const ids = new Map(rows.map((row) => [row.newId, row.tourId]));
    return tours.map((tour) => ids.get(tour.newId));
  }

  async #readBody(tour: TourRecord): Promise<TourBody> {
    const row = await this.#prisma.tourBody.findUnique({ where: { tourId: tour.id } });
    if (!row) throw new Refusal("NOT_FOUND", `Tour ${tour.id} has just been deleted.`);
    return tourBodyOf(tour, row);
  }
}

function withBytesAhead(tours: OfferedTour[]): OfferedTour[] {
  const taken = new Map<string, number>();
  return tours.map((tour) => {
    const bytesAhead = taken.get(tour.account) ?? 0;
    taken.set(tour.account, bytesAhead + ITEM_BYTES + sizeOf(tour));
    return tour.jobId ? tour : { ...tour, bytesAhead };
  });
}
