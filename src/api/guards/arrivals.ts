import type { Limits } from "../../config/limits.js";
import { numeral, Refusal } from "../../core/messages.js";

/** However short a request is, the server keeps objects of its own for it. */
const LEAST_BYTES = 1024;

/** One request's place in memory, from its first byte until it has been answered. */
export interface Arrival {
  /** Counts it as this long from now on. If there is no room, it counts for nothing and is refused. */
  resize(bytes: number): void;
  /** Adds a parsed document, or is refused. A caller's requests that share one pay for it once. */
  keep(document: object, bytes: number): void;
  /** It counts for nothing from now on, whatever else comes. */
  end(): void;
}

interface Entry {
  bytes: number;
  /** Absent while it counts for nothing. */
  share: Share | undefined;
  isOver: boolean;
  readonly documents: object[];
  readonly cutOff: () => void;
}

interface Share {
  readonly caller: string;
  bytes: number;
  readonly entries: Set<Entry>;
  readonly documents: Map<object, { readonly bytes: number; users: number }>;
}

/**
 * Bounds the memory of requests that are arriving, waiting or running, on either transport. When the
 * server is full, the caller who holds the most makes room, so nobody can shut out one who holds less.
 */
export class Arrivals {
  readonly #limits: Limits;
  readonly #shares = new Map<string, Share>();
  #total = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get bytes(): number {
    return this.#total;
  }

  /** A socket's caller changes when it shows a key. `cutOff` drops the request for another's sake. */
  open(caller: () => string, cutOff: () => void): Arrival {
    const entry: Entry = { bytes: 0, share: undefined, isOver: false, documents: [], cutOff };
    return {
      resize: (bytes) => {
        this.#remove(entry);
        if (bytes > 0 && !entry.isOver) this.#add(entry, caller(), Math.max(bytes, LEAST_BYTES));
      },
      keep: (document, bytes) => this.#keep(entry, document, bytes),
      end: () => this.#end(entry),
    };
  }

  #add(entry: Entry, caller: string, bytes: number): void {
    const share = this.#shares.get(caller) ?? {
      caller,
      bytes: 0,
      entries: new Set(),
      documents: new Map(),
    };
    this.#charge(share, bytes);
    entry.share = share;
    entry.bytes = bytes;
    share.entries.add(entry);
    this.#shares.set(caller, share);
  }

  #keep(entry: Entry, document: object, estimate: number): void {
    const { share } = entry;
    if (!share) return;
    // No request takes more than the other half, so one that is alone always fits.
    const bytes = Math.min(estimate, this.#limits.MAX_ARRIVING_BYTES / 2);
    const kept = share.documents.get(document) ?? { bytes, users: 0 };
    if (kept.users === 0) this.#charge(share, kept.bytes);
    kept.users++;
    share.documents.set(document, kept);
    entry.documents.push(document);
  }

  #charge(share: Share, bytes: number): void {
    const { MAX_ARRIVING_BYTES, MAX_TOTAL_ARRIVING_BYTES } = this.#limits;
    if (share.bytes + bytes > MAX_ARRIVING_BYTES) {
      throw new Refusal(
        "RATE_LIMITED",
        `Your unanswered requests would pass ${numeral(MAX_ARRIVING_BYTES)} bytes: send fewer at a time.`,
      );
    }
    while (this.#total + bytes > MAX_TOTAL_ARRIVING_BYTES) {
      const greediest = largest(this.#shares.values());
      if (greediest.bytes <= share.bytes + bytes) {
        throw new Refusal(
          "UNAVAILABLE",
          "The server has no room for this request: try again in a few seconds.",
        );
      }
      const dropped = largest(greediest.entries);
      this.#end(dropped);
      dropped.cutOff();
    }
    share.bytes += bytes;
    this.#total += bytes;
  }

  #remove(entry: Entry): void {
    const { share } = entry;
    if (!share) return;
    entry.share = undefined;
    share.entries.delete(entry);
    let { bytes } = entry;
    for (const document of entry.documents.splice(0)) {
      const kept = share.documents.get(document);
      if (kept && --kept.users === 0 && share.documents.delete(document)) bytes += kept.bytes;
    }
    share.bytes -= bytes;
    this.#total -= bytes;
    if (share.entries.size === 0) this.#shares.delete(share.caller);
  }

  #end(entry: Entry): void {
    this.#remove(entry);
    entry.isOver = true;
  }
}

function largest<Item extends { readonly bytes: number }>(items: Iterable<Item>): Item {
  return [...items].reduce((most, item) => (item.bytes >= most.bytes ? item : most));
}
