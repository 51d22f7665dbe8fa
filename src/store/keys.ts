import { hash, randomBytes } from "node:crypto";
import { counted, limitExceeded, quote } from "../core/messages.js";
import type { Key, PrismaClient } from "./generated/client.js";
import { isId, newId } from "./ids.js";
import { UNHURRIED } from "./transfer/items.js";

/** The prefix lets people and secret scanners tell a key for what it is. */
const SECRET = /^knightroute_[0-9a-f]{64}$/;
const newSecret = (): string => `knightroute_${randomBytes(32).toString("hex")}`;

export const looksStored = (secret: string): boolean => SECRET.test(secret);

/** A secret of 256 random bits needs no salt and no slow hash. */
export const hashOf = (secret: string): string => hash("sha256", secret);

/** As the trigger `restock_shelves` has it. */
export const shelfOf = (hash: string): string => hash.slice(0, 2);

export type KeyRecord = Omit<Key, "hash">;

export interface NewKey {
  readonly key: KeyRecord;
  readonly secret: string;
}

const omit = { hash: true } as const;

/** The keys that operators make. Only their hashes are stored. */
export class KeyStore {
  readonly #prisma: PrismaClient;
  readonly #most: number;

  constructor(prisma: PrismaClient, mostPerAccount: number) {
    this.#prisma = prisma;
    this.#most = mostPerAccount;
  }

  async create(account: string, label: string | null): Promise<NewKey> {
    const secret = newSecret();
    const key = await this.#prisma.$transaction(async (transaction) => {
      // This locks the account's row, so that racing requests count one after another.
      await transaction.$executeRaw`
        INSERT INTO "Account" ("name") VALUES (${account})
        ON CONFLICT ("name") DO UPDATE SET "storedBytesQuota" = NULL WHERE false`;
      const count = await transaction.key.count({ where: { account } });
      if (count >= this.#most) {
        throw limitExceeded(
          `The account ${quote(account)} has ${counted(count, "key")}, and MAX_KEYS_PER_ACCOUNT is ${this.#most}: revoke some first.`,
        );
      }
      const data = { id: newId(), account, hash: hashOf(secret), label };
      return transaction.key.create({ data, omit });
    }, UNHURRIED);
    return { key, secret };
  }

  /** Gives the account that had the key, if any did. */
  async revoke(id: string): Promise<string | undefined> {
    if (!isId(id)) return undefined;
    const [key] = await this.#prisma.$queryRaw<Pick<Key, "account">[]>`
      DELETE FROM "Key" WHERE "id" = ${id}::uuid RETURNING "account"`;
    return key?.account;
  }

  /** Oldest first. Prisma joins the calls of one turn into one statement. */
  async listOf(account: string): Promise<KeyRecord[]> {
    const owner = this.#prisma.account.findUnique({ where: { name: account } });
    return (await owner.keys({ omit, orderBy: [{ createdAt: "asc" }, { id: "asc" }] })) ?? [];
  }

  async shelfVersions(): Promise<Map<string, string>> {
    const shelves = await this.#prisma.keyShelf.findMany();
    return new Map(shelves.map(({ name, version }) => [name, version]));
  }

  onShelf(shelf: string): Promise<Pick<Key, "hash" | "account">[]> {
    // No hexadecimal digit comes after "f".
    const where = { hash: { gte: shelf, lt: `${shelf}g` } };
    return this.#prisma.key.findMany({ where, select: { hash: true, account: true } });
  }
}
