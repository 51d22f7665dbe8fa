import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../core/messages.js";

/**
 * Slows down guessing. An address that has sent too many wrong keys is refused whatever it sends,
 * or the refusals would still tell right from wrong. Only a key that has worked from there before
 * goes on working, so that a guesser cannot lock out those who share its address.
 */
export class WrongKeys {
  readonly #perMinute: number;
  readonly #allowances = new LRUCache<string, TokenBucket>({ max: 100_000 });
  readonly #proven = new LRUCache<string, Set<number>>({ max: 100_000 });

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** `key` is the number of the key that an address has shown, or -1 for a wrong one. */
  check(address: string, key: number): void {
    const proven = this.#proven.get(address);
    if (proven?.has(key)) return;
    let allowance = this.#allowances.get(address);
    if (!allowance) {
      allowance = fullBucket(this.#perMinute, this.#perMinute, "minute");
      this.#allowances.set(address, allowance);
    }
    if (!allowance.tryRemoveTokens(1)) {
      throw new Refusal(
        "RATE_LIMITED",
        "Too many wrong API keys have come from this address: check the key, and try again in a minute.",
      );
    }
    if (key < 0) return;
    // A right key gives its try back.
    allowance.content++;
    this.#proven.set(address, (proven ?? new Set<number>()).add(key));
  }
}

export function fullBucket(
  bucketSize: number,
  tokensPerInterval: number,
  interval: "second" | "minute",
): TokenBucket {
  const bucket = new TokenBucket({ bucketSize, tokensPerInterval, interval });
  bucket.content = bucketSize;
  return bucket;
}
