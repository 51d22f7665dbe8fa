import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import type { Config } from "../../config/config.js";
import { counted, quote, Refusal } from "../../core/messages.js";
import { type Rates, ratesOf, WrongKeys } from "./rates.js";

export interface CallerRequest {
  /** Absent if the connection was reset before the server took it up. Its request can still be read. */
  readonly ip: string | undefined;
}

export interface Caller {
  /** Null for an operator, who has none. */
  readonly account: string | null;
  /**
   * Whose rate and turns its key uses: those of its account or, for one of `API_KEYS` or
   * `OPERATOR_KEYS`, the key's own. Absent without a key.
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

export const BEARER = /^bearer +(.*)$/i;

/** Keys are looked up by this, so that the time it takes tells nothing of them. */
const digestOf = (key: string): string => hash("sha256", key);

/** Who may do what, and how often. */
export class Access {
  readonly #config: Config;
  /** By the digests of their keys. */
  readonly #owners = new Map<string, Omit<Caller, "request">>();
  readonly #wrongKeys: WrongKeys;
  readonly #mutations: Rates;

  constructor(config: Config) {
    const { apiKeys, accountKeys, operatorKeys, limits } = config;
    this.#config = config;
    this.#wrongKeys = new WrongKeys(limits.MAX_WRONG_KEYS_PER_MINUTE);
    this.#mutations = ratesOf(limits.MAX_MUTATION_BURST, limits.MAX_MUTATIONS_PER_SECOND, "second");
    for (const { key, account } of accountKeys)
      this.#owners.set(digestOf(key), { account, keyHolder: `account ${account}` });
    for (const [index, key] of apiKeys.entries())
      this.#owners.set(digestOf(key), { account: MAIN_ACCOUNT, keyHolder: String(index) });
    for (const [index, key] of operatorKeys.entries())
      this.#owners.set(digestOf(key), { account: null, keyHolder: `operator ${index + 1}` });
  }

  get readsNeedKey(): boolean {
    return this.#owners.size > 0 && !this.#config.publicReads;
  }

  /** Whether the server has keys, and yet anyone may read this caller's account. */
  isPublic({ account }: Caller): boolean {
    return account === MAIN_ACCOUNT && this.#owners.size > 0 && this.#config.publicReads;
  }

  /** Refuses a wrong key, and a missing one unless anyone may read. */
  identify(authorization: unknown, request: CallerRequest): Caller {
    if (this.#owners.size === 0) return anonymous(request);
    // Another scheme, such as a proxy's Basic, is not meant for us.
    const given = typeof authorization === "string" ? BEARER.exec(authorization)?.[1] : undefined;
    if (given === undefined) {
      if (this.readsNeedKey) throw needsKey("This server needs an API key");
      return anonymous(request);
    }
    const owner = this.#owners.get(digestOf(given));
    this.#wrongKeys.check(addressOf(request), owner);
    if (!owner) throw needsKey("This API key is not known");
    return { account: owner.account, keyHolder: owner.keyHolder, request };
  }

  /** For what `PUBLIC_READS` does not open. `what` begins the message. */
  requireKey({ keyHolder }: Caller, what: string): void {
    if (!keyHolder && this.#owners.size > 0) throw needsKey(`${what} needs an API key`);
  }

  requireOperator({ account }: Caller, what: string): void {
    if (account !== null) throw notOpenTo(account, what, "OPERATOR_KEYS");
  }

  /** For what tells of the whole server, but of no account by name. */
  requireOperatorOrMain(caller: Caller, what: string): void {
    const { account } = caller;
    this.requireKey(caller, what);
    if (account !== null && account !== MAIN_ACCOUNT)
      throw notOpenTo(account, what, "OPERATOR_KEYS or API_KEYS");
  }

  countMutation(caller: Caller): void {
    const { MAX_MUTATIONS_PER_SECOND: rate, MAX_MUTATION_BURST: burst } = this.#config.limits;
    if (this.#mutations(nameOf(caller)).tryRemoveTokens(1)) return;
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

function notOpenTo(account: string, what: string, settings: string): Refusal {
  return new Refusal(
    "FORBIDDEN",
    `${what} is not open to the account ${quote(account)}: use a key from ${settings}.`,
  );
}
