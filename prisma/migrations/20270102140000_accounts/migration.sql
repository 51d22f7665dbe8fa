CREATE TABLE "Account" (
    "name" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "storedBytesQuota" BIGINT,
    "solverSecondsPerDayQuota" BIGINT
);

CREATE TABLE "Key" (
    "id" UUID NOT NULL PRIMARY KEY,
    "account" TEXT COLLATE "C" NOT NULL REFERENCES "Account" ("name") ON DELETE CASCADE ON UPDATE CASCADE,
    "hash" TEXT COLLATE "C" NOT NULL,
    "label" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT statement_timestamp()
);

CREATE UNIQUE INDEX "Key_hash_key" ON "Key" ("hash");
CREATE INDEX "Key_account_idx" ON "Key" ("account");

-- Processes keep the keys in memory, and read again each shelf whose version has changed.
CREATE TABLE "KeyShelf" (
    "name" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "version" UUID NOT NULL
);

-- It names the schema, as someone who deletes a key by hand may have another search path. Shelves go
-- in order, so that two statements cannot deadlock on them.
CREATE FUNCTION "restock_shelves"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format(
        'INSERT INTO %I."KeyShelf" ("name", "version")
        SELECT "name", gen_random_uuid() FROM (%s) AS shelves ("name") ORDER BY "name"
        ON CONFLICT ("name") DO UPDATE SET "version" = excluded."version"',
        TG_TABLE_SCHEMA,
        CASE WHEN TG_OP IN ('INSERT', 'DELETE') THEN 'SELECT DISTINCT left("hash", 2) FROM changed'
        ELSE 'SELECT lpad(to_hex(generate_series(0, 255)), 2, ''0'')' END);
    RETURN NULL;
END
$$;

CREATE TRIGGER "Key_insert" AFTER INSERT ON "Key" REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION "restock_shelves"();
CREATE TRIGGER "Key_delete" AFTER DELETE ON "Key" REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION "restock_shelves"();
CREATE TRIGGER "Key_other_change" AFTER UPDATE OR TRUNCATE ON "Key" EXECUTE FUNCTION "restock_shelves"();

-- An account's usage is the sum of its tallies.
CREATE TABLE "Tally" (
    "id" BIGSERIAL NOT NULL,
    "account" TEXT COLLATE "C" NOT NULL,
    "tours" BIGINT NOT NULL,
    "bytes" BIGINT NOT NULL,
    "day" DATE NOT NULL,
    "seconds" DOUBLE PRECISION NOT NULL,
    PRIMARY KEY ("account", "id")
) WITH (fillfactor = 50);

CREATE FUNCTION "utc_day"() RETURNS DATE LANGUAGE sql STABLE
AS $$ SELECT (statement_timestamp() AT TIME ZONE 'UTC')::date $$;

-- Adds to a tally that no other transaction holds, or else makes one. So it never waits and cannot
-- deadlock, and an account has no more tallies than it has had writers at once.
--
-- A function keeps its plans, so scans are off: one chosen for an empty table would be kept too.
CREATE FUNCTION "tally"("owner" TEXT, "moreTours" BIGINT, "moreBytes" BIGINT, "moreSeconds" FLOAT8)
RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    IF "moreTours" = 0 AND "moreBytes" = 0 AND "moreSeconds" = 0 THEN RETURN; END IF;
    UPDATE "Tally" SET "tours" = "tours" + "moreTours", "bytes" = "bytes" + "moreBytes",
        "seconds" = "moreSeconds" + CASE WHEN "day" < "utc_day"() THEN 0 ELSE "seconds" END,
        "day" = greatest("day", "utc_day"())
    WHERE "account" = "owner"
        AND "id" = (SELECT "id" FROM "Tally" WHERE "account" = "owner" LIMIT 1 FOR UPDATE SKIP LOCKED);
    -- The last seconds of a cancelled job must not bring back an account that has been deleted.
    IF NOT FOUND AND ("moreBytes" <> 0 OR EXISTS (SELECT FROM "Account" WHERE "name" = "owner")) THEN
        INSERT INTO "Tally" ("account", "tours", "bytes", "day", "seconds")
        VALUES ("owner", "moreTours", "moreBytes", "utc_day"(), "moreSeconds");
    END IF;
END
$$;

