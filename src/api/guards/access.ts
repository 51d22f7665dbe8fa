import type { Socket } from "node:net";
import { crc32 } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import type { Config } from "../../config/config.js";
import { badInput, counted, quote, Refusal } from "../../core/messages.js";
import { hashOf, looksStored } from "../../store/keys.js";
import { type Channel, KeyUses } from "./key-uses.js";
import { type Rates, ratesOf, WrongKeys } from "./rates.js";
import type { StoredKey, StoredKeys } from "./stored-keys.js";

export interface CallerRequest {
  /** Absent if the connection was reset before the server took it up. Its request can still be read. */
  readonly ip: string | undefined;
  readonly socket: Socket;
}

export interface Caller {
  /** Null for an operator, who has none. */
  readonly account: string | null;
  /**
   * Whose rate and turns its key uses: those of its account or, for one of `API_KEYS` or
   * `OPERATOR_KEYS`, the key's own. Absent without a key.
   */
  readonly keyHolder: string | undefined;
  readonly keyHash?: string;
  /** Absent for a key from the settings, which cannot be revoked. */
  readonly storedKey?: StoredKey;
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

const holderOf = (account: string): string => `account ${account}`;

/** Who may do what, and how often. */
export class Access {
  readonly storedKeys: StoredKeys;
  readonly accountsInSettings: ReadonlySet<string>;
  readonly #config: Config;
  /** The keys in the settings, by their hashes, so that the time of a look-up tells nothing of them. */
  readonly #owners = new Map<string, Pick<Caller, "account" | "keyHolder">>();
  readonly #uses = new KeyUses();
  readonly #wrongKeys: WrongKeys;
  readonly #mutations: Rates;

  constructor(config: Config, storedKeys: StoredKeys) {
    const { apiKeys, accountKeys, operatorKeys, limits } = config;
    this.storedKeys = storedKeys;
    storedKeys.onRevoked = () => this.#uses.cutOffRevoked();
    this.#config = config;
    this.#wrongKeys = new WrongKeys(limits.MAX_WRONG_KEYS_PER_MINUTE);
    this.#mutations = ratesOf(limits.MAX_MUTATION_BURST, limits.MAX_MUTATIONS_PER_SECOND, "second");
    for (const { key, account } of accountKeys)
      this.#owners.set(hashOf(key), { account, keyHolder: holderOf(account) });
    for (const [index, key] of apiKeys.entries())
      this.#owners.set(hashOf(key), { account: MAIN_ACCOUNT, keyHolder: String(index) });
    for (const [index, key] of operatorKeys.entries())
      this.#owners.set(hashOf(key), { account: null, keyHolder: `operator ${index + 1}` });
    // Its holder would gain another's rights, and could not be shut out by revoking it.
    const twin = [...this.#owners.keys()].map((hash) => storedKeys.find(hash)).find(Boolean);
    if (twin) {
      throw badInput(
        `OPERATOR_KEYS, API_KEYS or ACCOUNT_KEYS has a key that \`createKey\` made for ${quote(twin.account)}: take it out, and make keys for the settings with \`openssl rand -hex 32\`.`,
      );
    }
    this.accountsInSettings = new Set(
      [...this.#owners.values()].flatMap(({ account }) => account ?? []),
    );
  }

  get hasKeys(): boolean {
    return this.#owners.size > 0 || this.storedKeys.haveBeenSeen;
  }

  get readsNeedKey(): boolean {
    return this.hasKeys && !this.#config.publicReads;
  }

  /** Whether the server has keys, and yet anyone may read this caller's account. */
  isPublic({ account }: Caller): boolean {
    return account === MAIN_ACCOUNT && this.hasKeys && this.#config.publicReads;
  }

  /** The caller of an HTTP request. If its key is revoked before the reply has ended, that is cut off. */
  identify(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
    return this.identifyOn(request.headers.authorization, request, channelOf(request, reply));
  }

  /** Likewise, for a link that stands for a key. */
  identifyByHash(hash: string, request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
    return this.#holderOfKey(hash, true, request, channelOf(request, reply));
  }

  /** Refuses a wrong key, and a missing one unless anyone may read. */
  async identifyOn(
    authorization: unknown,
    request: CallerRequest,
    channel: Channel,
  ): Promise<Caller> {
    // Another scheme, such as a proxy's Basic, is not meant for us.
    const given = typeof authorization === "string" ? BEARER.exec(authorization)?.[1] : undefined;
    // A server with no keys ignores one, unless it is of the kind that names an account.
    if (given === undefined || !(this.hasKeys || looksStored(given))) {
      if (this.readsNeedKey) throw needsKey("This server needs an API key");
      return anonymous(request);
    }
    return this.#holderOfKey(hashOf(given), looksStored(given), request, channel);
  }

  async #holderOfKey(
    hash: string,
    mayBeStored: boolean,
    request: CallerRequest,
    channel: Channel,
  ): Promise<Caller> {
    const address = addressOf(request);
    const owner = this.#owners.get(hash);
    if (owner) {
      this.#wrongKeys.check(address, owner);
      return { account: owner.account, keyHolder: owner.keyHolder, keyHash: hash, request };
    }
    if (!this.storedKeys.find(hash) && mayBeStored && this.#wrongKeys.hasTriesLeft(address)) {
      // It may just have been made. If the database is away, that is the error: the key may be right.
      await this.storedKeys.catchUp();
      // The body of a request that has been given up would be awaited for ever.
      if (!request.socket.readable) throw new Refusal("UNAVAILABLE", "The client has left.");
    }
    const storedKey = this.storedKeys.find(hash);
    // Nobody can guess a stored key, so a right one works even from an address that is guessing.
    if (!storedKey) {
      this.#wrongKeys.check(address, undefined);
      throw needsKey("This API key is not known");
    }
    this.#uses.add(storedKey, request.socket, channel);
    const { account } = storedKey;
    return { account, keyHolder: holderOf(account), keyHash: hash, storedKey, request };
  }

  /** For what `PUBLIC_READS` does not open. `what` begins the message. */
  requireKey({ keyHolder }: Caller, what: string): void {
    if (!keyHolder && this.hasKeys) throw needsKey(`${what} needs an API key`);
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

  /** A request's mutations run even once its connection has closed, so each checks the key again. */
  admitMutation(caller: Caller): void {
    if (caller.storedKey?.isRevoked) throw needsKey("This API key has been revoked");
    const { MAX_MUTATIONS_PER_SECOND: rate, MAX_MUTATION_BURST: burst } = this.#config.limits;
    if (this.#mutations(nameOf(caller)).tryRemoveTokens(1)) return;
    throw new Refusal(
      "RATE_LIMITED",
      `Too many mutations: send at most ${rate} a second, in bursts of up to ${counted(burst, "mutation")}.`,
    );
  }
}

function channelOf({ socket }: FastifyRequest, reply: FastifyReply): Channel {
  return { onEnd: (ended) => reply.raw.once("close", ended), cutOff: () => socket.destroy() };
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
