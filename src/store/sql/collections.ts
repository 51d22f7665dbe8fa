// The statements about collections. The reads are in SQL so that `jointReads` can send many as one.
import type { Limits } from "../../config/limits.js";
import { Prisma } from "../generated/client.js";
import type { StoredPuzzle } from "../puzzles.js";
import { passesOf, type Searchable } from "../search.js";
import type { Version } from "../versions.js";
import { bytesLeft } from "./accounts.js";
import { isKept } from "./deletions.js";
import { SCATTERED_ROWS, SMALL_ROWS, type Source } from "./scans.js";

export interface EntrySaving {
  readonly collection: string;
  readonly name: string;
  /** Undefined keeps the note that this tour has under this name. */
  readonly note: string | null | undefined;
  /** Likewise. */
  readonly puzzle: StoredPuzzle | null | undefined;
  readonly replace: boolean;
  /** What the name has to hold. Null is nothing, and undefined anything. */
  readonly earlier: Version | null | undefined;
  readonly ifPrivate: boolean;
}

interface NewEntry extends EntrySaving, Searchable {
  readonly account: string;
  readonly tourId: string;
  /** Its tour has just been copied for it, and the two count as one item against the quota. */
  readonly isAdmitted: boolean;
}

const ENTRY_COLUMNS = Prisma.sql`"id", "serial", "name", "note", "tourId", "puzzle", "savedAt", "revision"`;

const puzzleOf = ({ puzzle }: NewEntry): Prisma.Sql =>
  Prisma.sql`${puzzle ? JSON.stringify(puzzle) : null}::jsonb`;

/** Whether the save replaces an entry that is at least as large. */
const addsNothing = (given: NewEntry): Prisma.Sql => Prisma.sql`
  EXISTS (
    SELECT FROM "Collection" AS holder JOIN "Entry" AS held ON held."collectionId" = holder."id",
      LATERAL (SELECT held."tourId" = ${given.tourId}::uuid AS is_same) AS tours
    WHERE (holder."account", holder."name", held."name") = (${given.account}, ${given.collection}, ${given.name})
      AND octet_length(concat(held."note", held."puzzle")) >= octet_length(concat(
        CASE WHEN is_same AND ${given.note === undefined} THEN held."note" ELSE ${given.note ?? null} END,
        CASE WHEN is_same AND ${given.puzzle === undefined} THEN held."puzzle" ELSE ${puzzleOf(given)} END)))`;

/**
 * Gives no row if the account has no such tour or no room, the name is taken, or a condition fails.
 * It locks the tour, the collection and then the entry, so a racing change to any comes wholly
 * before or after.
 */
export const saveEntry = (given: NewEntry, limits: Limits): Prisma.Sql => Prisma.sql`
  /* prepared */
  WITH tour AS (
    SELECT FROM "Tour" WHERE "id" = ${given.tourId}::uuid AND "account" = ${given.account}
    FOR KEY SHARE
  ),
  unchanged AS (
    SELECT FROM tour, "Collection" AS holder JOIN "Entry" AS held ON held."collectionId" = holder."id"
    WHERE (held."id", held."revision") = (${given.earlier?.id ?? null}::uuid, ${given.earlier?.revision ?? null}::int)
      AND (holder."account", holder."name", held."name") = (${given.account}, ${given.collection}, ${given.name})
    FOR NO KEY UPDATE OF holder, held
  ),
  collection AS (
    INSERT INTO "Collection" ("id", "account", "name")
    SELECT gen_random_uuid(), ${given.account}, ${given.collection} FROM tour
    WHERE (${!given.earlier} OR EXISTS (SELECT FROM unchanged))
      AND (${given.isAdmitted} OR ${bytesLeft(given.account, limits)} > 0 OR ${addsNothing(given)})
    ON CONFLICT ("account", "name") DO UPDATE SET "revision" = "Collection"."revision" + 1
    WHERE NOT (${given.ifPrivate} AND "Collection"."published")
    RETURNING *
  ),
  entry AS (
    INSERT INTO "Entry" AS earlier ("id", "collectionId", "name", "tourId", "note", "puzzle", "searchText", "grams")
    SELECT gen_random_uuid(), "id", ${given.name}, ${given.tourId}::uuid, ${given.note ?? null},
      ${puzzleOf(given)}, ${given.searchText}, ${given.grams}::smallint[]
    FROM collection
    ON CONFLICT ("collectionId", "name") DO UPDATE SET
      ("tourId", "revision", "savedAt", "note", "puzzle", "searchText", "grams") = (
        SELECT excluded."tourId",
          earlier."revision" +
            (NOT is_same OR (new_note, new_puzzle) IS DISTINCT FROM (earlier."note", earlier."puzzle"))::int,
          CASE WHEN is_same THEN earlier."savedAt" ELSE excluded."savedAt" END,
          new_note, new_puzzle,
          CASE WHEN keeps_note THEN earlier."searchText" ELSE excluded."searchText" END,
          CASE WHEN keeps_note THEN earlier."grams" ELSE excluded."grams" END
        FROM (SELECT earlier."tourId" = excluded."tourId" AS is_same) AS tours,
          LATERAL (SELECT is_same AND ${given.note === undefined} AS keeps_note) AS notes,
          LATERAL (SELECT
            CASE WHEN keeps_note THEN earlier."note" ELSE excluded."note" END AS new_note,
            CASE WHEN is_same AND ${given.puzzle === undefined} THEN earlier."puzzle" ELSE excluded."puzzle" END
              AS new_puzzle) AS changes)
    WHERE ${given.earlier !== null} AND (earlier."tourId" = excluded."tourId" OR ${given.replace})
    RETURNING ${ENTRY_COLUMNS}
  )
  SELECT to_json(saved)::text AS json FROM (SELECT entry.*, collection FROM collection, entry) AS saved`;