-- An account gets its row at the commit, so that nobody waits for a long import to end.
CREATE FUNCTION "open_account"() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    PERFORM FROM "Account" WHERE "name" = NEW."account" FOR KEY SHARE;
    IF NOT FOUND THEN INSERT INTO "Account" ("name") VALUES (NEW."account") ON CONFLICT DO NOTHING; END IF;
    RETURN NULL;
END
$$;

CREATE CONSTRAINT TRIGGER "Tally_open_account" AFTER INSERT ON "Tally"
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION "open_account"();

-- A bitmap, or a list of the holes where that is shorter.
CREATE FUNCTION "hole_bytes"("width" BIGINT, "height" BIGINT, "holes" BIGINT) RETURNS BIGINT
LANGUAGE sql IMMUTABLE AS 'SELECT least(($1 * $2 + 7) / 8, 8 * $3)';

CREATE FUNCTION "job_bytes"("width" BIGINT, "height" BIGINT, "holes" BIGINT, "input" JSONB) RETURNS BIGINT
LANGUAGE sql IMMUTABLE AS $$
    SELECT 1000 + "hole_bytes"($1, $2, $3)
        + coalesce(($4 -> 'prefixLength')::bigint, 0) + 10 * coalesce(($4 -> 'clueCount')::bigint, 0)
$$;

-- Stored bytes are defined here: whose each row is, and what it counts for. Triggers tally each
-- statement's changes, so that none can forget to. What a job or a tour counts for never changes.
DO $do$
DECLARE
    counted record;
    event text;
    add_up text;
BEGIN
    FOR counted IN SELECT * FROM (VALUES
        ('Tour', '{INSERT,DELETE}'::text[], '"account"', 1,
            '1000 + "formulaSize" + "hole_bytes"("width", "height", "blockedCount")'),
        ('Job', '{INSERT,DELETE}', '"account"', 0, '"job_bytes"("width", "height", "blockedCount", "input")'),
        ('Collection', '{INSERT,UPDATE,DELETE}', '"account"', 0,
            '1000 + octet_length(concat("name", "description"))'),
        ('Entry', '{INSERT,UPDATE,DELETE}', '(SELECT "account" FROM "Collection" WHERE "id" = "collectionId")', 0,
            '1000 + octet_length(concat("name", "note", "puzzle"))')
    ) AS each ("table", events, owner, tours, bytes) LOOP
        -- What is left to fill in is the rows, each with a sign.
        add_up := format(
            '"tally"(owner, sum(sign * %s), sum(sign * (%s))::bigint, 0)
            FROM (SELECT %s AS owner, * FROM (%%s) AS signed) AS changes
            GROUP BY owner ORDER BY owner',
            counted.tours, counted.bytes, counted.owner);
        EXECUTE 'SELECT ' || format(add_up, format('SELECT 1 AS sign, * FROM %I', counted."table"));
        EXECUTE format(
            'CREATE FUNCTION %I() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
            BEGIN
                CASE TG_OP WHEN ''INSERT'' THEN PERFORM %s; WHEN ''DELETE'' THEN PERFORM %s; ELSE PERFORM %s;
                END CASE;
                RETURN NULL;
            END $$',
            'tally_' || counted."table",
            format(add_up, 'SELECT 1 AS sign, * FROM added'),
            format(add_up, 'SELECT -1 AS sign, * FROM removed'),
            format(add_up, 'SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed'));
        FOREACH event IN ARRAY counted.events LOOP
            EXECUTE format('CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s %s EXECUTE FUNCTION %I()',
                counted."table" || '_tally_' || lower(event), event, counted."table",
                CASE WHEN event <> 'INSERT' THEN 'OLD TABLE AS removed' END,
                CASE WHEN event <> 'DELETE' THEN 'NEW TABLE AS added' END,
                'tally_' || counted."table");
        END LOOP;
    END LOOP;
END
$do$;

-- A collection's entries go just before it, since after a cascade nothing would say whose they were.
CREATE FUNCTION "delete_entries"() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    DELETE FROM "Entry" WHERE "collectionId" = OLD."id";
    RETURN OLD;
END
$$;

CREATE TRIGGER "Collection_delete_entries" BEFORE DELETE ON "Collection" FOR EACH ROW
EXECUTE FUNCTION "delete_entries"();

-- The tallies above give their accounts rows now, since a later migration may need them.
SET CONSTRAINTS "Tally_open_account" IMMEDIATE;
