import type { Limits } from "../../config/limits.js";
import { Prisma } from "../generated/client.js";
import { EXACT_NUMBERS } from "../json-rows.js";
import type { PackedTour } from "../tour-record.js";
import { bytesLeft } from "./accounts.js";
import { isKept } from "./deletions.js";

/** A tour to store under a new id, and the claim on the job that found it, if one did. */
export interface OfferedTour extends PackedTour {
  readonly newId: string;
  readonly account: string;
  readonly jobId?: string;
  readonly attempt?: number;
  readonly seconds?: number;
  /** What the job's result holds besides the tour's id. */
  readonly result?: object;
  /** For a tour that no job found: the room that those before it in the statement may take. */
  readonly bytesAhead?: number;
}

/**
 * Stores tours and ends their jobs, both or neither: a tour whose claim no longer holds is left out.
 * So is a new tour that no job found, if its account has no room.
 * An equal tour that the account already has is used instead. The update gives it any stats that it
 * lacks, returns its row, and locks it against deletion. Jobs have to come in the order of their
 * ids, as a claim locks them, and tours go in order of fingerprint, so no two writers deadlock.
 * The last condition is there to charge the seconds, as in `charging`.
 */
export const storeTours = (tours: readonly OfferedTour[], limits: Limits): Prisma.Sql => Prisma.sql`
  /* prepared */
  WITH given AS (
    SELECT * FROM json_to_recordset(${JSON.stringify(tours)}::json) AS given (
      "newId" uuid, "jobId" uuid, "attempt" int, "fingerprint" text, "width" int, "height" int,
      "blockedCount" int, "blocked" bytea, "length" bigint, "startX" int, "startY" int, "endX" int,
      "endY" int, "closed" boolean, "strategy" "Strategy", "formula" text, "account" text,
      "boardKey" text, "shape" text, "turns" bigint, "crossings" bigint, "symmetries" text[],
      "magic" boolean, "piece" text, "result" jsonb, "seconds" float8, "bytesAhead" float8)
  ),
  charged AS (
    SELECT tally("account", 0, 0, sum("seconds")) FROM given WHERE "seconds" <> 0 GROUP BY "account"
  ),
  offered AS (
    SELECT * FROM given
    WHERE CASE WHEN "jobId" IS NULL
      THEN "bytesAhead" < ${bytesLeft(Prisma.sql`given."account"`, limits)} OR (
        SELECT true FROM "Tour" WHERE "fingerprint" = given."fingerprint" AND "account" = given."account")
      ELSE (
      SELECT true FROM "Job"
      WHERE "id" = "jobId" AND "Job"."attempt" = given."attempt" AND "status"::text = 'RUNNING'
      FOR UPDATE)
      END
  ),
  tour AS (
    INSERT INTO "Tour" ("id", "serial", "lengthRank", "fingerprint", "width", "height",
      "blockedCount", "length", "startX", "startY", "endX", "endY", "closed", "strategy",
      "formulaSize", "account", "boardKey", "shape", "turns", "crossings", "symmetries", "magic",
      "piece", "turnsRank", "crossingsRank")
    SELECT "newId", serial, tour_rank("length", serial), "fingerprint", "width", "height",
      "blockedCount", "length", "startX", "startY", "endX", "endY", "closed", "strategy",
      octet_length("formula"), "account", "boardKey", "shape", "turns", "crossings", "symmetries",
      "magic", "piece", tour_rank("turns", serial), tour_rank("crossings", serial)
    FROM (
      SELECT DISTINCT ON ("fingerprint", "account") *, nextval('"Tour_serial_seq"') AS serial
      FROM offered ORDER BY "fingerprint", "account"
    ) AS numbered
    ON CONFLICT ("fingerprint", "account") DO UPDATE SET
      "shape" = coalesce("Tour"."shape", excluded."shape"),
      "turns" = coalesce("Tour"."turns", excluded."turns"),
      "crossings" = coalesce("Tour"."crossings", excluded."crossings"),
      "symmetries" = coalesce("Tour"."symmetries", excluded."symmetries"),
      "magic" = coalesce("Tour"."magic", excluded."magic"),
      "turnsRank" = tour_rank(coalesce("Tour"."turns", excluded."turns"), "Tour"."serial"),
      "crossingsRank" = tour_rank(coalesce("Tour"."crossings", excluded."crossings"), "Tour"."serial")
    RETURNING "id", "fingerprint", "account"
  ),
  stored AS (
    SELECT "newId", "jobId", "result", "formula", "blocked", tour."id" AS "tourId"
    FROM offered JOIN tour USING ("fingerprint", "account")
  ),
  body AS (
    INSERT INTO "TourBody" ("tourId", "formula", "blocked")
    SELECT "tourId", "formula", "blocked" FROM stored WHERE "tourId" = "newId"
  ),
  job AS (
    UPDATE "Job"
    SET "status" = 'COMPLETED', "outcome" = 'FOUND', "progress" = 1, "finishedAt" = now(),
      "result" = coalesce(stored."result", '{}') || jsonb_build_object('tourId', "tourId")
    FROM stored
    WHERE "id" = "jobId" AND "id" = ANY (ARRAY(SELECT "jobId" FROM stored))
  )
  SELECT "newId", "tourId" FROM stored WHERE (SELECT count(*) FROM charged) >= 0`;

export const selectKeptTour = (id: string): Prisma.Sql => Prisma.sql`
  SELECT *, ${EXACT_NUMBERS} FROM "Tour"
  WHERE "id" = ${id}::uuid AND ${isKept(Prisma.sql`"Tour"."account"`)}`;
