// Adds exact counts to a store. Nothing can verify one, and a stored count answers every account. So a
// count from a file that is not trusted is kept apart, under a key that no request has. Only the file's
// own jobs refer to it.
import { hash } from "node:crypto";
import { quote, Refusal } from "../../core/messages.js";
import { CountStore } from "../counts.js";
import type { PrismaClient, TourCount } from "../generated/client.js";
import type { Fate } from "./items.js";

const ANSWERS = ["directed", "undirected", "distinct", "byStart"] as const;

export class CountIntake {
  readonly #prisma: PrismaClient;
  readonly #isTrusted: boolean;
  /** For a count that is kept apart, its key in the store. */
  readonly #storedKeys = new Map<string, string>();

  constructor(prisma: PrismaClient, isTrusted: boolean) {
    this.#prisma = prisma;
    this.#isTrusted = isTrusted;
  }

  get hasKeptApart(): boolean {
    return this.#storedKeys.size > 0;
  }

  storedKey(key: string): string {
    return this.#storedKeys.get(key) ?? key;
  }

  async add(given: TourCount[]): Promise<Fate[]> {
    const keys = given.flatMap((count) => [count.key, keyApart(count)]);
    const rows = await this.#prisma.tourCount.findMany({ where: { key: { in: keys } } });
    const stored = new Map(rows.map((row) => [row.key, row]));
    const counts: TourCount[] = [];
    const fates = given.map((count): Fate => {
      const known = stored.get(count.key);
      const refusal = known && disagreement(count, known);
      if (refusal) return refusal;
      const isNew = ANSWERS.some((name) => count[name] !== null && count[name] !== known?.[name]);
      const key = isNew && !this.#isTrusted ? keyApart(count) : count.key;
      if (key !== count.key) this.#storedKeys.set(count.key, key);
      counts.push({ ...count, key });
      return stored.has(key) ? "present" : "added";
    });
    await new CountStore(this.#prisma).add(counts);
    return fates;
  }
}

/** The answers decide it, so no file can change what another file's jobs show. */
function keyApart(count: TourCount): string {
  const answers = JSON.stringify(ANSWERS.map((name) => count[name]));
  return `imported ${hash("sha256", answers, "base64url")}`;
}

/** An answer that only one of the two has is no disagreement. */
function disagreement(count: TourCount, known: TourCount): Refusal | undefined {
  const field = ANSWERS.find(
    (name) => count[name] !== null && known[name] !== null && count[name] !== known[name],
  );
  return (
    field &&
    new Refusal(
      "CONFLICT",
      `\`${field}\` is ${quote(count[field])}, but the store has ${quote(known[field])} for the same request: one of them is damaged, so export the store again.`,
    )
  );
}
