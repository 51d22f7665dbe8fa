import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../core/messages.js";

const REMEMBERED_CALLERS = 100_000;

/** Gives each caller's bucket, which starts full. */
export type Rates = (caller: string) => TokenBucket;

export function ratesOf(burst: number, rate: number, interval: "second" | "minute"): Rates {
  const buckets = new LRUCache<string, TokenBucket>({
    max: REMEMBERED_CALLERS,
    memoMethod() {
      const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: rate, interval });
      bucket.content = burst;
      return bucket;
    },
  });
  return (caller) => buckets.memo(caller);
}

/**
 * Slows down guessing. An address that has sent too many wrong keys is refused whatever it sends,
 * or the refusals would still tell right from wrong. Only a key that has worked from there before
 * goes on working, so that a guesser cannot lock out those who share its address.
 */
export class WrongKeys {
  readonly #allowances: Rates;
  readonly #proven = new LRUCache<string, Set<object>>({ max: REMEMBERED_CALLERS });

  constructor(perMinute: number) {
    this.#allowances = ratesOf(perMinute, perMinute, "minute");
  }

  hasTriesLeft(address: string): boolean {
    const allowance = this.#allowances(address);
    allowance.drip();
    return allowance.content >= 1;
  }

  /** `key` stands for the key that an address has shown, and is absent for a wrong one. */
  check(address: string, key: object | undefined): void {
    const proven = this.#proven.get(address);
    if (key && proven?.has(key)) return;
    const allowance = this.#allowances(address);
    if (!allowance.tryRemoveTokens(1)) {
      throw new Refusal(
        "RATE_LIMITED",
        "Too many wrong API keys have come from this address: check the key, and try again in a minute.",
      );
    }
    if (!key) return;
    // A right key gives its try back.
    allowance.content++;
    this.#proven.set(address, (proven ?? new Set<object>()).add(key));
  }
}
