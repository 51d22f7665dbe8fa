import { Refusal } from "../core/messages.js";
import type { AccountParts } from "./account-parts.js";
import { storedBytes } from "./bitmap.js";
import { SQL_STATE, sqlStateOf } from "./connection/outage.js";
import type { EntryReader } from "./entries.js";
import { isId } from "./ids.js";
import type { Listing } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import type { TourFilter } from "./sql/tour-filters.js";
import { type TourOrder, tourListing } from "./tour-lists.js";
import { type PackedTour, repackTour, type TourBody, type TourRecord } from "./tour-record.js";
import type { TourStore } from "./tours.js";

/** The tours of one account. Any other tour's id is unknown, unless a published collection has it. */
export class AccountTours {
  readonly #parts: AccountParts;
  readonly #all: TourStore;
  readonly #entries: EntryReader;
  /** However many fields of a request need a body, it takes one turn. */
  readonly #bodies = new Map<string, Promise<TourBody>>();

  constructor(parts: AccountParts, all: TourStore, entries: EntryReader) {
    this.#parts = parts;
    this.#all = all;
    this.#entries = entries;
  }

  async find(id: string): Promise<TourRecord | null> {
    const { account, meter } = this.#parts;
    const tour = await meter.run(oneRow(), () => this.#all.find(id));
    if (!tour || tour.account === account) return tour;
    return (await this.#entries.isPublished(tour)) ? tour : null;
  }

  add(tour: PackedTour): Promise<TourRecord> {
    const { account, meter } = this.#parts;
    const bytes = tour.formula.length + (tour.blocked?.length ?? 0);
    return meter.run(oneRow(bytes), () => this.#all.add(account, tour));
  }

  /** Stores another account's tour in this one, or returns the equal one that is here. */
  async copy(tour: TourRecord): Promise<TourRecord> {
    return this.add(repackTour(tour, await this.bodyOf(tour)));
  }

  bodyOf(tour: TourRecord): Promise<TourBody> {
    const share = oneRow(tour.formulaSize + storedBytes(tour));
    const body =
      this.#bodies.get(tour.id) ??
      this.#all.bodyInMemory(tour) ??
      this.#parts.meter.run(share, () => this.#all.bodyOf(tour));
    this.#bodies.set(tour.id, body);
    return body;
  }

  async delete(id: string): Promise<boolean> {
    const { account, prisma, meter } = this.#parts;
    if (!isId(id)) return false;
    try {
      const { count } = await meter.run(WHOLE_TURN, () =>
        prisma.tour.deleteMany({ where: { id, account } }),
      );
      if (count > 0) this.#all.forget(id);
      return count > 0;
    } catch (error) {
      if (sqlStateOf(error) !== SQL_STATE.stillReferenced) throw error;
      throw new Refusal(
        "CONFLICT",
        `Tour ${id} is saved in a collection: remove the \`entries\` that it lists, and then delete it.`,
      );
    }
  }

  list(filter: TourFilter, order: TourOrder): Listing<TourRecord> {
    return tourListing(this.#parts, filter, order);
  }
}
