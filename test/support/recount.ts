/** An account's usage from all its rows, by the table in docs/operating/quotas.md. */
export async function recount(pool, account) {
  const { rows } = await pool.query(
    `SELECT true AS is_tour, "blocked", ARRAY["formula"] AS texts, NULL AS prefix, NULL AS clues
       FROM "Tour" JOIN "TourBody" ON "tourId" = "id" WHERE "account" = $1
     UNION ALL SELECT false, "blocked", '{}', "prefix", "clues"
       FROM "Job" LEFT JOIN "JobBody" ON "jobId" = "id" WHERE "account" = $1
     UNION ALL SELECT false, NULL, ARRAY["name" COLLATE "default", "description"], NULL, NULL
       FROM "Collection" WHERE "account" = $1
     UNION ALL SELECT false, NULL, ARRAY[entry."name" COLLATE "default", "note", "puzzle"::text], NULL, NULL
       FROM "Entry" AS entry JOIN "Collection" ON "Collection"."id" = "collectionId" WHERE "account" = $1`,
    [account],
  );
  const sizes = rows.map(({ blocked, texts, prefix, clues }) => {
    const squares = prefix === null ? 0 : prefix.length + 1;
    const clueBytes = 10 * (clues?.split(" ").length ?? 0);
    return 1000 + (blocked?.length ?? 0) + Buffer.byteLength(texts.join("")) + squares + clueBytes;
  });
  return {
    tours: rows.filter((row) => row.is_tour).length,
    storedBytes: sizes.reduce((a, b) => a + b, 0),
  };
}