interface CollectionUpdate {
  readonly account: string;
  readonly name: string;
  readonly version: Version | undefined;
  /** These two stay as they are if undefined. */
  readonly description: string | null | undefined;
  readonly published: boolean | undefined;
}

/** Gives no row if there is no such collection or version, or no room for a longer description. */
export const updateCollection = (
  { account, name, version, description, published }: CollectionUpdate,
  limits: Limits,
): Prisma.Sql => Prisma.sql`
  UPDATE "Collection" SET "revision" = "revision" + 1, "published" = coalesce(${published}, "published"),
    "description" = CASE WHEN ${description === undefined} THEN "description" ELSE ${description} END
  WHERE "account" = ${account} AND "name" = ${name}
    AND (${!version} OR ("id", "revision") = (${version?.id}::uuid, ${version?.revision}::int))
    AND (${Buffer.byteLength(description ?? "")} <= octet_length(concat("description"))
      OR ${bytesLeft(account, limits)} > 0)
  RETURNING *`;

export const selectCollection = (account: string, name: string): Prisma.Sql => Prisma.sql`
  SELECT * FROM "Collection" WHERE "account" = ${account} AND "name" = ${name} AND ${isKept(account)}`;

export const selectEntry = (collectionId: string, name: string): Prisma.Sql => Prisma.sql`
  SELECT ${ENTRY_COLUMNS} FROM "Entry"
  WHERE "collectionId" = ${collectionId}::uuid AND "name" = ${name}`;

/**
 * Deletes `count` of a collection's entries, the first by name after `after`, and gives the last name.
 * It does nothing if there are fewer, or if a `revision` is given and the collection has another.
 */
export const deleteEntries = (
  { id, revision }: { readonly id: string; readonly revision?: number },
  after: string,
  count: number,
): Prisma.Sql => Prisma.sql`
  WITH holder AS (
    SELECT FROM "Collection" WHERE "id" = ${id}::uuid AND "revision" = coalesce(${revision ?? null}::int, "revision")
    FOR NO KEY UPDATE),
  chosen AS (
    SELECT ARRAY(
      SELECT "id" FROM "Entry" WHERE "collectionId" = ${id}::uuid AND "name" > ${after}
      ORDER BY "name" LIMIT ${count}) AS ids
    FROM holder),
  deleted AS (
    DELETE FROM "Entry" WHERE "id" = ANY ((SELECT ids FROM chosen WHERE cardinality(ids) = ${count})::uuid[])
    RETURNING "name")
  SELECT max("name") AS last FROM deleted HAVING count(*) > 0`;

export const collectionsOf = (owner: string, reader: string): Source => ({
  ...SMALL_ROWS,
  rows: Prisma.sql`SELECT * FROM "Collection" WHERE "account" = ${owner} AND ${isKept(owner)}`,
  key: "name",
  check: owner === reader ? undefined : Prisma.sql`"published"`,
});

export const entriesOf = (collectionId: string): Source => ({
  ...SMALL_ROWS,
  rows: Prisma.sql`SELECT * FROM "Entry" WHERE "collectionId" = ${collectionId}::uuid`,
  key: "name",
  columns: ENTRY_COLUMNS,
});

/**
 * The grams are in a subquery so that the planner takes them for rare: comparing them row by row,
 * in place of their index, takes far longer than it expects. The operator is named in full because
 * the extension `intarray` has one of its own, which the index does not serve.
 */
export const entriesWith = (collectionId: string, terms: Searchable): Source => ({
  ...entriesOf(collectionId),
  check: Prisma.sql`"collectionId" = ${collectionId}::uuid AND strpos("searchText", ${terms.searchText}) > 0`,
  shortcuts: [
    Prisma.sql`
      SELECT * FROM "Entry" WHERE "grams" OPERATOR(pg_catalog.@>) (SELECT ${terms.grams}::smallint[])`,
  ],
  mostRows: Math.ceil(2000 / passesOf(terms)),
  rowWork: Prisma.sql`20 + octet_length("searchText") * ${passesOf(terms)} / 10`,
});

const HOLDER = Prisma.sql`FROM "Collection" WHERE "Collection"."id" = "collectionId"`;

/** A tour's entries are in its own account's collections. Others see only the published ones. */
export const entriesOfTour = (tourId: string, isOwn: boolean): Source => ({
  rows: Prisma.sql`SELECT * FROM "Entry" WHERE "tourId" = ${tourId}::uuid`,
  key: "serial",
  check: isOwn
    ? undefined
    : Prisma.sql`(SELECT "published" AND ${isKept(Prisma.sql`"Collection"."account"`)} ${HOLDER})`,
  columns: Prisma.sql`${ENTRY_COLUMNS}, (SELECT to_json("Collection") ${HOLDER}) AS collection`,
  ...(isOwn ? SMALL_ROWS : SCATTERED_ROWS),
});
