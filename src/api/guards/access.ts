import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { crc32 } from "node:zlib";
import type { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { type AccountKey, MAIN_ACCOUNT } from "../../config/accounts.js";
import type { Limits } from "../../config/limits.js";
import { counted, quote, Refusal } from "../../core/messages.js";
import { fullBucket, WrongKeys } from "./wrong-keys.js";

export interface AccessOptions {
  readonly apiKeys: readonly string[];
  readonly accountKeys: readonly AccountKey[];
  readonly publicReads: boolean;
  readonly limits: Limits;
}

export interface CallerRequest {
  /** Absent if the connection was reset before the server took it up. Its request can still be read. */
  readonly ip: string | undefined;
  readonly socket: Socket;
}

export interface Caller {
  readonly account: string;
  /**
   * Whose rate and turns its key uses: those of its account or, for one of `API_KEYS`, the key's own.
   * Absent without a key.
   */
  readonly keyHolder: string | undefined;
  readonly request: CallerRequest;
}

export function anonymous(request: CallerRequest): Caller {
  return { account: MAIN_ACCOUNT, keyHolder: undefined, request };
}

/** Requests whose address is lost share the allowances of one. */
function addressOf({ ip }: CallerRequest): string {
  return ip ?? "unknown";
}

/** Whose allowances a caller uses: those of its key's holder or, without a key, of its address. */
export function nameOf({ keyHolder, request }: Caller): string {
  return keyHolder ?? addressOf(request);
}

/** Callers take turns by this. */
export function idOf(caller: Caller): number {
  return crc32(nameOf(caller)) | 0;
}

const LENGTH_BYTES = 4;
export const BEARER = /^bearer +(.*)$/i;

/** Fills `slot` with a key's length and bytes, so that a comparison's time tells nothing of either. */
function pad(key: string, slot: Buffer): Buffer {
  slot.fill(0).writeUInt32LE(key.length);
  slot.write(key, LENGTH_BYTES);
  return slot;
}

/** Who may do what, and how often. */
export class Access {
  readonly #options: AccessOptions;
  readonly #keys: readonly Buffer[];
  readonly #owners: readonly Omit<Caller, "request">[];
  readonly #slot: Buffer;
  readonly #wrongKeys: WrongKeys;
  readonly #buckets = new LRUCache<string, TokenBucket>({ max: 100_000 });

  constructor(options: AccessOptions) {
    this.#options = options;
    this.#wrongKeys = new WrongKeys(options.limits.MAX_WRONG_KEYS_PER_MINUTE);
    const keys = [
      ...options.apiKeys.map((key, i) => ({ key, account: MAIN_ACCOUNT, keyHolder: String(i) })),
      ...options.accountKeys.map((each) => ({ ...each, keyHolder: `account ${each.account}` })),
    ];
    const size = LENGTH_BYTES + Math.max(0, ...keys.map(({ key }) => key.length));
    this.#keys = keys.map(({ key }) => pad(key, Buffer.alloc(size)));
    this.#owners = keys.map(({ account, keyHolder }) => ({ account, keyHolder }));
    this.#slot = Buffer.alloc(size);
  }

  get readsNeedKey(): boolean {
    return this.#keys.length > 0 && !this.#options.publicReads;
  }

  /** Whether the server has keys, and yet anyone may read this caller's account. */
  isPublic({ account }: Caller): boolean {
    return account === MAIN_ACCOUNT && this.#keys.length > 0 && this.#options.publicReads;
  }

  /** Refuses a wrong key, and a missing one unless anyone may read. */
  identify(authorization: unknown, request: CallerRequest): Caller {
    if (this.#keys.length === 0) return anonymous(request);
    // Another scheme, such as a proxy's Basic, is not meant for us.
    const given = typeof authorization === "string" ? BEARER.exec(authorization)?.[1] : undefined;
    if (given === undefined) {
      if (this.readsNeedKey) throw needsKey("This server needs an API key");
      return anonymous(request);
    }
    const shown = pad(given, this.#slot);
    const key = this.#keys.map((known) => timingSafeEqual(known, shown)).indexOf(true);
    this.#wrongKeys.check(addressOf(request), key);
    if (key < 0) throw needsKey("This API key is not known");
    return { ...this.#owners[key], request };
  }

  /** For what `PUBLIC_READS` does not open. `what` begins the message. */
  requireKey({ keyHolder }: Caller, what: string): void {
    if (!keyHolder && this.#keys.length > 0) throw needsKey(`${what} needs an API key`);
  }

  /** For what tells of the whole server, and so of every account. */
  requireOperator(caller: Caller, what: string): void {
    this.requireKey(caller, what);
    if (caller.account === MAIN_ACCOUNT) return;
    throw new Refusal(
      "FORBIDDEN",
      `${what} is not open to the account ${quote(caller.account)}: use a key from API_KEYS.`,
    );
  }

  countMutation(caller: Caller): void {
    const { MAX_MUTATIONS_PER_SECOND: rate, MAX_MUTATION_BURST: burst } = this.#options.limits;
    const owner = nameOf(caller);
    let bucket = this.#buckets.get(owner);
    if (!bucket) {
      bucket = fullBucket(burst, rate, "second");
      this.#buckets.set(owner, bucket);
    }
    if (bucket.tryRemoveTokens(1)) return;
    throw new Refusal(
      "RATE_LIMITED",
      `Too many mutations: send at most ${rate} a second, in bursts of up to ${counted(burst, "mutation")}.`,
    );
  }
}

function needsKey(problem: string): Refusal {
  return new Refusal(
    "UNAUTHENTICATED",
    `${problem}: send "authorization: Bearer KEY" as a header or, on a WebSocket, in the connection parameters.`,
  );
}
