// Every process holds the hashes of all stored keys, so checking one takes no query and works while
// the database is away. Keys lie on 256 shelves, by how their hash begins, and a trigger gives
// a shelf a new random version whenever its keys change. A process compares the versions each second
// and reads the shelves that differ. There is no notification to lose, and no history to keep.
import { setTimeout as sleep } from "node:timers/promises";
import { repeat } from "../../runtime/timers.js";
import { type KeyStore, shelfOf } from "../../store/keys.js";

const FOLLOW_MILLISECONDS = 1000;
/** Between two readings, however many unknown keys arrive. */
const REST_MILLISECONDS = 50;

/** One key has one of these for as long as it is stored. */
export interface StoredKey {
  readonly account: string;
  isRevoked: boolean;
}

interface Shelf {
  readonly version: string;
  readonly keys: ReadonlyMap<string, StoredKey>;
}

/** This process's copy of the keys that `createKey` has made. */
export class StoredKeys {
  /** It stays true, so that revoking the last key does not open a server. */
  haveBeenSeen = false;
  onRevoked = (): void => {};
  readonly #store: Pick<KeyStore, "shelfVersions" | "onShelf">;
  readonly #shelves = new Map<string, Shelf>();
  #rested: Promise<unknown> = Promise.resolve();
  #nextReading: Promise<void> | undefined;

  constructor(store: Pick<KeyStore, "shelfVersions" | "onShelf">) {
    this.#store = store;
  }

  find(hash: string): StoredKey | undefined {
    return this.#shelves.get(shelfOf(hash))?.keys.get(hash);
  }

  /** Returns a way to stop. */
  follow(onError: (error: unknown) => void): () => Promise<void> {
    return repeat(FOLLOW_MILLISECONDS, () => this.catchUp(), onError);
  }

  /** Takes in every change that was made before the call. Calls that wait together share a reading. */
  catchUp(): Promise<void> {
    this.#nextReading ??= this.#rested.then(() => {
      this.#nextReading = undefined;
      const reading = this.#read();
      this.#rested = Promise.allSettled([reading]).then(() => sleep(REST_MILLISECONDS));
      return reading;
    });
    return this.#nextReading;
  }

  async #read(): Promise<void> {
    // Versions come first: keys that are newer than theirs are only read once more.
    const versions = await this.#store.shelfVersions();
    // A store that was restored from a backup may have fewer shelves.
    for (const shelf of new Set([...versions.keys(), ...this.#shelves.keys()])) {
      const version = versions.get(shelf) ?? "";
      if (version !== this.#shelves.get(shelf)?.version) await this.#readShelf(shelf, version);
    }
  }

  async #readShelf(shelf: string, version: string): Promise<void> {
    const keys = new Map<string, StoredKey>();
    for (const { hash, account } of await this.#store.onShelf(shelf)) {
      const known = this.find(hash);
      keys.set(hash, known?.account === account ? known : { account, isRevoked: false });
    }
    const before = this.#shelves.get(shelf)?.keys ?? [];
    const revoked = [...before].filter(([hash, key]) => keys.get(hash) !== key);
    this.#shelves.set(shelf, { version, keys });
    this.haveBeenSeen ||= keys.size > 0;
    for (const [, key] of revoked) key.isRevoked = true;
    if (revoked.length > 0) this.onRevoked();
  }
}
