// Joint reads, batched writes and notifications give their rows as JSON, which lacks some types.
import { Prisma } from "./generated/client.js";

const toDate = (text: string): Date => new Date(text);
const toDecimal = (digits: string): Prisma.Decimal => new Prisma.Decimal(digits);

/** JSON would round these columns of a tour, so `EXACT_NUMBERS` sends them as text too. */
const LONG_NUMBERS = {
  serial: BigInt,
  length: BigInt,
  turns: BigInt,
  crossings: BigInt,
  lengthRank: toDecimal,
  turnsRank: toDecimal,
  crossingsRank: toDecimal,
};

export const EXACT_NUMBERS = Prisma.raw(
  `json_build_object(${Object.keys(LONG_NUMBERS).map((name) => `'${name}', "${name}"::text`)}) AS exact`,
);

/** A column's name means the same in every table. */
const DECODERS = Object.entries<(text: string) => unknown>({
  ...LONG_NUMBERS,
  createdAt: toDate,
  startedAt: toDate,
  finishedAt: toDate,
  leasedUntil: toDate,
  savedAt: toDate,
});

/** The row as Prisma would give it. */
export function fromJson<Row>({ exact, ...columns }: { exact?: object }): Row {
  const row = Object.assign(columns, exact) as Record<string, unknown>;
  for (const [name, decode] of DECODERS) {
    if (row[name] != null) row[name] = decode(row[name] as string);
  }
  return row as Row;
}

/** For each id, its row among those given as text, or null. An id that is given twice gets it once. */
export function matchRows<Row extends { readonly id: string }>(
  ids: string[],
  texts: { json: string }[],
): (Row | null)[] {
  const rows = texts.map(({ json }) => fromJson<Row>(JSON.parse(json)));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => {
    const row = byId.get(id) ?? null;
    byId.delete(id);
    return row;
  });
}
