-- Entries share 8,192 grams and have one more for their collection, as in src/store/search.ts.
-- A gram so far was the whole 32-bit hash, so the new ones follow from the old.

CREATE FUNCTION "small_grams"("hashes" INTEGER[], "collectionId" UUID) RETURNS SMALLINT[]
LANGUAGE sql STABLE AS $$
    SELECT array_append(
        ARRAY(SELECT DISTINCT ((hash # (hash >> 16)) & 8191)::smallint FROM unnest($1) AS hash),
        (-1 - get_byte(digest, 0) * 128 - get_byte(digest, 1) / 2)::smallint)
    FROM "Collection", sha256(convert_to("account" || ' ' || "name", 'UTF8')) AS digest
    WHERE "id" = $2
$$;

DROP INDEX "Entry_grams_idx";

-- A change of type writes the table anew, which gives the space back.
ALTER TABLE "Entry" ALTER COLUMN "grams" TYPE SMALLINT[] USING "small_grams"("grams", "collectionId");

DROP FUNCTION "small_grams";

-- With fastupdate, every search would read a list of all recent saves.
CREATE INDEX "Entry_grams_idx" ON "Entry" USING GIN ("grams") WITH (fastupdate = off);

-- No plan depends on what these hold, and analysing them would hold the embedded database for seconds.
ALTER TABLE "Entry"
    ALTER COLUMN "grams" SET STATISTICS 0,
    ALTER COLUMN "searchText" SET STATISTICS 0,
    ALTER COLUMN "note" SET STATISTICS 0;
