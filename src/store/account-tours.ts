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
import { type Added, sizeOf } from "./tours.js";

/** The tours of one account. Any other tour's id is unknown, unless a published collection has it. */
export class AccountTours {
  readonly #parts: AccountParts;
  readonly #entries: EntryReader;
  /** However many fields of a request need a body, it takes one turn. */
  readonly #bodies = new Map<string, TourBody | Promise<TourBody>>();

  constructor(parts: AccountParts, entries: EntryReader) {
    this.#parts = parts;
    this.#entries = entries;
  }

  async find(id: string): Promise<TourRecord | null> {
    const { account, meter, allTours } = this.#parts;
    const tour = await meter.run(oneRow(), () => allTours.find(id));
    if (!tour || tour.account === account) return tour;
    return (await this.#entries.isPublished(tour)) ? tour : null;
  }

  add(tour: PackedTour): Promise<Added> {
    const { account, meter, allTours } = this.#parts;
    return meter.run(oneRow(sizeOf(tour)), () => allTours.add(account, tour));
  }

  /** Stores another account's tour in this one, or returns the equal one that is here. */
  async copy(tour: TourRecord): Promise<Added> {
    return this.add(repackTour(tour, await this.bodyOf(tour)));
  }

  async bodyOf(tour: TourRecord): Promise<TourBody> {
    const { meter, allTours } = this.#parts;
    const share = oneRow(tour.formulaSize + storedBytes(tour));
    const body =
      this.#bodies.get(tour.id) ??
      allTours.bodies.get(tour.id) ??
      meter.run(share, () => allTours.bodies.forceFetch(tour.id, { context: tour }));
    this.#bodies.set(tour.id, body);
    return body;
  }

  async delete(id: string): Promise<boolean> {
    const { account, prisma, meter, allTours } = this.#parts;
    if (!isId(id)) return false;
    try {
      const { count } = await meter.run(WHOLE_TURN, () =>
        prisma.tour.deleteMany({ where: { id, account } }),
      );
      if (count > 0) allTours.bodies.delete(id);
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
