// Adds keys and quotas to a store. As with the rest of an import, nothing that is there is changed.
import { quote, Refusal } from "../../core/messages.js";
import type { Key, PrismaClient } from "../generated/client.js";
import type { Fate, MovedQuota } from "./items.js";

const QUOTAS = ["storedBytesQuota", "solverSecondsPerDayQuota"] as const;

async function openAccounts(prisma: PrismaClient, items: { account: string }[]): Promise<void> {
  const data = items.map(({ account }) => ({ name: account }));
  await prisma.account.createMany({ data, skipDuplicates: true });
}

export async function addQuotas(prisma: PrismaClient, quotas: MovedQuota[]): Promise<Fate[]> {
  await openAccounts(prisma, quotas);
  const fates: Fate[] = [];
  for (const quota of quotas) fates.push(await addQuota(prisma, quota));
  return fates;
}

async function addQuota(prisma: PrismaClient, quota: MovedQuota): Promise<Fate> {
  const where = { name: quota.account };
  const stored = await prisma.account.findUniqueOrThrow({ where });
  const given = QUOTAS.filter((name) => quota[name] !== null);
  const other = given.find((name) => stored[name] !== null && Number(stored[name]) !== quota[name]);
  if (other) {
    return new Refusal(
      "CONFLICT",
      `\`${other}\` is ${quote(quota[other])}, but the store has ${stored[other]} for ${quote(quota.account)}: make the two agree, or import with --no-keys.`,
    );
  }
  const lacking = given.filter((name) => stored[name] === null);
  if (lacking.length === 0) return "present";
  const data = Object.fromEntries(lacking.map((name) => [name, quota[name]]));
  await prisma.account.update({ where, data });
  return "added";
}

export async function addKeys(prisma: PrismaClient, keys: Key[]): Promise<Fate[]> {
  await openAccounts(prisma, keys);
  const made = await prisma.key.createManyAndReturn({ data: keys, skipDuplicates: true });
  const added = new Set(made.map(({ id }) => id));
  const stored = await prisma.key.findMany({
    where: { hash: { in: keys.map(({ hash }) => hash) } },
  });
  const owners = new Map(stored.map(({ hash, account }) => [hash, account]));
  return keys.map(({ id, account, hash }) => {
    if (added.has(id)) return "added";
    const owner = owners.get(hash);
    if (owner === account) return "present";
    return new Refusal(
      "CONFLICT",
      `The store has ${owner ? `this key for the account ${quote(owner)}` : `another key with the id ${id}`}: revoke that, or import with --no-keys.`,
    );
  });
}
