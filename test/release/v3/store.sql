SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public."JobKind" AS ENUM (
    'tour',
    'count',
    'puzzle'
);

CREATE TYPE public."JobStatus" AS ENUM (
    'QUEUED',
    'RUNNING',
    'COMPLETED',
    'FAILED',
    'CANCELLED'
);

CREATE TYPE public."Lane" AS ENUM (
    'quick',
    'search',
    'count'
);

CREATE TYPE public."Outcome" AS ENUM (
    'FOUND',
    'IMPOSSIBLE',
    'UNDECIDED',
    'COUNTED'
);

CREATE TYPE public."Strategy" AS ENUM (
    'AUTO',
    'WARNSDORFF',
    'BACKTRACKING'
);

CREATE FUNCTION public.announce_job() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW."version" := OLD."version" + 1;
    PERFORM pg_notify('knightroute_jobs', row_to_json(NEW)::text);
    RETURN NEW;
END
$$;

CREATE FUNCTION public.announce_tour() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF EXISTS (SELECT FROM "Deletion" WHERE "account" = OLD."account") THEN RETURN NULL; END IF;
    END IF;
    PERFORM pg_notify('knightroute_tours', json_build_object(
        'tourId', coalesce(NEW."id", OLD."id"),
        'account', coalesce(NEW."account", OLD."account"),
        'isDeleted', TG_OP = 'DELETE')::text);
    RETURN NULL;
END
$$;

CREATE FUNCTION public.check_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM "Deletion" WHERE "account" = NEW."name" AND "isDone";
    IF EXISTS (SELECT FROM "Deletion" WHERE "account" = NEW."name") THEN
        PERFORM "refuse_deleted"(NEW."name");
    END IF;
    RETURN NEW;
END
$$;

CREATE FUNCTION public.check_tally() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    growth BIGINT := NEW."bytes" - coalesce(OLD."bytes", 0);
BEGIN
    IF growth < 0 THEN RETURN NEW; END IF;
    IF TG_OP = 'INSERT' THEN PERFORM FROM "Account" WHERE "name" = NEW."account" FOR KEY SHARE; END IF;
    IF NOT EXISTS (SELECT FROM "Deletion" WHERE "account" = NEW."account") THEN RETURN NEW; END IF;
    IF growth > 0 THEN PERFORM "refuse_deleted"(NEW."account"); END IF;
    -- The last seconds of a cancelled job would open the account again.
    RETURN NULL;
END
$$;

CREATE FUNCTION public.delete_entries() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    DELETE FROM "Entry" WHERE "collectionId" = OLD."id";
    RETURN OLD;
END
$$;

CREATE FUNCTION public.hole_bytes(width bigint, height bigint, holes bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $_$SELECT least(($1 * $2 + 7) / 8, 8 * $3)$_$;

CREATE FUNCTION public.job_bytes(width bigint, height bigint, holes bigint, input jsonb) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $_$
    SELECT 1000 + "hole_bytes"($1, $2, $3)
        + coalesce(($4 -> 'prefixLength')::bigint, 0) + 10 * coalesce(($4 -> 'clueCount')::bigint, 0)
$_$;

CREATE FUNCTION public.open_account() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    PERFORM FROM "Account" WHERE "name" = NEW."account" FOR KEY SHARE;
    IF NOT FOUND THEN INSERT INTO "Account" ("name") VALUES (NEW."account") ON CONFLICT DO NOTHING; END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION public.refuse_deleted(owner text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'The account "%" is being deleted: wait until it is gone.', "owner"
    USING ERRCODE = 'KR001';
END
$$;

CREATE FUNCTION public.restock_shelves() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.tally(owner text, "moreTours" bigint, "moreBytes" bigint, "moreSeconds" double precision) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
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

CREATE FUNCTION public."tally_Collection"() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
            BEGIN
                CASE TG_OP WHEN 'INSERT' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "description"))))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added) AS signed) AS changes
            GROUP BY owner ORDER BY owner; WHEN 'DELETE' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "description"))))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT -1 AS sign, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner; ELSE PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "description"))))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner;
                END CASE;
                RETURN NULL;
            END $$;

CREATE FUNCTION public."tally_Entry"() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
            BEGIN
                CASE TG_OP WHEN 'INSERT' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "note", "puzzle"))))::bigint, 0)
            FROM (SELECT (SELECT "account" FROM "Collection" WHERE "id" = "collectionId") AS owner, * FROM (SELECT 1 AS sign, * FROM added) AS signed) AS changes
            GROUP BY owner ORDER BY owner; WHEN 'DELETE' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "note", "puzzle"))))::bigint, 0)
            FROM (SELECT (SELECT "account" FROM "Collection" WHERE "id" = "collectionId") AS owner, * FROM (SELECT -1 AS sign, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner; ELSE PERFORM "tally"(owner, sum(sign * 0), sum(sign * (1000 + octet_length(concat("name", "note", "puzzle"))))::bigint, 0)
            FROM (SELECT (SELECT "account" FROM "Collection" WHERE "id" = "collectionId") AS owner, * FROM (SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner;
                END CASE;
                RETURN NULL;
            END $$;

CREATE FUNCTION public."tally_Job"() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
            BEGIN
                CASE TG_OP WHEN 'INSERT' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * ("job_bytes"("width", "height", "blockedCount", "input")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added) AS signed) AS changes
            GROUP BY owner ORDER BY owner; WHEN 'DELETE' THEN PERFORM "tally"(owner, sum(sign * 0), sum(sign * ("job_bytes"("width", "height", "blockedCount", "input")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT -1 AS sign, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner; ELSE PERFORM "tally"(owner, sum(sign * 0), sum(sign * ("job_bytes"("width", "height", "blockedCount", "input")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner;
                END CASE;
                RETURN NULL;
            END $$;

CREATE FUNCTION public."tally_Tour"() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
            BEGIN
                CASE TG_OP WHEN 'INSERT' THEN PERFORM "tally"(owner, sum(sign * 1), sum(sign * (1000 + "formulaSize" + "hole_bytes"("width", "height", "blockedCount")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added) AS signed) AS changes
            GROUP BY owner ORDER BY owner; WHEN 'DELETE' THEN PERFORM "tally"(owner, sum(sign * 1), sum(sign * (1000 + "formulaSize" + "hole_bytes"("width", "height", "blockedCount")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT -1 AS sign, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner; ELSE PERFORM "tally"(owner, sum(sign * 1), sum(sign * (1000 + "formulaSize" + "hole_bytes"("width", "height", "blockedCount")))::bigint, 0)
            FROM (SELECT "account" AS owner, * FROM (SELECT 1 AS sign, * FROM added UNION ALL SELECT -1, * FROM removed) AS signed) AS changes
            GROUP BY owner ORDER BY owner;
                END CASE;
                RETURN NULL;
            END $$;

CREATE FUNCTION public.tour_rank(measure bigint, serial bigint) RETURNS numeric
    LANGUAGE sql IMMUTABLE
    AS $_$SELECT coalesce($1, 1e17) * 1e19 + $2$_$;

CREATE FUNCTION public.utc_day() RETURNS date
    LANGUAGE sql STABLE
    AS $$ SELECT (statement_timestamp() AT TIME ZONE 'UTC')::date $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public."Account" (
    name text NOT NULL COLLATE pg_catalog."C",
    "storedBytesQuota" bigint,
    "solverSecondsPerDayQuota" bigint
);

CREATE TABLE public."Collection" (
    id uuid NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    description text,
    published boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 0 NOT NULL
);

CREATE TABLE public."Deletion" (
    account text NOT NULL COLLATE pg_catalog."C",
    "isDone" boolean DEFAULT false NOT NULL,
    "touchedAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL
);

CREATE TABLE public."Entry" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "collectionId" uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    note text,
    "tourId" uuid NOT NULL,
    "savedAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "searchText" text NOT NULL COLLATE pg_catalog."C",
    grams smallint[],
    revision integer DEFAULT 0 NOT NULL,
    puzzle jsonb
);
ALTER TABLE ONLY public."Entry" ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY public."Entry" ALTER COLUMN "searchText" SET STATISTICS 0;
ALTER TABLE ONLY public."Entry" ALTER COLUMN grams SET STATISTICS 0;

CREATE SEQUENCE public."Entry_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Entry_serial_seq" OWNED BY public."Entry".serial;

CREATE TABLE public."Installation" (
    id integer NOT NULL,
    name text NOT NULL,
    "fingerprintBase" text NOT NULL,
    "signingSecret" text NOT NULL
);

CREATE TABLE public."Job" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "idempotencyKey" text,
    kind public."JobKind" NOT NULL,
    lane public."Lane" NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    "blockedCount" integer NOT NULL,
    "timeLimitSeconds" double precision NOT NULL,
    status public."JobStatus" DEFAULT 'QUEUED'::public."JobStatus" NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    "leasedUntil" timestamp(3) with time zone,
    progress double precision,
    outcome public."Outcome",
    reason text,
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "startedAt" timestamp(3) with time zone,
    "finishedAt" timestamp(3) with time zone,
    input jsonb NOT NULL,
    result jsonb,
    caller integer DEFAULT 0 NOT NULL,
    turn integer DEFAULT 0 NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    "boardKey" text NOT NULL COLLATE pg_catalog."C",
    piece text DEFAULT '1,2'::text NOT NULL,
    "discardedSeconds" double precision DEFAULT 0 NOT NULL
);

CREATE TABLE public."JobBody" (
    "jobId" uuid NOT NULL,
    blocked bytea,
    prefix text,
    clues text
);

CREATE SEQUENCE public."Job_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Job_serial_seq" OWNED BY public."Job".serial;

CREATE TABLE public."Key" (
    id uuid NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    label text,
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL
);

CREATE TABLE public."KeyShelf" (
    name text NOT NULL COLLATE pg_catalog."C",
    version uuid NOT NULL
);

CREATE TABLE public."Tally" (
    id bigint NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    tours bigint NOT NULL,
    bytes bigint NOT NULL,
    day date NOT NULL,
    seconds double precision NOT NULL
)
WITH (fillfactor='50');

CREATE SEQUENCE public."Tally_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Tally_id_seq" OWNED BY public."Tally".id;

CREATE TABLE public."Tour" (
    id uuid NOT NULL,
    serial bigint NOT NULL,
    "lengthRank" numeric(35,0) NOT NULL,
    fingerprint text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    "blockedCount" integer NOT NULL,
    length bigint NOT NULL,
    "formulaSize" integer NOT NULL,
    "startX" integer NOT NULL,
    "startY" integer NOT NULL,
    "endX" integer NOT NULL,
    "endY" integer NOT NULL,
    closed boolean NOT NULL,
    strategy public."Strategy",
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    "boardKey" text NOT NULL COLLATE pg_catalog."C",
    turns bigint,
    crossings bigint,
    symmetries text[],
    magic boolean,
    shape text COLLATE pg_catalog."C",
    "turnsRank" numeric(37,0) NOT NULL,
    "crossingsRank" numeric(37,0) NOT NULL,
    piece text DEFAULT '1,2'::text NOT NULL
);

CREATE TABLE public."TourBody" (
    "tourId" uuid NOT NULL,
    formula text NOT NULL,
    blocked bytea
);

CREATE TABLE public."TourCount" (
    key text NOT NULL,
    directed text NOT NULL,
    undirected text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT statement_timestamp() NOT NULL,
    "distinct" text,
    "byStart" text
);

CREATE SEQUENCE public."Tour_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public."Tour_serial_seq" OWNED BY public."Tour".serial;

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);

ALTER TABLE ONLY public."Entry" ALTER COLUMN serial SET DEFAULT nextval('public."Entry_serial_seq"'::regclass);

ALTER TABLE ONLY public."Job" ALTER COLUMN serial SET DEFAULT nextval('public."Job_serial_seq"'::regclass);

ALTER TABLE ONLY public."Tally" ALTER COLUMN id SET DEFAULT nextval('public."Tally_id_seq"'::regclass);

ALTER TABLE ONLY public."Tour" ALTER COLUMN serial SET DEFAULT nextval('public."Tour_serial_seq"'::regclass);

INSERT INTO public."Account" VALUES ('main', NULL, NULL);
INSERT INTO public."Account" VALUES ('alice', NULL, NULL);
INSERT INTO public."Account" VALUES ('bob', NULL, NULL);
INSERT INTO public."Account" VALUES ('carol', 5000000, 90);

INSERT INTO public."Collection" VALUES ('b0b7bcfe-77b8-4bf9-9125-466075bf63ca', 'main', 'Drafts', NULL, false, 0);
INSERT INTO public."Collection" VALUES ('c474d926-112f-4dcc-b8aa-dc66b1f3fe04', 'alice', 'Favourites', NULL, false, 2);
INSERT INTO public."Collection" VALUES ('b0709339-9d7d-4630-bf8d-cd89afa8ad94', 'main', 'Favourites', NULL, true, 2);
INSERT INTO public."Collection" VALUES ('98e29534-a04f-4927-84fe-6f16eb19e052', 'bob', 'Copies', NULL, false, 0);
INSERT INTO public."Collection" VALUES ('098f2be7-3584-496c-b430-79cfc1b7c323', 'alice', 'Shared', '騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', true, 2);

INSERT INTO public."Deletion" VALUES ('dave', true, '2027-01-03 00:35:28.014+05:30');

INSERT INTO public."Entry" VALUES ('073f2465-5958-435d-93db-daa7c1bd80b8', 1, 'b0709339-9d7d-4630-bf8d-cd89afa8ad94', 'First', 'For the first lesson', '145ab859-fc37-465e-bf6a-ea6052a95a3a', '2027-01-03 00:35:25.81+05:30', 'FIRSTxFOR THE FIRST LESSON', '{-15977,5851,2626,6727,6580,1825,5732,4816,493,2773,4974,7321,7523,3528,1550,4547,7661,3152,142,5682,6281,101,3014,7008,5248,2202,4092,5625,8046,2051,5831,4072,6492,405,7421,8016,7262,867,6572,3465,4669,1950,4519,1497,152,4018,306,629,2667,2085,478,3325,1527,2755,1018}', 0, NULL);
INSERT INTO public."Entry" VALUES ('66627608-0dff-44b7-b937-5dea2ac09908', 2, 'b0709339-9d7d-4630-bf8d-cd89afa8ad94', 'Second', NULL, '5db4973b-763d-4b84-8697-6e0bba58d75b', '2027-01-03 00:35:25.814+05:30', 'SECONDx', '{-15977,6580,4974,4228,4816,7523,4593,5732,1070,7575,4695,405,2628,3769,7525,3596,8006,2384,7912}', 0, NULL);
INSERT INTO public."Entry" VALUES ('184bdd4d-e40f-437f-b767-dfcedeada7b7', 3, 'b0b7bcfe-77b8-4bf9-9125-466075bf63ca', 'Second, again', 'Private', '5db4973b-763d-4b84-8697-6e0bba58d75b', '2027-01-03 00:35:25.82+05:30', 'SECOND, AGAINxPRIVATE', '{-13505,3509,2675,741,7105,6482,3524,3932,3187,1423,3241,6183,760,3104,2822,5578,4756,2083,1227,4862,4083,8102,1101,3683,6266,5621,4942,1535,5199,6738,995,4312,6452,1543,3998,441,4603,4828,946,3471,8141,3150,1140,66,2582,3494,4844,5822,4380,3635,5594,8109,4912,5435,1474,3434}', 0, NULL);
INSERT INTO public."Entry" VALUES ('486aeeeb-914f-4c3c-8da7-c3a7cb556b79', 4, 'c474d926-112f-4dcc-b8aa-dc66b1f3fe04', 'Lesson 1', 'Große Straße, οδος: 100% of it', '1f65a90b-1160-4799-9795-bdbe0a66a767', '2027-01-03 00:35:25.826+05:30', 'LESSON 1xGROSSE STRASSE, ΟΔΟΣ: 100% OF IT', '{-27289,3337,2146,4640,3772,979,4732,2111,6533,6916,8023,4289,7726,5160,2483,4766,4111,5102,2476,4355,7867,326,5641,455,6647,6403,470,5194,3106,145,6101,8046,8054,5809,5265,7981,6700,2774,6698,3588,2522,7689,4960,4613,4568,2894,8033,3974,1838,2618,5165,5854,2652,6712,7502,7246,4746,4347,5373,6544,2448,2369,6450,2191,3309,1000,2661,7563,4201,7942,7398,7028,2360,1748,3824,2763,5181,2278,5536,4387,6911,1713,4397,4761,5691,3574,7903,7348,2647,2107,8036,5583,3645,7181,1299,524}', 0, NULL);
INSERT INTO public."Entry" VALUES ('799f775c-14c4-4b51-95b0-56b4d816c0f8', 5, 'c474d926-112f-4dcc-b8aa-dc66b1f3fe04', '♞ loop', '騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', 'dfef0d50-7bfd-411c-aa57-f7b4d60bfabd', '2027-01-03 00:35:25.829+05:30', '♞ LOOPx騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。騎士の巡歴は、盤上のすべての升を一度ずつ訪れる。', '{-27289,1834,4732,3337,3772,4749,6533,1150,4873,127,3159,475,976,5794,140,5244,7546,4058,7639,4180,984,3646,643,6403,6845,6091,6150,5863,4203,2403,7361,4175,3909,4652,487,265,8017,6277,3062,2094,2622,7283,512,5717,6609,408,4252,7611,7978,1451,6697,3230,3542,217,5439,5686,7715,7232,3732,5947,3918,151,7637,7789,2299,5549,6590,4534,1551,3873,813,6286,1251,131,404,6564,1055,4232,2766,7526,7488,4574,3437,4521,7212,4530,6631,601,3862,3654,3631}', 0, NULL);
INSERT INTO public."Entry" VALUES ('c7c2301d-8477-40c8-9be8-e81f921bca36', 6, 'c474d926-112f-4dcc-b8aa-dc66b1f3fe04', ' spaced ', 'A "quoted"
second line', '1767d9de-c84e-41a6-8cd6-603cda55a4a8', '2027-01-03 00:35:25.832+05:30', ' SPACED xA "QUOTED"
SECOND LINE', '{-27289,4732,4640,4749,7726,1264,2146,6545,6533,7942,5918,4434,3772,4289,6878,979,3337,326,6700,6274,1208,4106,1160,6530,6265,7149,5191,499,6767,2128,4516,2219,4344,5659,7955,1936,7064,5265,6167,2362,470,6438,7361,4453,914,7093,152,4130,5213,7820,4983,5165,6293,3268,1431,4414,1586,7010,2205,7587,2915,1795,3011,5594,7526,7175,3193,4325,4424,2397,3310,5993,7941,6495,607}', 0, NULL);
INSERT INTO public."Entry" VALUES ('300f55fa-e0e8-484b-9593-04c32832203e', 7, '098f2be7-3584-496c-b430-79cfc1b7c323', 'Quarter turn', 'For everyone', 'dfef0d50-7bfd-411c-aa57-f7b4d60bfabd', '2027-01-03 00:35:25.834+05:30', 'QUARTER TURNxFOR EVERYONE', '{-20907,1404,6960,3660,7333,1603,1024,4607,1745,6903,585,582,2937,2436,1298,3569,6867,372,1927,4852,6296,4368,3671,1692,5142,5781,2325,5032,352,6391,5920,5806,6883,2693,6884,5602,2366,623,228,1423,4337,7601,1067,2289,7785,2518,8086,1494,6575,628,2797,4716,5434,4708,3492,1414,1860,1703,3727}', 0, NULL);
INSERT INTO public."Entry" VALUES ('adbe5434-99f4-4f17-baaf-7044b01d8db0', 8, '98e29534-a04f-4927-84fe-6f16eb19e052', 'From alice', NULL, '75c79c3a-be6a-4232-9bf4-691e107b22ea', '2027-01-03 00:35:25.847+05:30', 'FROM ALICEx', '{-30637,714,7127,2973,6522,5517,607,2056,3767,369,1027,884,3587,7578,5525,3775,7570,2468,300,3124,92,3379,5002,5441,2154,5170,6020,271,2928,1753,3619}', 0, NULL);
INSERT INTO public."Entry" VALUES ('f654f695-11b9-4ff8-baf8-cf794b89b54a', 9, '098f2be7-3584-496c-b430-79cfc1b7c323', 'Level 1', NULL, '6e7f0f1f-8849-4cb0-b3c0-c25ec704a1d1', '2027-01-03 00:35:25.932+05:30', 'LEVEL 1x', '{-20907,315,1024,2937,4607,3612,6903,6226,5920,5806,1486,5392,3347,3106,226,4708,3734,5237,786,4957}', 0, '{"steps": "1008081", "difficulty": "MEDIUM"}');

INSERT INTO public."Installation" VALUES (1, '9e42e92a88b614fb', '31c87d3a6cd3a385817870a9d541ac77', 'd66bc4f1925dd9699b9f2d679bc5f497b4e61618294d5ed1e66ed97900542d5c');

INSERT INTO public."Job" VALUES ('87134ab7-442c-43dd-a14c-e20c87241370', 1, 'a count cancelled while queued', 'count', 'quick', 7, 7, 0, 600, 'CANCELLED', 1, 0, 0, NULL, NULL, NULL, 'The job was cancelled.', '2027-01-03 00:35:21.354+05:30', NULL, '2027-01-03 00:35:21.366+05:30', '{"closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', NULL, -186917087, 0, 'main', '7x7', '1,2', 0);
INSERT INTO public."Job" VALUES ('1a1da4e4-4c64-4f91-934a-64697caafa5d', 2, 'a plain tour', 'tour', 'quick', 6, 6, 0, 30, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.045+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.037+05:30', '2027-01-03 00:35:22.045+05:30', '2027-01-03 00:35:22.054+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "145ab859-fc37-465e-bf6a-ea6052a95a3a"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('9c2f5f86-b7a2-4729-a4c1-eee78bb16ae4', 3, 'a closed tour', 'tour', 'quick', 8, 8, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.085+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.078+05:30', '2027-01-03 00:35:22.085+05:30', '2027-01-03 00:35:22.091+05:30', '{"seed": -3, "magic": false, "start": {"x": 5, "y": 4}, "closed": true, "strategy": "AUTO"}', '{"tourId": "5db4973b-763d-4b84-8697-6e0bba58d75b"}', -186917087, 0, 'main', '8x8', '1,2', 0);
INSERT INTO public."Job" VALUES ('533e5f82-17ba-4485-8704-c785159d23e6', 4, 'a backtracking tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.107+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.099+05:30', '2027-01-03 00:35:22.107+05:30', '2027-01-03 00:35:22.112+05:30', '{"seed": 0, "magic": false, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "BACKTRACKING"}', '{"tourId": "c2ffb375-a12a-4b03-a811-5180f01737a0"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('17d4f0e2-98ff-44a8-b079-f5459ac128a7', 5, 'a tour with every option', 'tour', 'quick', 8, 7, 2, 20.5, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.135+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.121+05:30', '2027-01-03 00:35:22.135+05:30', '2027-01-03 00:35:22.151+05:30', '{"end": {"x": 8, "y": 1}, "seed": 7, "magic": false, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "WARNSDORFF", "prefixLength": 3}', '{"tourId": "e70c4dc9-3e25-4d7f-bf2c-f4a43d1453a3"}', -186917087, 0, 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c', '1,2', 0);
INSERT INTO public."Job" VALUES ('dd4de44a-1fa0-4b44-b98d-fe53d045d972', 6, 'a holey tour', 'tour', 'quick', 12, 9, 4, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.198+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.185+05:30', '2027-01-03 00:35:22.198+05:30', '2027-01-03 00:35:22.209+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "b250be1e-677b-4ef2-a128-9994a4ec6df6"}', -186917087, 0, 'main', '12x9-e046d16248e7943e540c3ebcf467d111', '1,2', 0);
INSERT INTO public."Job" VALUES ('5303b5e4-7cd8-4450-b452-f88416f011b0', 7, 'a huge tour', 'tour', 'quick', 1000000000, 1000000, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.225+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.218+05:30', '2027-01-03 00:35:22.225+05:30', '2027-01-03 00:35:22.261+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "dbbcf8f2-94ac-41e2-bf95-a90c8d46eb9f"}', -186917087, 0, 'main', '1000000000x1000000', '1,2', 0);
INSERT INTO public."Job" VALUES ('d46871db-6ede-425d-a45d-e5e02b81f8fe', 8, 'a tour with both ends', 'tour', 'quick', 7, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.284+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.278+05:30', '2027-01-03 00:35:22.284+05:30', '2027-01-03 00:35:22.288+05:30', '{"end": {"x": 7, "y": 6}, "seed": 0, "magic": false, "start": {"x": 2, "y": 2}, "closed": false, "strategy": "AUTO"}', '{"tourId": "9defd8e9-12fb-4336-80e2-a86511ab2c5a"}', -186917087, 0, 'main', '7x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('b1cb1ab8-d780-4f8e-8847-3cd08ed18a86', 9, 'a prefix of one square', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.303+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:22.296+05:30', '2027-01-03 00:35:22.303+05:30', '2027-01-03 00:35:22.309+05:30', '{"seed": 0, "magic": false, "start": {"x": 3, "y": 3}, "closed": false, "strategy": "AUTO", "prefixLength": 1}', '{"tourId": "7524cc87-18a7-444c-a4ed-1fb1a84d333c"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('01f94d3a-b8e8-4f78-aee4-4b0163fab9eb', 10, 'an impossible tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:28.32+05:30', 1, 'IMPOSSIBLE', 'Every move changes colour, so a closed tour needs equally many squares of each colour, but this board has 13 dark and 12 light squares.', '2027-01-03 00:35:22.314+05:30', '2027-01-03 00:35:22.32+05:30', '2027-01-03 00:35:22.321+05:30', '{"seed": 0, "magic": false, "closed": true, "strategy": "AUTO"}', NULL, -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('3c74b598-9985-4452-9688-390e14664432', 11, 'an undecided tour', 'tour', 'search', 60, 60, 0, 0.6, 'COMPLETED', 5, 1, 0, '2027-01-03 00:35:28.638+05:30', 0.971, 'UNDECIDED', 'The search reached its time limit of 0.6 seconds with neither a tour nor a proof that there is none: try the strategy AUTO or a larger `timeLimitSeconds`.', '2027-01-03 00:35:22.326+05:30', '2027-01-03 00:35:22.387+05:30', '2027-01-03 00:35:23.057+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "magic": false, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60', '1,2', 0);
INSERT INTO public."Job" VALUES ('2ad87965-500a-4eaf-be51-663dc5d51353', 12, 'a symmetric tour with few crossings', 'tour', 'search', 8, 8, 0, 60, 'COMPLETED', 4, 1, 0, '2027-01-03 00:35:29.125+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:23.063+05:30', '2027-01-03 00:35:23.125+05:30', '2027-01-03 00:35:23.188+05:30', '{"seed": 0, "magic": false, "closed": true, "minimize": {"effort": 2, "measure": "CROSSINGS"}, "strategy": "AUTO", "symmetry": "HALF_TURN"}', '{"tourId": "0cd5d598-a92e-4375-bf33-ed020f82383f"}', -186917087, 0, 'main', '8x8', '1,2', 0);
INSERT INTO public."Job" VALUES ('6849387c-2b91-47b6-ac49-a15b71ad2bbf', 13, 'a tour with few turns', 'tour', 'search', 12, 12, 0, 60, 'COMPLETED', 5, 1, 0, '2027-01-03 00:35:29.509+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:23.2+05:30', '2027-01-03 00:35:23.256+05:30', '2027-01-03 00:35:23.515+05:30', '{"seed": 0, "magic": false, "closed": false, "minimize": {"effort": 1, "measure": "TURNS"}, "strategy": "AUTO"}', '{"tourId": "f927a62a-bbd0-44f2-958b-801d3ec3aa0e"}', -186917087, 0, 'main', '12x12', '1,2', 0);
INSERT INTO public."Job" VALUES ('cc674a6d-aaed-4088-95c2-145fa25485d1', 14, 'a quarter-turn tour', 'tour', 'quick', 10, 10, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:29.526+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:23.522+05:30', '2027-01-03 00:35:23.526+05:30', '2027-01-03 00:35:23.533+05:30', '{"seed": 0, "magic": false, "closed": true, "strategy": "AUTO", "symmetry": "QUARTER_TURN"}', '{"tourId": "539ba732-7db7-45fb-804d-aa1f6853bb8e"}', -186917087, 0, 'main', '10x10', '1,2', 0);
INSERT INTO public."Job" VALUES ('86fb9d5b-ae64-45c2-87e5-031a23f83420', 15, 'a huge tour with holes', 'tour', 'quick', 1000000000, 1000000, 2, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:29.543+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:23.54+05:30', '2027-01-03 00:35:23.543+05:30', '2027-01-03 00:35:23.652+05:30', '{"seed": 0, "magic": false, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "AUTO", "prefixLength": 2}', '{"tourId": "ef687582-4bb7-44dd-9465-ef901222b33c"}', -186917087, 0, 'main', '1000000000x1000000-34c43a951f6c757fe659cea9bf0a1aa5', '1,2', 0);
INSERT INTO public."Job" VALUES ('35fbb321-86db-4af6-b22b-5849eaa0373c', 16, 'a count with every part', 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:29.67+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:23.663+05:30', '2027-01-03 00:35:23.67+05:30', '2027-01-03 00:35:23.723+05:30', '{"closed": false, "byStart": true, "distinct": true, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 5 5 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('68351510-a0ed-42d2-a484-c6cc6a6495be', 17, 'a count of ways to finish', 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:29.737+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:23.733+05:30', '2027-01-03 00:35:23.737+05:30', '2027-01-03 00:35:23.749+05:30', '{"start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false, "prefixLength": 2}', '{"countKey": "1 5 5 OJa6yVcQ41CVq01dmKPzgIcpJ1gO8NmrQpsz8KWjvlg"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('98ecfaae-aac5-4dce-9c70-2bf731bfcc84', 18, 'a symmetric count', 'count', 'quick', 6, 6, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:29.762+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:23.757+05:30', '2027-01-03 00:35:23.762+05:30', '2027-01-03 00:35:23.77+05:30', '{"closed": true, "byStart": false, "distinct": false, "symmetry": "HALF_TURN", "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 6 6 UVHgipcK0AiGuwddZsg695koSmxZV9maGUyw0h0WLJI"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('373be418-57d2-41bf-b965-c893ee18ac53', 19, 'an estimate', 'count', 'count', 10, 10, 0, 600, 'COMPLETED', 4, 1, 0, '2027-01-03 00:35:29.874+05:30', NULL, 'UNDECIDED', 'The exact count was not finished, because of `estimateOnly`.', '2027-01-03 00:35:23.776+05:30', '2027-01-03 00:35:23.874+05:30', '2027-01-03 00:35:24.94+05:30', '{"closed": true, "byStart": false, "distinct": false, "precision": 0.1, "estimateOnly": true}', '{"estimate": {"directed": "2.2e+26", "undirected": "1.1e+26", "relativeError": 0.091}}', -186917087, 0, 'main', '10x10', '1,2', 0);
INSERT INTO public."Job" VALUES ('c40e8369-c672-44ab-aabe-afdde1168376', 20, 'a zebra''s tour', 'tour', 'quick', 10, 10, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:30.951+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:24.947+05:30', '2027-01-03 00:35:24.951+05:30', '2027-01-03 00:35:24.964+05:30', '{"seed": 0, "magic": false, "closed": true, "strategy": "AUTO"}', '{"tourId": "ac58a842-0dcd-4fb9-a1d6-dff11f4f81f0"}', -186917087, 0, 'main', '10x10:2,3', '2,3', 0);
INSERT INTO public."Job" VALUES ('2acde2a0-fdf8-48fc-bcbe-238aaa14b495', 21, 'a huge tour of a giraffe', 'tour', 'quick', 1000000, 1000000, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:30.985+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:24.976+05:30', '2027-01-03 00:35:24.985+05:30', '2027-01-03 00:35:25.175+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "8a1764f6-98da-476c-99ce-991b748cc720"}', -186917087, 0, 'main', '1000000x1000000:1,4', '1,4', 0);
INSERT INTO public."Job" VALUES ('366520b8-8421-4c6a-b165-3a943defd758', 22, 'a holey tour of two leaps', 'tour', 'quick', 6, 6, 1, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.188+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.182+05:30', '2027-01-03 00:35:25.188+05:30', '2027-01-03 00:35:25.193+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "6517495c-0da6-4de0-9a3f-d501e4e4963e"}', -186917087, 0, 'main', '6x6:0,3+2,2-9a07813d4cffdbc6f46db6aeda8a23d9', '0,3+2,2', 0);
INSERT INTO public."Job" VALUES ('ceb3c5d3-acfd-4428-b085-70e3641b59b5', 23, 'a tour with clues', 'tour', 'quick', 6, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.205+05:30', 1, 'IMPOSSIBLE', 'Steps 1 and 9 are 8 moves apart, but a1 and d5 need an odd number, as each move changes colour.', '2027-01-03 00:35:25.201+05:30', '2027-01-03 00:35:25.205+05:30', '2027-01-03 00:35:25.209+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO", "clueCount": 2}', NULL, -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('e7424353-5f39-4c3f-bc61-8fecabbd25ee', 24, 'a magic tour', 'tour', 'quick', 8, 8, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.216+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.213+05:30', '2027-01-03 00:35:25.216+05:30', '2027-01-03 00:35:25.23+05:30', '{"seed": 5, "magic": true, "closed": false, "strategy": "AUTO"}', '{"tourId": "cc6ea62f-ef25-492a-8cf5-f05829d0052b"}', -186917087, 0, 'main', '8x8', '1,2', 0);
INSERT INTO public."Job" VALUES ('b5a2b7ca-ec94-4648-a3fb-816fc20ef3e3', 25, 'a count with clues', 'count', 'quick', 6, 6, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.238+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.235+05:30', '2027-01-03 00:35:25.238+05:30', '2027-01-03 00:35:25.244+05:30', '{"closed": false, "byStart": false, "distinct": false, "clueCount": 2, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 6 6 D9QiIPGATM_zEXiKHdUELtPYynTW-7jpmzkStBrm0Co"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('c6716b3f-1e24-4a12-94d6-77ababe4d271', 26, 'a puzzle', 'puzzle', 'quick', 6, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.255+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.251+05:30', '2027-01-03 00:35:25.255+05:30', '2027-01-03 00:35:25.279+05:30', '{"seed": 2, "style": "NUMBERS", "closed": false, "difficulty": "HARD"}', '{"puzzle": {"steps": "841006091", "difficulty": "HARD"}, "tourId": "fdd17ef7-c64d-4160-9e34-2d93bd5e14bb"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('d358ed3c-8b88-452a-bc44-0936fa7da864', 27, 'a king''s puzzle', 'puzzle', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.298+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.295+05:30', '2027-01-03 00:35:25.298+05:30', '2027-01-03 00:35:25.303+05:30', '{"seed": 0, "style": "NUMBERS", "closed": false, "difficulty": "EASY"}', '{"puzzle": {"steps": "1083209", "difficulty": "EASY"}, "tourId": "0572cb1e-909b-4763-9739-65a773b880b8"}', -186917087, 0, 'main', '5x5:0,1+1,1', '0,1+1,1', 0);
INSERT INTO public."Job" VALUES ('fbdaa280-0474-445e-87f2-63e399d0f968', 28, 'a shape', 'puzzle', 'quick', 6, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.321+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.317+05:30', '2027-01-03 00:35:25.321+05:30', '2027-01-03 00:35:25.325+05:30', '{"seed": 0, "style": "SHAPE", "closed": false, "squares": 14, "difficulty": "MEDIUM"}', '{"puzzle": {"steps": "1", "difficulty": "EASY"}, "tourId": "3c46aee0-3894-4866-8963-7c28c26a937b"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('03fe6ec7-f5ea-40c3-8454-a855438f4946', 29, 'an impossible puzzle', 'puzzle', 'quick', 4, 4, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.334+05:30', 1, 'IMPOSSIBLE', 'The 4×4 board has no tour: trying every route shows that 3×3, 3×5, 3×6 and 4×4 have none, unlike every other rectangle with both sides 3 or more.', '2027-01-03 00:35:25.33+05:30', '2027-01-03 00:35:25.334+05:30', '2027-01-03 00:35:25.335+05:30', '{"seed": 0, "style": "NUMBERS", "closed": false, "difficulty": "MEDIUM"}', NULL, -186917087, 0, 'main', '4x4', '1,2', 0);
INSERT INTO public."Job" VALUES ('1fba52d5-4dab-40ea-a8a7-597f01c75cc6', 30, 'a count of none', 'count', 'quick', 4, 4, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.341+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.338+05:30', '2027-01-03 00:35:25.341+05:30', '2027-01-03 00:35:25.344+05:30', '{"closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 4 4 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '4x4', '1,2', 0);
INSERT INTO public."Job" VALUES ('202104b4-1955-469f-9076-86fdecc3b02e', 31, NULL, 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.35+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.347+05:30', '2027-01-03 00:35:25.35+05:30', '2027-01-03 00:35:25.352+05:30', '{"seed": 0, "magic": false, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "BACKTRACKING"}', '{"tourId": "c2ffb375-a12a-4b03-a811-5180f01737a0"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('313d551f-6a9c-4420-9dd7-33e4ce9aa9e2', 32, NULL, 'count', 'quick', 5, 5, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.363+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.36+05:30', '2027-01-03 00:35:25.363+05:30', '2027-01-03 00:35:25.369+05:30', '{"start": {"x": 3, "y": 3}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 5 5 yt0WKGNcj6Qgl-cR1xFiUQBntn-XhP4epweQ8M3MGpM"}', -186917087, 0, 'main', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('4d30ff31-1db3-4de2-a74f-e0529eb27680', 33, 'a plain count, in a hurry', 'count', 'quick', 6, 6, 0, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.376+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-03 00:35:25.372+05:30', '2027-01-03 00:35:25.376+05:30', '2027-01-03 00:35:25.385+05:30', '{"closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('5e54ee22-9963-4d3c-a37d-c256ff4e6e8c', 34, 'a plain count', 'count', 'quick', 6, 6, 0, 30, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.391+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.389+05:30', '2027-01-03 00:35:25.391+05:30', '2027-01-03 00:35:25.464+05:30', '{"closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 6 6 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA"}', -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('d9b32e27-5af8-4556-958a-77c63dd48a7e', 35, 'a count with holes and both ends, in a hurry', 'count', 'quick', 6, 8, 2, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.471+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-03 00:35:25.469+05:30', '2027-01-03 00:35:25.471+05:30', '2027-01-03 00:35:25.476+05:30', '{"end": {"x": 6, "y": 1}, "start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '6x8-4813b5448a9e11390a373996d64b8c70', '1,2', 0);
INSERT INTO public."Job" VALUES ('2bea9274-e908-4b08-becb-6271b8339d7b', 36, 'a count with holes and both ends', 'count', 'quick', 6, 8, 2, 90, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.485+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.479+05:30', '2027-01-03 00:35:25.485+05:30', '2027-01-03 00:35:25.51+05:30', '{"end": {"x": 6, "y": 1}, "start": {"x": 1, "y": 1}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 6 8 STEaXv_guMuKpuJRQrQfp0Xy8PksAi0Ob9x6p8y45EQ"}', -186917087, 0, 'main', '6x8-4813b5448a9e11390a373996d64b8c70', '1,2', 0);
INSERT INTO public."Job" VALUES ('74d11fe1-67b2-4df1-a2a1-8844dd0a5d78', 37, 'a closed count past 2^53, in a hurry', 'count', 'quick', 5, 30, 0, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.517+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-03 00:35:25.514+05:30', '2027-01-03 00:35:25.517+05:30', '2027-01-03 00:35:25.52+05:30', '{"closed": true, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '5x30', '1,2', 0);
INSERT INTO public."Job" VALUES ('e154c99f-22ff-423c-b965-5ff0d04255d9', 38, 'a closed count past 2^53', 'count', 'count', 5, 30, 0, 600, 'COMPLETED', 4, 1, 0, '2027-01-03 00:35:31.576+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.522+05:30', '2027-01-03 00:35:25.576+05:30', '2027-01-03 00:35:25.663+05:30', '{"closed": true, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 5 30 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4"}', -186917087, 0, 'main', '5x30', '1,2', 0);
INSERT INTO public."Job" VALUES ('25bee44c-4e4c-4331-8fec-2e59e207668d', 39, 'a wazir''s count, in a hurry', 'count', 'quick', 12, 12, 0, 0.001, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.671+05:30', NULL, 'UNDECIDED', 'The exact count reached its time limit of 0.001 seconds: it is too soon to tell whether larger limits would do. There is no estimate, as there was no time for enough runs.', '2027-01-03 00:35:25.668+05:30', '2027-01-03 00:35:25.671+05:30', '2027-01-03 00:35:25.682+05:30', '{"closed": true, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"estimate": null}', -186917087, 0, 'main', '12x12:0,1', '0,1', 0);
INSERT INTO public."Job" VALUES ('3d504d58-f0e4-41fb-9e0b-ac658a49b5ec', 40, 'a wazir''s count', 'count', 'quick', 12, 12, 0, 600, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.691+05:30', 1, 'COUNTED', NULL, '2027-01-03 00:35:25.686+05:30', '2027-01-03 00:35:25.691+05:30', '2027-01-03 00:35:25.728+05:30', '{"closed": true, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', '{"countKey": "1 12 12 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4 0,1"}', -186917087, 0, 'main', '12x12:0,1', '0,1', 0);
INSERT INTO public."Job" VALUES ('db614732-adb0-4456-9940-7da09ad4afc8', 41, 'a deleted tour', 'tour', 'quick', 9, 9, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.758+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.754+05:30', '2027-01-03 00:35:25.758+05:30', '2027-01-03 00:35:25.762+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "4e5a4018-0e16-48ab-92ee-8b469bc731a2"}', -186917087, 0, 'main', '9x9', '1,2', 0);
INSERT INTO public."Job" VALUES ('cd886de0-29f8-497b-8d6e-2425562baaf4', 42, 'a plain tour', 'tour', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.774+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.771+05:30', '2027-01-03 00:35:25.774+05:30', '2027-01-03 00:35:25.778+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "1f65a90b-1160-4799-9795-bdbe0a66a767"}', -344597982, 0, 'alice', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('d74a0b9c-77ca-4d0c-8fa2-d48061f71558', 43, NULL, 'tour', 'quick', 6, 6, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.791+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.787+05:30', '2027-01-03 00:35:25.791+05:30', '2027-01-03 00:35:25.794+05:30', '{"seed": 0, "magic": false, "closed": true, "strategy": "AUTO", "symmetry": "QUARTER_TURN"}', '{"tourId": "dfef0d50-7bfd-411c-aa57-f7b4d60bfabd"}', -344597982, 0, 'alice', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('9a5abd59-465f-42c2-b9ac-14a0eeb0062f', 44, NULL, 'tour', 'quick', 8, 8, 2, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.799+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.797+05:30', '2027-01-03 00:35:25.799+05:30', '2027-01-03 00:35:25.803+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "1767d9de-c84e-41a6-8cd6-603cda55a4a8"}', -344597982, 0, 'alice', '8x8-9b9ec502216dc4272408d5d8ebd9f783', '1,2', 0);
INSERT INTO public."Job" VALUES ('3423d77a-0e20-4c3b-b1b5-4a7e95133f3f', 45, NULL, 'puzzle', 'quick', 5, 5, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.854+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.85+05:30', '2027-01-03 00:35:25.854+05:30', '2027-01-03 00:35:25.863+05:30', '{"seed": 0, "style": "NUMBERS", "closed": false, "difficulty": "MEDIUM"}', '{"puzzle": {"steps": "1008081", "difficulty": "MEDIUM"}, "tourId": "6e7f0f1f-8849-4cb0-b3c0-c25ec704a1d1"}', -344597982, 0, 'alice', '5x5', '1,2', 0);
INSERT INTO public."Job" VALUES ('2f577269-e74d-4b54-93fd-0724ae88b8ac', 46, NULL, 'tour', 'quick', 8, 8, 0, 60, 'COMPLETED', 2, 1, 0, '2027-01-03 00:35:31.962+05:30', 1, 'FOUND', NULL, '2027-01-03 00:35:25.957+05:30', '2027-01-03 00:35:25.962+05:30', '2027-01-03 00:35:25.964+05:30', '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', '{"tourId": "4fe13dea-845d-4813-8b30-c0f90b7906bb"}', -1496978778, 0, 'carol', '8x8', '1,2', 0);
INSERT INTO public."Job" VALUES ('69c8659c-73a1-4709-a96b-9b372fa748f0', 50, 'a running tour', 'tour', 'search', 60, 60, 0, 1, 'RUNNING', 4, 1, 0, '2027-01-03 00:36:07.475+05:30', 0.971, NULL, NULL, '2027-01-03 00:36:01.152+05:30', '2027-01-03 00:36:01.223+05:30', NULL, '{"end": {"x": 30, "y": 31}, "seed": 0, "magic": false, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60', '1,2', 0);
INSERT INTO public."Job" VALUES ('4ff1f641-117e-4149-9788-0fc4ee770f8a', 48, 'a tour cancelled while running', 'tour', 'search', 60, 60, 0, 600, 'CANCELLED', 5, 1, 0, '2027-01-03 00:35:34.311+05:30', 0.971, NULL, 'The job was cancelled.', '2027-01-03 00:35:28.019+05:30', '2027-01-03 00:35:28.059+05:30', '2027-01-03 00:35:28.321+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "magic": false, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60', '1,2', 0);
INSERT INTO public."Job" VALUES ('459cc7c0-951f-4c28-83bd-3b002fb77500', 49, 'a failed tour', 'tour', 'quick', 60, 60, 0, 600, 'FAILED', 2, 6, 5, '2027-01-03 00:36:07.136+05:30', NULL, NULL, 'The job was tried 5 times, and its worker stopped before it could finish.', '2027-01-03 00:35:28.33+05:30', '2027-01-03 00:35:28.338+05:30', '2027-01-03 00:36:01.138+05:30', '{"end": {"x": 30, "y": 31}, "seed": 0, "magic": false, "start": {"x": 30, "y": 30}, "closed": false, "strategy": "BACKTRACKING"}', NULL, -186917087, 0, 'main', '60x60', '1,2', 0);
INSERT INTO public."Job" VALUES ('6489793e-d2d0-4b2f-a894-cf7df480d572', 51, 'a running count', 'count', 'quick', 6, 6, 0, 600, 'RUNNING', 1, 1, 0, '2027-01-03 00:36:07.501+05:30', NULL, NULL, NULL, '2027-01-03 00:36:01.491+05:30', '2027-01-03 00:36:01.501+05:30', NULL, '{"start": {"x": 2, "y": 2}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', NULL, -186917087, 0, 'main', '6x6', '1,2', 0);
INSERT INTO public."Job" VALUES ('cdb65670-7166-41aa-a2d8-b54318dac1d3', 52, 'a queued tour', 'tour', 'quick', 10, 7, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.545+05:30', NULL, NULL, '{"seed": 0, "magic": false, "start": {"x": 3, "y": 2}, "closed": true, "strategy": "AUTO"}', NULL, -186917087, 0, 'main', '10x7', '1,2', 0);
INSERT INTO public."Job" VALUES ('18bc9292-68c0-41ac-aa38-db8373c027bf', 53, 'a queued tour with every option', 'tour', 'quick', 8, 7, 2, 20.5, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.548+05:30', NULL, NULL, '{"end": {"x": 8, "y": 1}, "seed": 7, "magic": false, "start": {"x": 1, "y": 1}, "closed": false, "strategy": "WARNSDORFF", "prefixLength": 3}', NULL, -186917087, 1, 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c', '1,2', 0);
INSERT INTO public."Job" VALUES ('7e67d381-8adc-40a1-91ef-2ba3c7e7f4a0', 54, 'a queued chosen tour', 'tour', 'quick', 8, 8, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.551+05:30', NULL, NULL, '{"seed": 3, "magic": false, "closed": true, "minimize": {"effort": 2, "measure": "CROSSINGS"}, "strategy": "AUTO", "symmetry": "HALF_TURN"}', NULL, -186917087, 2, 'main', '8x8', '1,2', 0);
INSERT INTO public."Job" VALUES ('8d2b5a22-5ffa-4e17-9a5b-d102919b10b4', 55, 'a queued impossible tour', 'tour', 'quick', 4, 4, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.554+05:30', NULL, NULL, '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO"}', NULL, -186917087, 3, 'main', '4x4', '1,2', 0);
INSERT INTO public."Job" VALUES ('88ba49ff-7bb1-4ae0-882f-92fed349d48a', 56, 'a queued count', 'count', 'quick', 5, 5, 1, 600, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.556+05:30', NULL, NULL, '{"end": {"x": 5, "y": 5}, "start": {"x": 2, "y": 1}, "closed": false, "byStart": false, "distinct": false, "precision": 0.01, "estimateOnly": false}', NULL, -186917087, 4, 'main', '5x5-67abdd721024f0ff4e0b3f4c2fc13bc5', '1,2', 0);
INSERT INTO public."Job" VALUES ('745dc481-d989-4228-880e-2cf407c57e77', 57, 'a queued tour of a king, with clues', 'tour', 'quick', 6, 6, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.558+05:30', NULL, NULL, '{"seed": 0, "magic": false, "closed": false, "strategy": "AUTO", "clueCount": 2}', NULL, -186917087, 5, 'main', '6x6:0,1+1,1', '0,1+1,1', 0);
INSERT INTO public."Job" VALUES ('852d9e7e-3fd9-41e5-88d3-a79825bc0f3f', 58, 'a queued puzzle', 'puzzle', 'quick', 5, 5, 0, 60, 'QUEUED', 0, 0, 0, NULL, NULL, NULL, NULL, '2027-01-03 00:36:01.56+05:30', NULL, NULL, '{"seed": 4, "style": "NUMBERS", "closed": false, "difficulty": "MEDIUM"}', NULL, -186917087, 6, 'main', '5x5', '1,2', 0);

INSERT INTO public."JobBody" VALUES ('17d4f0e2-98ff-44a8-b079-f5459ac128a7', '\x00000008080000', '03', NULL);
INSERT INTO public."JobBody" VALUES ('dd4de44a-1fa0-4b44-b98d-fe53d045d972', '\x0100000000022000000000000008', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('b1cb1ab8-d780-4f8e-8847-3cd08ed18a86', NULL, '', NULL);
INSERT INTO public."JobBody" VALUES ('86fb9d5b-ae64-45c2-87e5-031a23f83420', '\x00000004000000041dcd65000007a121', '0', NULL);
INSERT INTO public."JobBody" VALUES ('68351510-a0ed-42d2-a484-c6cc6a6495be', NULL, '0', NULL);
INSERT INTO public."JobBody" VALUES ('366520b8-8421-4c6a-b165-3a943defd758', '\x0040000000', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('ceb3c5d3-acfd-4428-b085-70e3641b59b5', NULL, NULL, '1:a1 9:d5');
INSERT INTO public."JobBody" VALUES ('b5a2b7ca-ec94-4648-a3fb-816fc20ef3e3', NULL, NULL, '1:a1 9:d5');
INSERT INTO public."JobBody" VALUES ('d9b32e27-5af8-4556-958a-77c63dd48a7e', '\x000010040000', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('2bea9274-e908-4b08-becb-6271b8339d7b', '\x000010040000', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('9a5abd59-465f-42c2-b9ac-14a0eeb0062f', '\x0000000808000000', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('18bc9292-68c0-41ac-aa38-db8373c027bf', '\x00000008080000', '12', NULL);
INSERT INTO public."JobBody" VALUES ('88ba49ff-7bb1-4ae0-882f-92fed349d48a', '\x01000000', NULL, NULL);
INSERT INTO public."JobBody" VALUES ('745dc481-d989-4228-880e-2cf407c57e77', NULL, NULL, '1:a1 9:d5');

INSERT INTO public."Key" VALUES ('4df6219e-9690-487f-a2af-fc9864860145', 'carol', '2dcf0290e54dac77028b59e08950b31712ffe19430b5e5b9d2634174db92d3b0', 'Laptop', '2027-01-03 00:35:25.942+05:30');

INSERT INTO public."KeyShelf" VALUES ('2d', 'be10f3f9-2d68-4a55-9b6f-a27d7e441d93');
INSERT INTO public."KeyShelf" VALUES ('a5', 'eaef5560-217d-4587-aebe-b6a52cd567b5');
INSERT INTO public."KeyShelf" VALUES ('e5', '999c5081-0783-4a27-a2ae-a6e80f895099');

INSERT INTO public."Tally" VALUES (1, 'main', 21, 110822, '2027-01-02', 3.088635130999999);
INSERT INTO public."Tally" VALUES (3, 'bob', 1, 3051, '2027-01-02', 0);
INSERT INTO public."Tally" VALUES (2, 'alice', 4, 15981, '2027-01-02', 0.011354575000001206);
INSERT INTO public."Tally" VALUES (4, 'carol', 1, 2063, '2027-01-02', 0.0003922950000005585);

INSERT INTO public."Tour" VALUES ('145ab859-fc37-465e-bf6a-ea6052a95a3a', 1, 360000000000000000001, '5ew88qgx2jesviwej8md5n3wu 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 6, 1, false, 'AUTO', '2027-01-03 00:35:22.061+05:30', 'main', '6x6', 32, 52, '{}', false, '0051664602f6fe1801cbaac5011ebf52', 320000000000000000001, 520000000000000000001, '1,2');
INSERT INTO public."Tour" VALUES ('5db4973b-763d-4b84-8697-6e0bba58d75b', 2, 640000000000000000002, '780q7o8tcto9xk7tcs71x1co9 8 8 64 5 4', 8, 8, 0, 64, 64, 5, 4, 7, 5, true, 'AUTO', '2027-01-03 00:35:22.091+05:30', 'main', '8x8', 60, 92, '{}', false, '00c118b600c5524400a7a5b2003ca919', 600000000000000000002, 920000000000000000002, '1,2');
INSERT INTO public."Tour" VALUES ('e70c4dc9-3e25-4d7f-bf2c-f4a43d1453a3', 4, 540000000000000000004, '7kex2w3lpmfvprlqdxux7demz 8 7 54 1 1', 8, 7, 2, 54, 53, 1, 1, 8, 1, false, 'WARNSDORFF', '2027-01-03 00:35:22.153+05:30', 'main', '8x7-1869c864ebefbbd288c87b4d0c174a4c', 48, 77, '{}', false, '004a2edd0109bbae03fdf34703e4ba2d', 480000000000000000004, 770000000000000000004, '1,2');
INSERT INTO public."Tour" VALUES ('b250be1e-677b-4ef2-a128-9994a4ec6df6', 5, 1040000000000000000005, '2el92otd5aael1zi042f9udxd 12 9 104 9 8', 12, 9, 4, 104, 103, 9, 8, 11, 9, true, 'AUTO', '2027-01-03 00:35:22.21+05:30', 'main', '12x9-e046d16248e7943e540c3ebcf467d111', 88, 115, '{}', false, '00aa49bb0289183203e65de503f9303b', 880000000000000000005, 1150000000000000000005, '1,2');
INSERT INTO public."Tour" VALUES ('dbbcf8f2-94ac-41e2-bf95-a90c8d46eb9f', 6, 10000000000000000000000000000000006, '1av2tog5753i3y1lruir6010z 1000000000 1000000 1000000000000000 1 1', 1000000000, 1000000, 0, 1000000000000000, 8144, 1, 1, 1000000000, 1, false, 'AUTO', '2027-01-03 00:35:22.261+05:30', 'main', '1000000000x1000000', 958333312374997, 1474535601646404, '{}', NULL, '00791a2f03065b15028655e002c03832', 9583333123749970000000000000000006, 14745356016464040000000000000000006, '1,2');
INSERT INTO public."Tour" VALUES ('9defd8e9-12fb-4336-80e2-a86511ab2c5a', 7, 420000000000000000007, '4j95oa8agzrw9bmww6hh8x60v 7 6 42 2 2', 7, 6, 0, 42, 41, 2, 2, 7, 6, false, 'AUTO', '2027-01-03 00:35:22.288+05:30', 'main', '7x6', 35, 63, '{}', false, '00734daa0353946602df823d03124486', 350000000000000000007, 630000000000000000007, '1,2');
INSERT INTO public."Tour" VALUES ('7524cc87-18a7-444c-a4ed-1fb1a84d333c', 8, 250000000000000000008, '4z69hfp5tlizlpe9fnqr86l35 5 5 25 3 3', 5, 5, 0, 25, 24, 3, 3, 5, 5, false, 'AUTO', '2027-01-03 00:35:22.309+05:30', 'main', '5x5', 23, 37, '{}', false, '00c799ba010ef421023ebf2203e76186', 230000000000000000008, 370000000000000000008, '1,2');
INSERT INTO public."Tour" VALUES ('0cd5d598-a92e-4375-bf33-ed020f82383f', 9, 640000000000000000009, '6uzd7f5vlqu0dn0mlqhg56xq8 8 8 64 1 1', 8, 8, 0, 64, 63, 1, 1, 3, 2, true, 'AUTO', '2027-01-03 00:35:23.189+05:30', 'main', '8x8', 54, 70, '{HALF_TURN}', false, '017fb35800dc61d1018d722803a68262', 540000000000000000009, 700000000000000000009, '1,2');
INSERT INTO public."Tour" VALUES ('f927a62a-bbd0-44f2-958b-801d3ec3aa0e', 10, 1440000000000000000010, '21tcna19fxjfttajt83kuz6is 12 12 144 1 12', 12, 12, 0, 144, 144, 1, 12, 12, 12, false, 'AUTO', '2027-01-03 00:35:23.515+05:30', 'main', '12x12', 75, 175, '{}', false, '014dd3ce02c8455803d67c3303f0c98d', 750000000000000000010, 1750000000000000000010, '1,2');
INSERT INTO public."Tour" VALUES ('539ba732-7db7-45fb-804d-aa1f6853bb8e', 11, 1000000000000000000011, '70qort8bihe4mkl4q3rhp6k87 10 10 100 1 1', 10, 10, 0, 100, 99, 1, 1, 3, 2, true, 'AUTO', '2027-01-03 00:35:23.533+05:30', 'main', '10x10', 92, 144, '{HALF_TURN,QUARTER_TURN}', false, '023bc7ba00db2c2d02dd35ca016fe9be', 920000000000000000011, 1440000000000000000011, '1,2');
INSERT INTO public."Tour" VALUES ('ef687582-4bb7-44dd-9465-ef901222b33c', 12, 9999999999999980000000000000000012, 'acjn3kifuhjg6xkekc29i5e9 1000000000 1000000 999999999999998 1 1', 1000000000, 1000000, 2, 999999999999998, 20252, 1, 1, 1000000000, 1, false, 'AUTO', '2027-01-03 00:35:23.652+05:30', 'main', '1000000000x1000000-34c43a951f6c757fe659cea9bf0a1aa5', 958330582758237, 1479156974706503, '{}', false, '000d7fb20032ce0d00a646c10178f7f9', 9583305827582370000000000000000012, 14791569747065030000000000000000012, '1,2');
INSERT INTO public."Tour" VALUES ('ac58a842-0dcd-4fb9-a1d6-dff11f4f81f0', 13, 1000000000000000000013, '1gto42d9uq1ov05gq68vq6p4y 10 10 100 1 1 2,3', 10, 10, 0, 100, 99, 1, 1, 4, 3, true, 'AUTO', '2027-01-03 00:35:24.964+05:30', 'main', '10x10:2,3', 98, 519, '{}', false, '08515413184c8494026ca7aa01524736', 980000000000000000013, 5190000000000000000013, '2,3');
INSERT INTO public."Tour" VALUES ('8a1764f6-98da-476c-99ce-991b748cc720', 14, 10000000000000000000000000000014, '1vmohzcfojvnb9hfj4ftqol3v 1000000 1000000 1000000000000 999981 999981 1,4', 1000000, 1000000, 0, 1000000000000, 3238, 999981, 999981, 999985, 999982, true, 'AUTO', '2027-01-03 00:35:25.175+05:30', 'main', '1000000x1000000:1,4', 867499950001, 4000000099998, '{}', NULL, '045849bd22adb16f033d79db01dd9a3a', 8674999500010000000000000000014, 40000000999980000000000000000014, '1,4');
INSERT INTO public."Tour" VALUES ('6517495c-0da6-4de0-9a3f-d501e4e4963e', 15, 350000000000000000015, '1ztftp5b22k0lnp4j5i1m3dzg 6 6 35 2 5 0,3+2,2', 6, 6, 1, 35, 34, 2, 5, 3, 6, false, 'AUTO', '2027-01-03 00:35:25.193+05:30', 'main', '6x6:0,3+2,2-9a07813d4cffdbc6f46db6aeda8a23d9', 32, 29, '{}', false, '00440a5e181dfbbb2131b26220a25ef4', 320000000000000000015, 290000000000000000015, '0,3+2,2');
INSERT INTO public."Tour" VALUES ('cc6ea62f-ef25-492a-8cf5-f05829d0052b', 16, 640000000000000000016, '5g8ipnsnz86380i8bitrt0l70 8 8 64 2 7', 8, 8, 0, 64, 63, 2, 7, 5, 3, false, 'AUTO', '2027-01-03 00:35:25.23+05:30', 'main', '8x8', 60, 97, '{}', true, '0020e5cf020bab1c01e055350303b2ba', 600000000000000000016, 970000000000000000016, '1,2');
INSERT INTO public."Tour" VALUES ('fdd17ef7-c64d-4160-9e34-2d93bd5e14bb', 17, 360000000000000000017, '6e3osg3ovyo5m9pjqzqkl7chl 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 6, 5, false, 'AUTO', '2027-01-03 00:35:25.279+05:30', 'main', '6x6', 33, 51, '{}', false, '005d03df03fd4e520064f2c601c4bfea', 330000000000000000017, 510000000000000000017, '1,2');
INSERT INTO public."Tour" VALUES ('0572cb1e-909b-4763-9739-65a773b880b8', 18, 250000000000000000018, '6lb7cpydlhf2vbi8cgyjxw6xb 5 5 25 2 2 0,1+1,1', 5, 5, 0, 25, 24, 2, 2, 3, 1, true, 'AUTO', '2027-01-03 00:35:25.303+05:30', 'main', '5x5:0,1+1,1', 17, 1, '{}', false, '008a14bb09f470c51236a4bc207462d5', 170000000000000000018, 10000000000000000018, '0,1+1,1');
INSERT INTO public."Tour" VALUES ('3c46aee0-3894-4866-8963-7c28c26a937b', 19, 140000000000000000019, '3uddiap7a0we9wjgru9h9lu8y 6 6 14 6 2', 6, 6, 22, 14, 13, 6, 2, 2, 1, false, 'AUTO', '2027-01-03 00:35:25.325+05:30', 'main', '6x6-b4b5bd0e172aaf8a3256102161488875', 10, 10, '{}', false, '001a679b00809fb90230f28e029ffd45', 100000000000000000019, 100000000000000000019, '1,2');
INSERT INTO public."Tour" VALUES ('c2ffb375-a12a-4b03-a811-5180f01737a0', 3, 250000000000000000003, '3fp6xbsnjcn2sfmoq5mqf3irg 5 5 25 1 1', 5, 5, 0, 25, 24, 1, 1, 5, 1, false, 'BACKTRACKING', '2027-01-03 00:35:22.112+05:30', 'main', '5x5', 23, 40, '{}', false, '009defaf01945960000a8d5a00f42468', 230000000000000000003, 400000000000000000003, '1,2');
INSERT INTO public."Tour" VALUES ('24b51cbf-3017-4c96-a4f4-1fb02fb39ae0', 21, 120000000000000000021, '4mroky5xdpld7f7a2pkx0i9pk 4 3 12 1 1', 4, 3, 0, 12, 11, 1, 1, 4, 3, false, NULL, '2027-01-03 00:35:25.746+05:30', 'main', '4x3', 10, 20, '{HALF_TURN}', false, '0137674300704b4000f782e30327d484', 100000000000000000021, 200000000000000000021, '1,2');
INSERT INTO public."Tour" VALUES ('be6ee298-46ed-4341-9c24-b0896bb3d621', 22, 80000000000000000022, '4p00ccngnxyiooj1gyo7nb6fp 3 3 8 1 1', 3, 3, 1, 8, 7, 1, 1, 3, 2, true, NULL, '2027-01-03 00:35:25.751+05:30', 'main', '3x3-707bf0b938f307b5c222e670598b865d', 8, 16, '{HALF_TURN,QUARTER_TURN,MIRROR,DIAGONAL}', false, '03832d6200d6a11d007461d0015a4b99', 80000000000000000022, 160000000000000000022, '1,2');
INSERT INTO public."Tour" VALUES ('1f65a90b-1160-4799-9795-bdbe0a66a767', 24, 250000000000000000024, '2u1fm8nbqv9cs4g58vxqghudn 5 5 25 1 3', 5, 5, 0, 25, 24, 1, 3, 5, 5, false, 'AUTO', '2027-01-03 00:35:25.778+05:30', 'alice', '5x5', 23, 38, '{}', false, '0022c7b301e213da01673759001f46b6', 230000000000000000024, 380000000000000000024, '1,2');
INSERT INTO public."Tour" VALUES ('dfef0d50-7bfd-411c-aa57-f7b4d60bfabd', 25, 360000000000000000025, 'icd3sy422gjoow9n2unw9iee 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 3, 2, true, 'AUTO', '2027-01-03 00:35:25.794+05:30', 'alice', '6x6', 36, 56, '{HALF_TURN,QUARTER_TURN}', false, '02773d1901b9a130009a9689008da31c', 360000000000000000025, 560000000000000000025, '1,2');
INSERT INTO public."Tour" VALUES ('1767d9de-c84e-41a6-8cd6-603cda55a4a8', 26, 620000000000000000026, 'vmr6113bb0oyi0a3sicp3vd1 8 8 62 5 8', 8, 8, 2, 62, 61, 5, 8, 8, 8, false, 'AUTO', '2027-01-03 00:35:25.803+05:30', 'alice', '8x8-9b9ec502216dc4272408d5d8ebd9f783', 58, 89, '{}', false, '0199c55a03cd0e2f025515bf003337fe', 580000000000000000026, 890000000000000000026, '1,2');
INSERT INTO public."Tour" VALUES ('75c79c3a-be6a-4232-9bf4-691e107b22ea', 27, 360000000000000000027, 'icd3sy422gjoow9n2unw9iee 6 6 36 1 1', 6, 6, 0, 36, 35, 1, 1, 3, 2, true, 'AUTO', '2027-01-03 00:35:25.845+05:30', 'bob', '6x6', 36, 56, '{HALF_TURN,QUARTER_TURN}', false, '02773d1901b9a130009a9689008da31c', 360000000000000000027, 560000000000000000027, '1,2');
INSERT INTO public."Tour" VALUES ('6e7f0f1f-8849-4cb0-b3c0-c25ec704a1d1', 28, 250000000000000000028, '4nr1teehqrhs4qdf1625de58 5 5 25 5 3', 5, 5, 0, 25, 24, 5, 3, 1, 1, false, 'AUTO', '2027-01-03 00:35:25.863+05:30', 'alice', '5x5', 21, 39, '{}', false, '001ddfb000a2251f029bdd7e005fbb3d', 210000000000000000028, 390000000000000000028, '1,2');
INSERT INTO public."Tour" VALUES ('4fe13dea-845d-4813-8b30-c0f90b7906bb', 29, 640000000000000000029, '696g9kzh7pahdsrkf6vs6ewtc 8 8 64 1 1', 8, 8, 0, 64, 63, 1, 1, 8, 1, false, 'AUTO', '2027-01-03 00:35:25.964+05:30', 'carol', '8x8', 60, 88, '{}', false, '00b5d2600050b0ed021825c40133b9a8', 600000000000000000029, 880000000000000000029, '1,2');

INSERT INTO public."TourBody" VALUES ('145ab859-fc37-465e-bf6a-ea6052a95a3a', '07123466317743216460721347630147243', NULL);
INSERT INTO public."TourBody" VALUES ('5db4973b-763d-4b84-8697-6e0bba58d75b', '6 74211052754355013561632127724717574614721454312177165643230307', NULL);
INSERT INTO public."TourBody" VALUES ('c2ffb375-a12a-4b03-a811-5180f01737a0', '072147532714570235601352', NULL);
INSERT INTO public."TourBody" VALUES ('e70c4dc9-3e25-4d7f-bf2c-f4a43d1453a3', '03607147250212435657221076303452777532467210143675322', '\x00000008080000');
INSERT INTO public."TourBody" VALUES ('b250be1e-677b-4ef2-a128-9994a4ec6df6', '4763664317633236670322210552250365711346565616320663122565722121075667257213163163165632135576663212117', '\x0100000000022000000000000008');
INSERT INTO public."TourBody" VALUES ('dbbcf8f2-94ac-41e2-bf95-a90c8d46eb9f', '071234663177432164607 1 607
607 1 607
#1 1 #2
#2 1 #2
#3 1 #4
#4 1 #4
#5 1 #6
#6 1 #6
#7 1 #8
#8 1 #8
#9 1 #10
#10 1 #10
#11 1 #12
#12 1 #12
#13 1 #14
#14 1 #14
#15 1 #16
#16 1 #16
#17 1 #18
#18 1 #18
#19 1 #20
#20 1 #20
#21 1 #22
#22 1 #22
#23 1 #24
#24 1 #24
#25 1 #26
#26 1 #26
#27 1 #28
#28 1 #28
#29 1 #30
#30 1 #30
#31 1 #32
21070756305343412061436503170705642531006524631175413475305
6070721361472434 2 #34 4 614650716027533143052567210576031453105543
13477534120742567021457124
#36 2 2107563053412074256702145412
607 1 #35 3 #37
312 0 312
#38 0 #39
0653317056430612346501034507
312 0 31270653317056430612346501034507634 6 #41
707012434 2 #34 4 6146507242170705642507213506523146053502450217435
#42 7 #43 5 34
0653317056430612346501034507634 6 #41
#45 7 #43 5 34
#39 0 #44 6 #46
056145 4 6753
#46 6 #48
#40 0 #47 6 #49
1347753412074256702145712436753
#51 3 #36
70124361465071257432170545072143054
21075 7 #53 5 30534120742567021454127056145
#52 2 #54 4 6753
21075 7 #53 5 3053412074256702145412
#52 2 #56
#55 3 #57
31270653317056430612346501034507 7 #53 5 34
#41 7 7012436146507125743217054507
312 0 #59 6 #60
60721347753412074256702145712436753
607 1 #62 3 #36
#63 2 #54 4 6753
143054 5 34
#61 1 #64 3 #65
#58 0 #66 6 #48
#58 0 #39
#67 3 #68
#39 0 #39
#69 0 #70
#6 1 #50 3 #71
#70 0 #70
#72 0 #73
#73 0 #73
#74 0 #75
#75 0 #75
#76 0 #77
#77 0 #77
#78 0 #79
#41 7 #53 5 34
#81 6 #60
#82 1 #2
#39 0 #66 6 #83
#2 1 #64 3 #57
#85 0 #66 6 #48
#55 3 #65
#84 1 #86 3 #87
#82 1 #64 3 #65
#89 6 #83
#90 1 #4
#70 0 #88 6 #91
#67 3 #87
#92 1 #50 3 #93
#90 1 #86 3 #87
#95 6 #91
#96 1 #50 3 #93
#73 0 #94 6 #97
#97 6 #97
#75 0 #98 6 #99
#99 6 #99
#77 0 #100 6 #101
#101 6 #101
#79 0 #102 6 #103
#89 6 #48
#95 6 #105
#97 6 #106
#99 6 #107
#101 6 #108
#103 6 #109
#80 0 #104 6 #110
#69 0 #88 6 #105
#112 3 #71
#4 1 #86 3 #68
#114 0 #88 6 #105
#92 1 #115 3 #93
#113 0 #116 6 #106
#113 0 #73
#117 3 #118
#96 1 #6
#73 0 #116 6 #120
#6 1 #115 3 #71
#122 0 #116 6 #106
#112 3 #93
#121 1 #123 3 #124
#96 1 #115 3 #93
#126 6 #106
#119 0 #125 6 #127
#119 0 #75
#128 3 #129
#126 6 #120
#131 1 #8
#75 0 #125 6 #132
#8 1 #123 3 #118
#134 0 #125 6 #127
#117 3 #124
#133 1 #135 3 #136
#131 1 #123 3 #124
#138 6 #127
#130 0 #137 6 #139
#130 0 #77
#140 3 #141
#138 6 #132
#143 1 #10
#77 0 #137 6 #144
#10 1 #135 3 #129
#146 0 #137 6 #139
#128 3 #136
#145 1 #147 3 #148
#143 1 #135 3 #136
#150 6 #139
#142 0 #149 6 #151
#142 0 #79
#152 3 #153
#79 0 #79
#154 0 #155
#16 1 #111 3 #156
#150 6 #144
#158 1 #12
#79 0 #149 6 #159
#12 1 #147 3 #141
#161 0 #149 6 #151
#140 3 #148
#160 1 #162 3 #163
#158 1 #147 3 #148
#165 6 #159
#166 1 #14
#155 0 #164 6 #167
#152 3 #163
#168 1 #111 3 #169
#166 1 #162 3 #163
#165 6 #151
#171 6 #172
#157 0 #170 6 #173
#154 0 #164 6 #172
#175 3 #156
#155 0 #155
#176 0 #177
#18 1 #174 3 #178
#177 0 #177
#179 0 #180
#14 1 #162 3 #153
#182 0 #164 6 #172
#168 1 #183 3 #169
#171 6 #167
#185 1 #16
#177 0 #184 6 #186
#175 3 #169
#187 1 #174 3 #188
#185 1 #183 3 #169
#190 6 #186
#191 1 #174 3 #188
#180 0 #189 6 #192
#190 6 #173
#192 6 #194
#181 0 #193 6 #195
#176 0 #184 6 #173
#197 3 #178
#16 1 #183 3 #156
#199 0 #184 6 #173
#187 1 #200 3 #188
#198 0 #201 6 #194
#198 0 #180
#202 3 #203
#180 0 #180
#204 0 #205
#22 1 #196 3 #206
#205 0 #205
#207 0 #208
#208 0 #208
#209 0 #210
#210 0 #210
#211 0 #212
#191 1 #18
#180 0 #201 6 #214
#18 1 #200 3 #178
#216 0 #201 6 #194
#197 3 #188
#215 1 #217 3 #218
#191 1 #200 3 #188
#220 6 #214
#221 1 #20
#205 0 #219 6 #222
#202 3 #218
#223 1 #196 3 #224
#221 1 #217 3 #218
#226 6 #222
#227 1 #196 3 #224
#208 0 #225 6 #228
#228 6 #228
#210 0 #229 6 #230
#230 6 #230
#212 0 #231 6 #232
#220 6 #194
#226 6 #234
#228 6 #235
#230 6 #236
#232 6 #237
#213 0 #233 6 #238
#204 0 #219 6 #234
#240 3 #206
#20 1 #217 3 #203
#242 0 #219 6 #234
#223 1 #243 3 #224
#241 0 #244 6 #235
#241 0 #208
#245 3 #246
#227 1 #22
#208 0 #244 6 #248
#22 1 #243 3 #206
#250 0 #244 6 #235
#240 3 #224
#249 1 #251 3 #252
#227 1 #243 3 #224
#254 6 #235
#247 0 #253 6 #255
#247 0 #210
#256 3 #257
#254 6 #248
#259 1 #24
#210 0 #253 6 #260
#24 1 #251 3 #246
#262 0 #253 6 #255
#245 3 #252
#261 1 #263 3 #264
#259 1 #251 3 #252
#266 6 #255
#258 0 #265 6 #267
#258 0 #212
#268 3 #269
#212 0 #212
#270 0 #271
#30 1 #239 3 #272
#271 0 #271
#273 0 #274
#266 6 #260
#276 1 #26
#212 0 #265 6 #277
#26 1 #263 3 #257
#279 0 #265 6 #267
#256 3 #264
#278 1 #280 3 #281
#276 1 #263 3 #264
#283 6 #277
#284 1 #28
#271 0 #282 6 #285
#268 3 #281
#286 1 #239 3 #287
#284 1 #280 3 #281
#289 6 #285
#290 1 #239 3 #287
#274 0 #288 6 #291
#283 6 #267
#289 6 #293
#291 6 #294
#275 0 #292 6 #295
#270 0 #282 6 #293
#297 3 #272
#28 1 #280 3 #269
#299 0 #282 6 #293
#286 1 #300 3 #287
#298 0 #301 6 #294
1347630147243
#51 3 #303
311465071257432164607
#305 1 #62 3 #303
#304 0 #306
#55 3 #307
#305 1 607
#309 1 #64 3 #307
#308 0 #310
#67 3 #311
#309 1 #2
#313 1 #86 3 #311
#312 0 #314
#112 3 #315
#313 1 #4
#317 1 #115 3 #315
#316 0 #318
#117 3 #319
#317 1 #6
#321 1 #123 3 #319
#320 0 #322
#128 3 #323
#321 1 #8
#325 1 #135 3 #323
#324 0 #326
#140 3 #327
#325 1 #10
#329 1 #147 3 #327
#328 0 #330
#152 3 #331
#329 1 #12
#333 1 #162 3 #331
#332 0 #334
#175 3 #335
#333 1 #14
#337 1 #183 3 #335
#336 0 #338
#197 3 #339
#337 1 #16
#341 1 #200 3 #339
#340 0 #342
#202 3 #343
#341 1 #18
#345 1 #217 3 #343
#344 0 #346
#240 3 #347
#345 1 #20
#349 1 #243 3 #347
#348 0 #350
#245 3 #351
#349 1 #22
#353 1 #251 3 #351
#352 0 #354
#256 3 #355
#353 1 #24
#357 1 #263 3 #355
#356 0 #358
#268 3 #359
#357 1 #26
#361 1 #280 3 #359
#360 0 #362
#297 3 #363
#361 1 #28
#365 1 #300 3 #363
#364 0 #366
#302 3 #367
#365 1 #30
#30 1 #300 3 #272
#370 0 #301 6 #294
#369 1 #371 3 #367
#368 0 #372
#33 1 #296 3 #373
#369 1 #32
#375 1 #296 3 #373
#374 0 #376
#376 0 #376
#377 0 #378
#378 0 #378
#379 0 #380
#380 0 #380
#381 0 #382
#382 0 #382
#383 0 #384
#384 0 #384
#385 0 #386
#386 0 #386
#387 0 #388
#388 0 #388
#389 0 #390
#390 0 #390
#391 0 #392
#392 0 #392
#393 0 #394
70121243614656507130563416021214357460113475360206554201464
3121270630527565 7 #396 5 305341212076335766123316645002470564302475
312 0 #397 6 #60
#398 1 #2
212107565
3053412757021214357412706413476307536144175714357
#400 7 #396 5 #401
#63 2 #402 4 6753
#52 2 #402 4 6753
#2 1 #403 3 #404
#404 3 #65
#399 1 #405 3 #406
#73 0 #407 6 #96
#408 1 #6
#114 0 #70
#410 0 #407 6 #106
#71 0 #407 6 #106
#6 1 #411 3 #412
#412 3 #93
#409 1 #413 3 #414
#77 0 #415 6 #143
#416 1 #10
#134 0 #75
#418 0 #415 6 #139
#129 0 #415 6 #139
#10 1 #419 3 #420
#420 3 #136
#417 1 #421 3 #422
#155 0 #423 6 #166
#161 0 #79
#425 0 #423 6 #172
#424 1 #426 3 #163
#177 0 #427 6 #185
#428 1 #16
#429 1 #18
#430 1 #20
#431 1 #22
#182 0 #155
#433 0 #427 6 #173
#156 0 #427 6 #173
#16 1 #434 3 #435
#435 3 #435
#18 1 #436 3 #437
#437 3 #437
#20 1 #438 3 #439
#439 3 #439
#22 1 #440 3 #441
#435 3 #169
#437 3 #443
#439 3 #444
#441 3 #445
#432 1 #442 3 #446
#212 0 #447 6 #276
#448 1 #26
#449 1 #28
#424 1 #14
#399 1 #4
607 1 60707213614724343614650716027533143052567210576031453105543 3 #36
#400 7 707012124343614656507071305634341632121707056564211135034414561461106357256010346531176357421356144 5 #401
#453 2 #454 4 6753
#404 3 #404
#456 3 #406
#452 1 #455 3 #457
#73 0 #458 6 #97
#77 0 #459 6 #101
#80 0 #460 6 #110
#153 0 #423 6 #172
#462 3 #163
#451 1 #461 3 #463
#157 0 #464 6 #173
#18 1 #465 3 #437
#431 1 #466 3 #445
#211 0 #467 6 #237
#257 0 #447 6 #267
#469 3 #469
#469 3 #264
#470 3 #471
#450 1 #468 3 #472
#275 0 #473 6 #295
#298 0 #274
#262 0 #210
#476 0 #447 6 #267
#26 1 #477 3 #469
#28 1 #478 3 #470
#450 1 #479 3 #472
#290 1 #300 3 #287
#481 6 #294
#475 0 #480 6 #482
312114656507147 1 60721213456131705647542507131124365614120672466643014205474 3 5021475352050112554121705574312570317461243
#304 0 #484
#404 3 #485
#313 1 #405 3 #486
#315 0 #487
#412 3 #488
#321 1 #413 3 #489
#323 0 #490
#420 3 #491
#329 1 #421 3 #492
#331 0 #493
#333 1 #426 3 #494
#335 0 #495
#435 3 #496
#437 3 #497
#439 3 #498
#441 3 #499
#353 1 #442 3 #500
#355 0 #501
#469 3 #502
#470 3 #503
#365 1 #479 3 #504
#367 0 #505
#483 3 #506
#375 1 #474 3 #507
#376 0 #508
#378 0 #509
#380 0 #510
#384 0 #511
#386 0 #512
#388 0 #513
#390 0 #514
#395 0 #515', NULL);
INSERT INTO public."TourBody" VALUES ('9defd8e9-12fb-4336-80e2-a86511ab2c5a', '21075642521270633576722246570124550175211', NULL);
INSERT INTO public."TourBody" VALUES ('7524cc87-18a7-444c-a4ed-1fb1a84d333c', '470235601346712476341270', NULL);
INSERT INTO public."TourBody" VALUES ('0cd5d598-a92e-4375-bf33-ed020f82383f', '070147434100134350365000354500014345030705445707147214447101444', NULL);
INSERT INTO public."TourBody" VALUES ('f927a62a-bbd0-44f2-958b-801d3ec3aa0e', '34110564112123455555211113465741210777722755555311112555554177011112555554111113555552111143650135677777533333657111113552777765 411135554111110', NULL);
INSERT INTO public."TourBody" VALUES ('539ba732-7db7-45fb-804d-aa1f6853bb8e', '070712345222075017634314365657012300065367541217214343567016664314532707507212134567444217231056536', NULL);
INSERT INTO public."TourBody" VALUES ('ef687582-4bb7-44dd-9465-ef901222b33c', '7012436146507125743217054507
7021436175 7 #1
607 1 607
#2 1 #3
722121055525657221210525005565672227657221210556657221210556657221210556161656722121056656722767 0 #4
#3 1 #3
#4 1 #6
#5 0 #7
#6 1 #6
#7 1 #9
#8 0 #10
#9 1 #9
#10 1 #12
#11 0 #13
#12 1 #12
#13 1 #15
#14 0 #16
#15 1 #15
#16 1 #18
#17 0 #19
#18 1 #18
#19 1 #21
#20 0 #22
#21 1 #21
#22 1 #24
#23 0 #25
#24 1 #24
#25 1 #27
#26 0 #28
#27 1 #27
#28 1 #30
#29 0 #31
#30 1 #30
#31 1 #33
#32 0 #34
#33 1 #33
#34 1 #36
#35 0 #37
#36 1 #36
#37 1 #39
#38 0 #40
#39 1 #39
#40 1 #42
#41 0 #43
#42 1 #42
#43 1 #45
21070756305343412061436503170705642525316100652463117541355
6070721361472434 2 #47 4 614650707123664233076603354117256413521754
13477534120742567021457124
#49 2 2107563053412074256702145412
607 1 #48 3 #50
312 0 312
#51 0 #52
06533170564306123465013075
312 0 31270653317056430612346501307563246 6 #54
707012434 2 #47 4 6146501307074752721434357501761634272174543061244
#55 7 #56 5 3246
0653317056430612346501307563246 6 #54
#58 7 #56 5 3246
#52 0 #57 6 #59
056145
#61 4 6753
#59 6 #62
#53 0 #60 6 #63
1347753412074256702145712436753
#65 3 #49
70124361465071257432170545072143054
21075 7 #67 5 30534120742567021454127056145
#66 2 #68 4 6753
21075 7 #67 5 3053412074256702145412
#66 2 #70
#69 3 #71
312706533170564306123465013075 7 #67 5 3246
#54 7 #1
312 0 #73 6 #74
60721347753412074256702145712436753
607 1 #76 3 #49
#77 2 #68 4 6753
143054
#79 5 3246
#75 1 #78 3 #80
#72 0 #81 6 #62
#72 0 #52
#82 3 #83
#52 0 #52
#84 0 #85
#9 1 #64 3 #86
#85 0 #85
#87 0 #88
#88 0 #88
#89 0 #90
#90 0 #90
#91 0 #92
#92 0 #92
#93 0 #94
#54 7 #67 5 3246
#96 6 #74
#97 1 #3
#52 0 #81 6 #98
#3 1 #78 3 #71
#100 0 #81 6 #62
#69 3 #80
#99 1 #101 3 #102
#97 1 #78 3 #80
#104 6 #98
#105 1 #6
#85 0 #103 6 #106
#82 3 #102
#107 1 #64 3 #108
#105 1 #101 3 #102
#110 6 #106
#111 1 #64 3 #108
#88 0 #109 6 #112
#112 6 #112
#90 0 #113 6 #114
#114 6 #114
#92 0 #115 6 #116
#116 6 #116
#94 0 #117 6 #118
#104 6 #62
#110 6 #120
#112 6 #121
#114 6 #122
#116 6 #123
#118 6 #124
#95 0 #119 6 #125
#84 0 #103 6 #120
#127 3 #86
#6 1 #101 3 #83
#129 0 #103 6 #120
#107 1 #130 3 #108
#128 0 #131 6 #121
#128 0 #88
#132 3 #133
#111 1 #9
#88 0 #131 6 #135
#9 1 #130 3 #86
#137 0 #131 6 #121
#127 3 #108
#136 1 #138 3 #139
#111 1 #130 3 #108
#141 6 #121
#134 0 #140 6 #142
#134 0 #90
#143 3 #144
#141 6 #135
#146 1 #12
#90 0 #140 6 #147
#12 1 #138 3 #133
#149 0 #140 6 #142
#132 3 #139
#148 1 #150 3 #151
#146 1 #138 3 #139
#153 6 #142
#145 0 #152 6 #154
#145 0 #92
#155 3 #156
#153 6 #147
#158 1 #15
#92 0 #152 6 #159
#15 1 #150 3 #144
#161 0 #152 6 #154
#143 3 #151
#160 1 #162 3 #163
#158 1 #150 3 #151
#165 6 #154
#157 0 #164 6 #166
#157 0 #94
#167 3 #168
#94 0 #94
#169 0 #170
#24 1 #126 3 #171
#165 6 #159
#173 1 #18
#94 0 #164 6 #174
#18 1 #162 3 #156
#176 0 #164 6 #166
#155 3 #163
#175 1 #177 3 #178
#173 1 #162 3 #163
#180 6 #174
#181 1 #21
#170 0 #179 6 #182
#167 3 #178
#183 1 #126 3 #184
#181 1 #177 3 #178
#180 6 #166
#186 6 #187
#172 0 #185 6 #188
#169 0 #179 6 #187
#190 3 #171
#170 0 #170
#191 0 #192
#27 1 #189 3 #193
#192 0 #192
#194 0 #195
#21 1 #177 3 #168
#197 0 #179 6 #187
#183 1 #198 3 #184
#186 6 #182
#200 1 #24
#192 0 #199 6 #201
#190 3 #184
#202 1 #189 3 #203
#200 1 #198 3 #184
#205 6 #201
#206 1 #189 3 #203
#195 0 #204 6 #207
#205 6 #188
#207 6 #209
#196 0 #208 6 #210
#191 0 #199 6 #188
#212 3 #193
#24 1 #198 3 #171
#214 0 #199 6 #188
#202 1 #215 3 #203
#213 0 #216 6 #209
#213 0 #195
#217 3 #218
#195 0 #195
#219 0 #220
#33 1 #211 3 #221
#220 0 #220
#222 0 #223
#223 0 #223
#224 0 #225
#225 0 #225
#226 0 #227
#206 1 #27
#195 0 #216 6 #229
#27 1 #215 3 #193
#231 0 #216 6 #209
#212 3 #203
#230 1 #232 3 #233
#206 1 #215 3 #203
#235 6 #229
#236 1 #30
#220 0 #234 6 #237
#217 3 #233
#238 1 #211 3 #239
#236 1 #232 3 #233
#241 6 #237
#242 1 #211 3 #239
#223 0 #240 6 #243
#243 6 #243
#225 0 #244 6 #245
#245 6 #245
#227 0 #246 6 #247
#235 6 #209
#241 6 #249
#243 6 #250
#245 6 #251
#247 6 #252
#228 0 #248 6 #253
#219 0 #234 6 #249
#255 3 #221
#30 1 #232 3 #218
#257 0 #234 6 #249
#238 1 #258 3 #239
#256 0 #259 6 #250
#256 0 #223
#260 3 #261
#242 1 #33
#223 0 #259 6 #263
#33 1 #258 3 #221
#265 0 #259 6 #250
#255 3 #239
#264 1 #266 3 #267
#242 1 #258 3 #239
#269 6 #250
#262 0 #268 6 #270
#262 0 #225
#271 3 #272
#269 6 #263
#274 1 #36
#225 0 #268 6 #275
#36 1 #266 3 #261
#277 0 #268 6 #270
#260 3 #267
#276 1 #278 3 #279
#274 1 #266 3 #267
#281 6 #270
#273 0 #280 6 #282
#273 0 #227
#283 3 #284
#227 0 #227
#285 0 #286
#45 1 #254 3 #287
#281 6 #275
#289 1 #39
#227 0 #280 6 #290
#39 1 #278 3 #272
#292 0 #280 6 #282
#271 3 #279
#291 1 #293 3 #294
#289 1 #278 3 #279
#296 6 #290
#297 1 #42
#286 0 #295 6 #298
#283 3 #294
#299 1 #254 3 #300
#297 1 #293 3 #294
#296 6 #282
#302 6 #303
#288 0 #301 6 #304
#285 0 #295 6 #303
#79 5 3421647012575341207532
#307 0 312
#69 3 #308
#309 0 #52
#82 3 #310
#311 0 #85
#127 3 #312
#313 0 #88
#132 3 #314
#315 0 #90
#143 3 #316
#317 0 #92
#155 3 #318
#319 0 #94
#167 3 #320
#321 0 #170
#190 3 #322
#323 0 #192
#212 3 #324
#325 0 #195
#217 3 #326
#327 0 #220
#255 3 #328
#329 0 #223
#260 3 #330
#331 0 #225
#271 3 #332
#333 0 #227
#283 3 #334
#335 0 #286
#306 3 #336
#286 0 #286
#337 0 #338
#46 1 #305 3 #339
#42 1 #293 3 #284
#341 0 #295 6 #303
#299 1 #342 3 #300
#302 6 #298
#344 1 #45
#338 0 #343 6 #345
#306 3 #300
#346 1 #305 3 #347
#344 1 #342 3 #300
#96 6 4
#104 6 #350
#110 6 #351
#141 6 #352
#153 6 #353
#165 6 #354
#180 6 #355
#186 6 #356
#205 6 #357
#235 6 #358
#241 6 #359
#269 6 #360
#281 6 #361
#296 6 #362
#302 6 #363
#349 6 #364
#340 0 #348 6 #365
#335 0 #295 6 #363
#333 0 #280 6 #362
#331 0 #268 6 #361
#329 0 #259 6 #360
#327 0 #234 6 #359
#325 0 #216 6 #358
#323 0 #199 6 #357
#321 0 #179 6 #356
#319 0 #164 6 #355
#317 0 #152 6 #354
#315 0 #140 6 #353
#313 0 #131 6 #352
#311 0 #103 6 #351
#309 0 #81 6 #350
2723216746574322216616721472141 63054765322105035245666632221175666727532122145656632122145656632572212105056666322211456666322211456666322211456666322567222210 5525656722221346565616321212
06531056316305632145656632221145656632221145656632221145656642212171055666722221055666422231145561666321664253212114416145656507
2212105566632211346565616321212
31216667221210556667221210556667221210556667221210556167275367432221145521055666422221055666722166607212365221145666727532072321 #382 #383
#381 0 #384
#380 4 #385
31216667221210556667221210556667221210556667221210556167275367432221145521055666422221055666722166607
#2 1 #78 3 #308
#388 0 #81 6 #350
12365221145666727532072321 #382 #383
#390 0 #384
#387 0 #389 4 #391
#386 0 #392
#379 4 #393
#387 0 #4
#4 1 #101 3 #310
#396 0 #103 6 #351
#380 4 #391
#398 0 #392
#395 0 #397 4 #399
#394 0 #400
#378 4 #401
#395 0 #7
#7 1 #130 3 #312
#404 0 #131 6 #352
#379 4 #399
#406 0 #400
#403 0 #405 4 #407
#402 0 #408
#377 4 #409
#403 0 #10
#10 1 #138 3 #314
#412 0 #140 6 #353
#378 4 #407
#414 0 #408
#411 0 #413 4 #415
#410 0 #416
#376 4 #417
#411 0 #13
#13 1 #150 3 #316
#420 0 #152 6 #354
#377 4 #415
#422 0 #416
#419 0 #421 4 #423
#418 0 #424
#375 4 #425
#419 0 #16
#16 1 #162 3 #318
#428 0 #164 6 #355
#376 4 #423
#430 0 #424
#427 0 #429 4 #431
#426 0 #432
#374 4 #433
#427 0 #19
#19 1 #177 3 #320
#436 0 #179 6 #356
#375 4 #431
#438 0 #432
#435 0 #437 4 #439
#434 0 #440
#373 4 #441
#435 0 #22
#22 1 #198 3 #322
#444 0 #199 6 #357
#374 4 #439
#446 0 #440
#443 0 #445 4 #447
#442 0 #448
#372 4 #449
#443 0 #25
#25 1 #215 3 #324
#452 0 #216 6 #358
#373 4 #447
#454 0 #448
#451 0 #453 4 #455
#450 0 #456
#371 4 #457
#451 0 #28
#28 1 #232 3 #326
#460 0 #234 6 #359
#372 4 #455
#462 0 #456
#459 0 #461 4 #463
#458 0 #464
#370 4 #465
#459 0 #31
#31 1 #258 3 #328
#468 0 #259 6 #360
#371 4 #463
#470 0 #464
#467 0 #469 4 #471
#466 0 #472
#369 4 #473
#467 0 #34
#34 1 #266 3 #330
#476 0 #268 6 #361
#370 4 #471
#478 0 #472
#475 0 #477 4 #479
#474 0 #480
#368 4 #481
#475 0 #37
#37 1 #278 3 #332
#484 0 #280 6 #362
#369 4 #479
#486 0 #480
#483 0 #485 4 #487
#482 0 #488
#367 4 #489
#483 0 #40
#40 1 #293 3 #334
#492 0 #295 6 #363
#368 4 #487
#494 0 #488
#491 0 #493 4 #495
#490 0 #496
#496 0 #496
#497 0 #498
#44 0 #366 4 #499
#491 0 #43
#367 4 #495
#502 0 #496
#503 0 #498
#501 0 #366 4 #504
#500 0 #505
#505 0 #505
#506 0 #507
#507 0 #507
#508 0 #509
#509 0 #509
#510 0 #511
#511 0 #511
#512 0 #513
#513 0 #513
#514 0 #515
#515 0 #515
#516 0 #517
#517 0 #517
#518 0 #519
#519 0 #519
#520 0 #521
065224650712572143561175 7 #1
312 0 #73 6 #523
#79 5 342166
#524 1 #78 3 #525
055666722252105666722221055666722220566672222105566672222134343465716664341221105256565712211056666702222145566612211056666 722217117567205367475274322366616321211452050345666632221165666707
1212 0 #526 5 #527
3121666725341212105250055656716021211457166667221210705561663053674221210653105631656321055647 0 #528
16725252176722211056666722211056616564222110505666721721141653105634366671305325211050355667 0 #528
#529 0 #530
#530 0 #530
#531 0 #532
#532 0 #532
#533 0 #534
#534 0 #534
#535 0 #536
#536 0 #536
#537 0 #538
#538 0 #538
#539 0 #540
#540 0 #540
#541 0 #542
#542 0 #542
#543 0 #544
#544 0 #544
#545 0 #546
#546 0 #546
#547 0 #548
#548 0 #548
#549 0 #550
#550 0 #550
#551 0 #552
#552 0 #552
#553 0 #554
16725252176722211050566663221666722221052566667222210556667222210556165672222105665670363225672522211055214556663222114610556101 05676363252116105641630252567630212503556747
1705642470124 2 #70
614650721630345607 1 607
#61 4 #558
#559 1 #3
#557 0 #81 6 #560
#556 0 #561
#562 0 #7
#563 0 #10
#564 0 #13
#565 0 #16
#566 0 #19
#567 0 #22
#568 0 #25
#569 0 #28
#570 0 #31
#571 0 #34
#572 0 #37
#573 0 #40
#574 0 #43
#43 1 #254 3 #336
#576 0 #301 6 #364
#65 3 35
#69 3 #578
30363224564222256663222114556661221105566643222214556653121216145566507022253120750 61145666632224616663222114
321212
#580 1 #581
#579 4 #582
3121666352121207556663212116565660322217656742221105565672221105565722166650212114520556567122110556567250212117567636
#559 1 #78 3 #578
#557 0 #81 6 #585
342225211 41614565663222256664221210756566021272105565672527703271303164114571250345657014723035656713632221055653322145656632221143456561 121055666425341212105250
#587 1 #581
#584 0 #586 4 #588
#583 0 #589
#379 4 #590
#584 0 #561
#579 4 #588
#593 0 #589
#592 0 #397 4 #594
#591 0 #595
#378 4 #596
#592 0 #7
#379 4 #594
#599 0 #595
#598 0 #405 4 #600
#597 0 #601
#377 4 #602
#598 0 #10
#378 4 #600
#605 0 #601
#604 0 #413 4 #606
#603 0 #607
#376 4 #608
#604 0 #13
#377 4 #606
#611 0 #607
#610 0 #421 4 #612
#609 0 #613
#375 4 #614
#610 0 #16
#376 4 #612
#617 0 #613
#616 0 #429 4 #618
#615 0 #619
#374 4 #620
#616 0 #19
#375 4 #618
#623 0 #619
#622 0 #437 4 #624
#621 0 #625
#373 4 #626
#622 0 #22
#374 4 #624
#629 0 #625
#628 0 #445 4 #630
#627 0 #631
#372 4 #632
#628 0 #25
#373 4 #630
#635 0 #631
#634 0 #453 4 #636
#633 0 #637
#371 4 #638
#634 0 #28
#372 4 #636
#641 0 #637
#640 0 #461 4 #642
#639 0 #643
#370 4 #644
#640 0 #31
#371 4 #642
#647 0 #643
#646 0 #469 4 #648
#645 0 #649
#369 4 #650
#646 0 #34
#370 4 #648
#653 0 #649
#652 0 #477 4 #654
#651 0 #655
#368 4 #656
#652 0 #37
#369 4 #654
#659 0 #655
#658 0 #485 4 #660
#657 0 #661
#367 4 #662
#658 0 #40
#368 4 #660
#665 0 #661
#664 0 #493 4 #666
#663 0 #667
#575 0 #577 4 #668
#664 0 #43
#367 4 #666
31216663521212070556566032221765674222256663212117566663212117565221055657602121145766166722121050355074763053674321603207411416 305357053675
#672 0 #528
#673 0 #530
#674 0 #532
#675 0 #534
#676 0 #536
#677 0 #538
#678 0 #540
#679 0 #542
#680 0 #544
#681 0 #546
#682 0 #548
#683 0 #550
#684 0 #573
#540 0 #567
#686 0 #25
#680 0 #687
#688 0 #31
#565 0 #421 4 #608
055666722252105666722221055666722221343465716664341221105256565712211056666702222145566612276672222105566672222135056666072 21210556567221213505666522256632221165666363222276612135666131107567652753212117547502310564613031641355666721363674322212457214 3456666322221455666323561616325
1212 0 #526 5 #691
3422221055656422256632121175666632121175666727532221145656634221210561145656632221145656632221143456561121070556664 221235666425341212105250
02143560024 2 #70
#693 1 #694
#672 0 #692 4 #695
#593 0 #696
#379 4 #697
#698 0 #88
#598 0 #405 4 #699
#605 0 #700
#377 4 #701
#96 6 #523
#703 1 #3
#104 6 #704
#705 1 #6
#110 6 #706
#707 1 #9
#141 6 #708
#709 1 #12
#90 0 #140 6 #710
#69 3 #525
#82 3 #712
#127 3 #713
#132 3 #714
#711 1 #150 3 #715
#707 1 #130 3 #713
650521075 7 #1
#61 4 #718
#79 5 3203465071364
#719 1 #78 3 #720
656567
#721 4 #722
4161456565071602221145655212107055666722121056677121145666727532121747630543121074165310550257475367433616321211456365642 21213456566022216666722121052505561666072272321355656416321211455665321211461055656412225663121145566632121145566603212356667422 1212556567222113465656172225657
#724 4 #722
#723 5 #725
#717 5 #726
#725 5 #725
#728 5 #728
#727 5 #729
#702 0 #716 5 #730
#610 0 #421 4 #731
#729 5 #729
#724 4 6565
#725 5 #734
#728 5 #735
#729 5 #736
#733 5 #737
#690 0 #732 5 #738
3221174145561671475322270721457125055635632221414556660212522 1455666322221455666323561616325
34322212556667222210741461055656725 22276670361303271463213553566632222145566522211056666432222145566531212161455665070222531207070756666322211456666322214666632221 14566663222145616663222114
#741 1 #694
#740 4 #742
#52 0 #81 6 #704
#744 1 #101 3 #712
#721 4 6565
#743 0 #745 5 #746
#743 0 #85
#747 4 #748
#85 0 #103 6 #706
#750 1 #130 3 #713
#705 1 #101 3 #712
#752 5 #746
#749 0 #751 5 #753
#749 0 #88
#754 4 #755
#88 0 #131 6 #708
#757 1 #138 3 #714
#717 5 #753
#756 0 #758 5 #759
#756 0 #90
#760 4 #761
#709 1 #138 3 #714
#763 5 #759
#762 0 #716 5 #764
#740 4 #695
#766 0 #85
#747 4 #767
#768 0 #88
#754 4 #769
#770 0 #90
#760 4 #771
#772 0 #92
#765 4 #773
#153 6 #710
#775 1 #15
#92 0 #152 6 #776
#143 3 #715
#777 1 #162 3 #778
#775 1 #150 3 #715
#752 5 #723
#717 5 #781
#763 5 #782
#780 5 #783
#774 0 #779 5 #784
#677 0 #739 4 #785
#733 5 #733
#787 5 #738
#615 0 #786 5 #788
#762 0 #92
#765 4 #790
#780 5 #764
#791 0 #779 5 #792
#791 0 #94
#793 4 #794
#795 0 #170
#789 4 #796
#797 0 #192
#373 4 #798
#165 6 #776
#800 1 #18
#180 6 #801
#802 1 #21
#186 6 #803
#804 1 #24
#192 0 #199 6 #805
#155 3 #778
#167 3 #807
#190 3 #808
#806 1 #215 3 #809
#804 1 #198 3 #808
#802 1 #177 3 #807
#800 1 #162 3 #778
#813 5 #792
#812 5 #814
#811 5 #815
#799 0 #810 5 #816
#94 0 #164 6 #801
#818 1 #177 3 #807
#795 0 #819 5 #814
#820 4 #796
#170 0 #179 6 #803
#822 1 #198 3 #808
#821 0 #823 5 #815
#774 0 #94
#793 4 #825
#826 0 #170
#820 4 #827
#828 0 #192
#824 4 #829
#830 0 #195
#817 4 #831
#832 0 #220
#371 4 #833
#834 0 #223
#689 0 #469 4 #835
#645 0 #836
#369 4 #837
#205 6 #805
#839 1 #27
#235 6 #840
#841 1 #30
#241 6 #842
#843 1 #33
#269 6 #844
#845 1 #36
#225 0 #268 6 #846
#212 3 #809
#217 3 #848
#255 3 #849
#260 3 #850
#847 1 #278 3 #851
#843 1 #258 3 #849
#841 1 #232 3 #848
#839 1 #215 3 #809
#813 5 #784
#812 5 #856
#811 5 #857
#855 5 #858
#854 5 #859
#853 5 #860
#787 5 #787
#862 5 #862
#863 5 #863
#864 5 #864
#865 5 #865
#862 5 #788
#863 5 #867
#864 5 #868
#865 5 #869
#866 5 #870
#861 5 #871
#838 0 #852 5 #872
#821 0 #192
#824 4 #874
#875 0 #810 5 #816
#875 0 #195
#876 4 #877
#195 0 #216 6 #840
#879 1 #232 3 #848
#855 5 #816
#878 0 #880 5 #881
#878 0 #220
#882 4 #883
#220 0 #234 6 #842
#885 1 #258 3 #849
#854 5 #881
#884 0 #886 5 #887
#884 0 #223
#888 4 #889
#223 0 #259 6 #844
#891 1 #266 3 #850
#853 5 #887
#890 0 #892 5 #893
#876 4 #831
#895 0 #220
#882 4 #896
#897 0 #223
#888 4 #898
#899 0 #225
#894 4 #900
#901 0 #227
#873 4 #902
#281 6 #846
#904 1 #39
#227 0 #280 6 #905
#271 3 #851
#906 1 #293 3 #907
#904 1 #278 3 #851
#845 1 #266 3 #850
#910 5 #861
#909 5 #911
#903 0 #908 5 #912
#685 0 #493 4 #913
#866 5 #866
#915 5 #915
#916 5 #916
#917 5 #917
#671 0 #914 5 #918
#670 0 #577 4 #919
#915 5 #871
#916 5 #921
#917 5 #922
#918 5 #923
#669 0 #920 5 #924
#890 0 #225
#894 4 #926
#910 5 #893
#927 0 #852 5 #928
#927 0 #227
#929 4 #930
#909 5 #928
#931 0 #908 5 #932
332123566670275322211456566322211 45656632235663212176566021211456566321217656612121055656722121055656432121143434565225667222114565611210556667221210614565663222 1145656642212114346565616321212
311465071257432164607
#935 1 607
1347630147243
#65 3 #937
#935 1 #76 3 #937
#938 0 #939
#936 1 #78 3 #940
#934 0 #941
#740 4 #942
#936 1 #3
#69 3 #940
#945 0 #941
#944 1 #101 3 #946
#943 0 #947
#747 4 #948
#944 1 #6
#82 3 #946
#951 0 #947
#950 1 #130 3 #952
#949 0 #953
#754 4 #954
#950 1 #9
#127 3 #952
#957 0 #953
#956 1 #138 3 #958
#955 0 #959
#760 4 #960
#956 1 #12
#132 3 #958
#963 0 #959
#962 1 #150 3 #964
#961 0 #965
#765 4 #966
#962 1 #15
#143 3 #964
#969 0 #965
#968 1 #162 3 #970
#967 0 #971
#793 4 #972
#968 1 #18
#155 3 #970
#975 0 #971
#974 1 #177 3 #976
#973 0 #977
#820 4 #978
#974 1 #21
#167 3 #976
#981 0 #977
#980 1 #198 3 #982
#979 0 #983
#824 4 #984
#980 1 #24
#190 3 #982
#987 0 #983
#986 1 #215 3 #988
#985 0 #989
#876 4 #990
#986 1 #27
#212 3 #988
#993 0 #989
#992 1 #232 3 #994
#991 0 #995
#882 4 #996
#992 1 #30
#217 3 #994
#999 0 #995
#998 1 #258 3 #1000
#997 0 #1001
#888 4 #1002
#998 1 #33
#255 3 #1000
#1005 0 #1001
#1004 1 #266 3 #1006
#1003 0 #1007
#894 4 #1008
#1004 1 #36
#260 3 #1006
#1011 0 #1007
#1010 1 #278 3 #1012
#1009 0 #1013
#929 4 #1014
#1010 1 #39
#271 3 #1012
#1017 0 #1013
#1016 1 #293 3 #1018
#1015 0 #1019
#933 4 #1020
#1016 1 #42
#283 3 #1018
#1023 0 #1019
#1022 1 #342 3 #1024
#1021 0 #1025
#1025 0 #1025
#1026 0 #1027
#555 0 #925 4 #1028
#505 0 #1029
#507 0 #1030
#1022 1 #45
#45 1 #45
#1032 1 #1033
#288 0 #338
#344 1 #254 3 #300
#338 0 #301 6 #1036
#1036 6 #304
#1035 0 #1037 6 #1038
#306 3 #287
#1040 0 #343 6 #304
#306 3 #1024
#1042 0 #1025
#1041 3 #1043
#45 1 #342 3 #287
#1045 0 #343 6 #304
#1032 1 #1046 3 #1043
#1044 0 #1047
#1034 1 #1039 3 #1048
#1049 0 #1049
#1050 0 #1050
#1031 0 #1051
#511 0 #1052
#513 0 #1053
#515 0 #1054
#517 0 #1055
#1051 0 #1051
#1057 0 #1057
#1058 0 #1058
#1059 0 #1059
#1060 0 #1060
#1056 0 #1061
#1061 0 #1061
70121243614656507130563416021214357460113475360024506524614
3121270630527565 7 #1064 5 305341212076335766123316645002743507634725
312 0 #1065 6 #74
#1066 1 #3
212107565
3053412757021214357412706413476053146417541702564
#1068 7 #1064 5 #1069
#77 2 #1070 4 6753
#66 2 #1070 4 6753
#3 1 #1071 3 #1072
#1072 3 #80
#1067 1 #1073 3 #1074
#88 0 #1075 6 #111
#1076 1 #9
#129 0 #85
#1078 0 #1075 6 #121
#86 0 #1075 6 #121
#9 1 #1079 3 #1080
#1080 3 #108
#1077 1 #1081 3 #1082
#92 0 #1083 6 #158
#1084 1 #15
#149 0 #90
#1086 0 #1083 6 #154
#144 0 #1083 6 #154
#15 1 #1087 3 #1088
#1088 3 #151
#1085 1 #1089 3 #1090
#170 0 #1091 6 #181
#176 0 #94
#1093 0 #1091 6 #187
#1092 1 #1094 3 #178
#192 0 #1095 6 #200
#1096 1 #24
#1097 1 #27
#1098 1 #30
#1099 1 #33
#197 0 #170
#1101 0 #1095 6 #188
#171 0 #1095 6 #188
#24 1 #1102 3 #1103
#1103 3 #1103
#27 1 #1104 3 #1105
#1105 3 #1105
#30 1 #1106 3 #1107
#1107 3 #1107
#33 1 #1108 3 #1109
#1103 3 #184
#1105 3 #1111
#1107 3 #1112
#1109 3 #1113
#1100 1 #1110 3 #1114
#227 0 #1115 6 #289
#1116 1 #39
#1117 1 #42
#1092 1 #21
#1067 1 #6
607 1 60707213614724343614650707123664233076603354117256413521754 3 #49
#1068 7 707012124343614656507071305634341367132217070527530632450775642122347774234767161347521472463200545 5 #1069
#1121 2 #1122 4 6753
#1072 3 #1072
#1124 3 #1074
#1120 1 #1123 3 #1125
#88 0 #1126 6 #112
#92 0 #1127 6 #116
#95 0 #1128 6 #125
#168 0 #1091 6 #187
#1130 3 #178
#1119 1 #1129 3 #1131
#172 0 #1132 6 #188
#27 1 #1133 3 #1105
#1099 1 #1134 3 #1113
#226 0 #1135 6 #252
#272 0 #1115 6 #282
#1137 3 #1137
#1137 3 #279
#1138 3 #1139
#1118 1 #1136 3 #1140
#1035 0 #1141 6 #1038
#1040 0 #338
#277 0 #225
#1144 0 #1115 6 #282
#39 1 #1145 3 #1137
#42 1 #1146 3 #1138
#1118 1 #1147 3 #1140
#349 6 #304
#1143 0 #1148 6 #1149
312114656507147 1 60721213456131705656432771331307645311365710256575341611355 3 5034207121435664617132712503456703053030523
#938 0 #1151
#1072 3 #1152
#944 1 #1073 3 #1153
#952 0 #1154
#1080 3 #1155
#956 1 #1081 3 #1156
#964 0 #1157
#1088 3 #1158
#968 1 #1089 3 #1159
#976 0 #1160
#974 1 #1094 3 #1161
#982 0 #1162
#1103 3 #1163
#1105 3 #1164
#1107 3 #1165
#1109 3 #1166
#1004 1 #1110 3 #1167
#1012 0 #1168
#1137 3 #1169
#1138 3 #1170
#1022 1 #1147 3 #1171
#1043 0 #1172
#1150 3 #1173
#1034 1 #1142 3 #1174
#1049 0 #1175
#1050 0 #1176
#1051 0 #1177
#1058 0 #1178
#1059 0 #1179
#1060 0 #1180
#1061 0 #1181
#1063 0 #1182
#1062 0 #1183
#522 0 #1184
0 #1185', '\x00000004000000041dcd65000007a121');
INSERT INTO public."TourBody" VALUES ('ac58a842-0dcd-4fb9-a1d6-dff11f4f81f0', '021416365703614727213634275636141472716342107416305653414120506143567036123477631272436360050564143', NULL);
INSERT INTO public."TourBody" VALUES ('8a1764f6-98da-476c-99ce-991b748cc720', '3671632174161630553663221165667222105656361613053221145521346565
02212755653031212746566702221441617565632256721210556670257213052317424565632211456567411125521052525656725022117656507234212075 #1
56567411125521052525656725022117656507234212075
#3 #1
#2 6 #4
#4 6 #4
#5 6 #6
#6 6 #6
#7 6 #8
#8 6 #8
#9 6 #10
#10 6 #10
#12 6 #12
#13 6 #13
#11 6 #14
#14 6 #14
#16 6 #16
#15 6 #17
#17 6 #17
#18 6 #19
#19 6 #19
#21 6 #21
#22 6 #22
#23 6 #23
#24 6 #24
#20 6 #25
21457146531146566072325670214571244216175630116536612467543225211465650302211465616631212756661674221466421210506106313556677421
063464221134656
#3 36716321741616305536632211656672221056563616130532211455213465650302567221205566702352121075256363610231355667227505322117572457 #27 #28
0221275565303
#4 6 #29 5 #30
#6 6 #31
#8 6 #32
#10 6 #33
#12 6 #34
#13 6 #35
#14 6 #36
#16 6 #37
#17 6 #38
#19 6 #39
#21 6 #40
#22 6 #41
#23 6 #42
#24 6 #43
#25 6 #44
#26 6 #45
322117572457 #27 #28
#47 5 #30
#46 4 #48
#48 4 #48
#49 4 #50
#50 4 #50
#51 4 #52
#52 4 #52
#53 4 #54
#54 4 #54
#56 4 #56
#57 4 #57
#55 4 #58
#58 4 #58
#60 4 #60
#59 4 #61
#61 4 #61
#62 4 #63
#63 4 #63
#65 4 #65
#66 4 #66
#67 4 #67
#68 4 #68
#64 4 #69
02212755653031212746566702221441617565632256721210556670257213052317424565632211
302567221205566702352121075256363610231355667227505322117572457 #27 #28
#47 5 #71 2 #72
#72 5 #71 2 #72
#73 5 #71 2 #74
#74 5 #71 2 #74
#75 5 #71 2 #76
#76 5 #71 2 #76
#77 5 #71 2 #78
#78 5 #71 2 #78
#79 5 #71 2 #80
#80 5 #71 2 #80
#81 5 #71 2 #82
#82 5 #71 2 #82
#83 5 #71 2 #84
#84 5 #71 2 #84
#85 5 #71 2 #86
#86 5 #71 2 #86
#87 5 #71 2 #88
#88 5 #71 2 #88
#89 5 #71 2 #90
#90 5 #71 2 #90
#91 5 #71 2 #92
#92 5 #71 2 #92
#93 5 #71 2 #94
#94 5 #71 2 #94
#95 5 #71 2 #96
#96 5 #71 2 #96
#97 5 #71 2 #98
#98 5 #71 2 #98
#99 5 #71 2 #100
#84 5 #71 2 #80
#88 5 #71 2 #102
#90 5 #71 2 #103
#100 5 #71 2 #104
#101 5 #71 2 #105
#3 3671632174161630553663221165667222105656361613053221145521346565030256722120556670235212107525636361023135566722750
#4 6 #107
#6 6 #108
#8 6 #109
#10 6 #110
#12 6 #111
#13 6 #112
#14 6 #113
#16 6 #114
#17 6 #115
#19 6 #116
#21 6 #117
#22 6 #118
#23 6 #119
#24 6 #120
#25 6 #121
#26 6 #122
212746566702221441617565632256721210556670257213052317424565632211 2 #72
#124 5 #71 2 #74
#125 5 #71 2 #76
#126 5 #71 2 #78
#127 5 #71 2 #80
#128 5 #71 2 #82
#129 5 #71 2 #84
#130 5 #71 2 #86
#131 5 #71 2 #88
#132 5 #71 2 #90
#133 5 #71 2 #92
#134 5 #71 2 #94
#135 5 #71 2 #96
#136 5 #71 2 #98
#137 5 #71 2 #100
#138 5 #71 2 #105
#48 4 #106 5 #123 0 #139
#139 5 #123 0 #139
#50 4 #140 5 #123 0 #141
#141 5 #123 0 #141
#52 4 #142 5 #123 0 #143
#143 5 #123 0 #143
#54 4 #144 5 #123 0 #145
#145 5 #123 0 #145
#56 4 #146 5 #123 0 #147
#147 5 #123 0 #147
#57 4 #148 5 #123 0 #149
#149 5 #123 0 #149
#58 4 #150 5 #123 0 #151
#151 5 #123 0 #151
#60 4 #152 5 #123 0 #153
#153 5 #123 0 #153
#61 4 #154 5 #123 0 #155
#155 5 #123 0 #155
#63 4 #156 5 #123 0 #157
#157 5 #123 0 #157
#65 4 #158 5 #123 0 #159
#159 5 #123 0 #159
#66 4 #160 5 #123 0 #161
#161 5 #123 0 #161
#67 4 #162 5 #123 0 #163
#163 5 #123 0 #163
#68 4 #164 5 #123 0 #165
#165 5 #123 0 #165
#69 4 #166 5 #123 0 #167
#151 5 #123 0 #147
#155 5 #123 0 #169
#157 5 #123 0 #170
#167 5 #123 0 #171
#70 4 #168 5 #123 0 #172', NULL);
INSERT INTO public."TourBody" VALUES ('6517495c-0da6-4de0-9a3f-d501e4e4963e', '2461145603205064135206164164274207', '\x0040000000');
INSERT INTO public."TourBody" VALUES ('cc6ea62f-ef25-492a-8cf5-f05829d0052b', '410302471453145650132065460702422365763035707132175467212363357', NULL);
INSERT INTO public."TourBody" VALUES ('fdd17ef7-c64d-4160-9e34-2d93bd5e14bb', '00634210742461365716124521705642712', NULL);
INSERT INTO public."TourBody" VALUES ('0572cb1e-909b-4763-9739-65a773b880b8', '113006663507444421203466', NULL);
INSERT INTO public."TourBody" VALUES ('3c46aee0-3894-4866-8963-7c28c26a937b', '6361661335725', '\xe950cefe0e');
INSERT INTO public."TourBody" VALUES ('24b51cbf-3017-4c96-a4f4-1fb02fb39ae0', '16316361361', NULL);
INSERT INTO public."TourBody" VALUES ('be6ee298-46ed-4341-9c24-b0896bb3d621', '0361472', '\x1000');
INSERT INTO public."TourBody" VALUES ('1f65a90b-1160-4799-9795-bdbe0a66a767', '310653207541723503650721', NULL);
INSERT INTO public."TourBody" VALUES ('dfef0d50-7bfd-411c-aa57-f7b4d60bfabd', '07123476721345610143567032365701254', NULL);
INSERT INTO public."TourBody" VALUES ('1767d9de-c84e-41a6-8cd6-603cda55a4a8', '4163663021427414361456502570727432124656163212747660321065310', '\x0000000808000000');
INSERT INTO public."TourBody" VALUES ('75c79c3a-be6a-4232-9bf4-691e107b22ea', '07123476721345610143567032365701254', NULL);
INSERT INTO public."TourBody" VALUES ('6e7f0f1f-8849-4cb0-b3c0-c25ec704a1d1', '467124500542176422705634', NULL);
INSERT INTO public."TourBody" VALUES ('4fe13dea-845d-4813-8b30-c0f90b7906bb', '163121707565306343275277012147243467016442025417657032743270243', NULL);

INSERT INTO public."TourCount" VALUES ('1 5 5 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '1728', '864', '2027-01-03 00:35:23.722+05:30', '112', '304,0,56,0,304,0,56,0,56,0,56,0,64,0,56,0,56,0,56,0,304,0,56,0,304');
INSERT INTO public."TourCount" VALUES ('1 5 5 -fjtfRlZAfRP1cOuxnbgNdc8YPIubVKAaPugnshfdPs', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 4oAOKBw8oLHET4LIiac9AnXiULKddLknWsXz900yAE0', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 OJa6yVcQ41CVq01dmKPzgIcpJ1gO8NmrQpsz8KWjvlg', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 YG00LJqOzbFnjjy4ihRsPeFgRU-RlrFWtrG-v530QM0', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 bYo7GrSeQpKvpvOL1zF8I59RxB7BnbMASLTnSwWnpX4', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 fl5suuJHhON-60LSVz_z6WH02gNkybRDnUH6QTjdh7I', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 jkMnstZstlgw3OIzGeRD10ihE9lmfvmZF9w5hs20pqo', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 lqy_WDNx04sGXNnchheGGV6iWniHKh4in91G1eAdna4', '152', '152', '2027-01-03 00:35:23.749+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 UVHgipcK0AiGuwddZsg695koSmxZV9maGUyw0h0WLJI', '156', '78', '2027-01-03 00:35:23.769+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 8fxk5WXtoD16v2qmm6_3LnHCOc3MSN_xokrNbo8YA8s', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 D9QiIPGATM_zEXiKHdUELtPYynTW-7jpmzkStBrm0Co', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 F2ViUHbKdLOEjZ_PMI4NVq-F3glTcWNHXUWs7n3s1bE', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 T33w81p_-91h4sNXciaRzYFQcFbFrJ1VlW5ZQeKcV1w', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 U25AdKppk4bbiHSMtvwo-vitY1-230e-EniOQffhB4g', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 ks3ENw7YhJCbryP0rlzvTXEWGjYUZyGSUrCmoZsCxAs', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 uIQkBbCY9s0FweDi2wtvfpsvEIdBlIVaja5S_G5vYmA', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 wWpM1x-uGYJDorgFp7WGrsXggXbPLH3my8kr7wgaoIU', '0', '0', '2027-01-03 00:35:25.244+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 4 4 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '0', '0', '2027-01-03 00:35:25.344+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 5 yt0WKGNcj6Qgl-cR1xFiUQBntn-XhP4epweQ8M3MGpM', '64', '64', '2027-01-03 00:35:25.368+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 6 nx5HbPv_DZLtblw2_sKWozG8x4vn44pXOxbKVqdorkA', '6637920', '3318960', '2027-01-03 00:35:25.463+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 JfqByy_RwqKm9fUOVKj3GiCIx17ER5j2uXlUKFM1nnw', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 Q8nFCF12-OZevsI192br4br20_iXn-lmNylGCwAEC0s', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 STEaXv_guMuKpuJRQrQfp0Xy8PksAi0Ob9x6p8y45EQ', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 6 8 lj3Q68nNl-gLasXxJTDgspdafMeCN9wbpWALqIHHKHY', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 1tcIAfcHxetE0gIGQ995DnbJ-z_xcsJepEOHhCKyOeQ', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 YF1S5mYn5Kp9EmA9Yb5A9z4ooak21U4By27PpuvXjwg', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 kXTG5Qq1EYZrlxjCm1LAVXcU7ZfdHUZrqFIJDOtfxdQ', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 8 6 kew5dd0xrozHoRh7-5MdHhTIbufCaJ5Jf15C2nPa3rM', '3684348', '3684348', '2027-01-03 00:35:25.509+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 30 5 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4', '404815696699444707558531490381232', '202407848349722353779265745190616', '2027-01-03 00:35:25.662+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 5 30 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4', '404815696699444707558531490381232', '202407848349722353779265745190616', '2027-01-03 00:35:25.662+05:30', NULL, NULL);
INSERT INTO public."TourCount" VALUES ('1 12 12 JC0UT7RBsSTVJ0e8nbtg85ugIHQDeyBkjLUx6dnzVR4 0,1', '2152453777211211412', '1076226888605605706', '2027-01-03 00:35:25.727+05:30', NULL, NULL);

INSERT INTO public._prisma_migrations VALUES ('472b0e5d-80ab-4711-b9f4-7c65db7b490f', 'ecb56ad09b6fc9872c886a2cc86569ec123969dd3bb0bf97f363ba6a64e6921b', '2027-01-03 00:35:21.021572+05:30', '20261225000000_jobs_and_tours', NULL, NULL, '2027-01-03 00:35:21.005282+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('0d06c51f-b296-4038-8774-67a58ec1927c', '19dade14e809f0e6368500920a1c623d637401e701a22413745231cc4b2f1fb0', '2027-01-03 00:35:21.027302+05:30', '20261226000000_job_kinds', NULL, NULL, '2027-01-03 00:35:21.022271+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('145ff283-c5e2-4bb9-99be-9bd056b55598', 'dab50f1df17008ac3cc277e54b7cc09be943c63ecb09ef144a9ffc0f4de0e5a5', '2027-01-03 00:35:21.029457+05:30', '20261226010000_turns', NULL, NULL, '2027-01-03 00:35:21.028128+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('40b55502-2bf9-43fe-be84-2733f7ba77eb', '489da74fbd7d764bb628b7be8afd18581bfdd40a1b847d4ef2ded0826004e729', '2027-01-03 00:35:21.051303+05:30', '20261227000000_accounts_collections_stats', NULL, NULL, '2027-01-03 00:35:21.029732+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('c47930d2-b83c-4518-9e0b-e5f042bcdf52', 'd99a401b2ac20ec9e55a08025d81e847fd35cf10869eaa849149ee02e4c32a88', '2027-01-03 00:35:21.054531+05:30', '20261229120000_count_questions', NULL, NULL, '2027-01-03 00:35:21.052783+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('5c349f41-7f3d-4d38-a2be-5c62238da781', '88759cb1e218adfce096cadf154de03d1175253a9774e5c06860011af1d01fc7', '2027-01-03 00:35:21.05753+05:30', '20270102000000_small_grams', NULL, NULL, '2027-01-03 00:35:21.054794+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('20f7738f-aa26-4c75-87c7-b61bbc64d72b', '85d5b3b00be43a7db2f959308502f8fa2d64c1c941baa716752d345d75524256', '2027-01-03 00:35:21.059292+05:30', '20270102100000_revisions', NULL, NULL, '2027-01-03 00:35:21.058123+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('35d19c0c-7784-4f10-b258-568e05cfe42b', '9f6c40041779a7d3157b7077d4a36ac5b7ad8a24c940144a95c691fb5b927494', '2027-01-03 00:35:21.060996+05:30', '20270102120000_pieces', NULL, NULL, '2027-01-03 00:35:21.059591+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('c454c104-5333-4e6f-a399-ab0e12834b86', '0bdf539b899212a9a2de357251c2f1cba26ed919c168e5c10e23381f77f8568d', '2027-01-03 00:35:21.062309+05:30', '20270102130000_puzzles', NULL, NULL, '2027-01-03 00:35:21.061253+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('2c03f2c2-c9ba-4156-aafa-e03edaa40fb3', '43349c74386b9ae212c1dd9ceb10fd77181c6864b903c420d7b32dad86d4655a', '2027-01-03 00:35:21.070134+05:30', '20270102140000_accounts', NULL, NULL, '2027-01-03 00:35:21.062622+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('81a323b5-7770-42a1-a7e8-0b5402528515', 'cdebe4ccf709133505a363ecc71e9779c2ce82619ca76b3101e9062554eaea5a', '2027-01-03 00:35:21.071609+05:30', '20270102150000_spare_place', NULL, NULL, '2027-01-03 00:35:21.070465+05:30', 1);
INSERT INTO public._prisma_migrations VALUES ('a324f28b-9b1e-4232-b919-10d2a17dea96', '448b0336688a3281969059358d4453946dc091d5939228802de30532d6b90599', '2027-01-03 00:35:21.074289+05:30', '20270102160000_deletions', NULL, NULL, '2027-01-03 00:35:21.072002+05:30', 1);

SELECT pg_catalog.setval('public."Entry_serial_seq"', 9, true);

SELECT pg_catalog.setval('public."Job_serial_seq"', 58, true);

SELECT pg_catalog.setval('public."Tally_id_seq"', 5, true);

SELECT pg_catalog.setval('public."Tour_serial_seq"', 30, true);

ALTER TABLE ONLY public."Account"
    ADD CONSTRAINT "Account_pkey" PRIMARY KEY (name);

ALTER TABLE ONLY public."Collection"
    ADD CONSTRAINT "Collection_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."Deletion"
    ADD CONSTRAINT "Deletion_pkey" PRIMARY KEY (account);

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."Installation"
    ADD CONSTRAINT "Installation_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."JobBody"
    ADD CONSTRAINT "JobBody_pkey" PRIMARY KEY ("jobId");

ALTER TABLE ONLY public."Job"
    ADD CONSTRAINT "Job_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."KeyShelf"
    ADD CONSTRAINT "KeyShelf_pkey" PRIMARY KEY (name);

ALTER TABLE ONLY public."Key"
    ADD CONSTRAINT "Key_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public."Tally"
    ADD CONSTRAINT "Tally_pkey" PRIMARY KEY (account, id);

ALTER TABLE ONLY public."TourBody"
    ADD CONSTRAINT "TourBody_pkey" PRIMARY KEY ("tourId");

ALTER TABLE ONLY public."TourCount"
    ADD CONSTRAINT "TourCount_pkey" PRIMARY KEY (key);

ALTER TABLE ONLY public."Tour"
    ADD CONSTRAINT "Tour_pkey" PRIMARY KEY (id);

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);

CREATE UNIQUE INDEX "Collection_account_name_key" ON public."Collection" USING btree (account, name);

CREATE UNIQUE INDEX "Entry_collectionId_name_key" ON public."Entry" USING btree ("collectionId", name);

CREATE INDEX "Entry_grams_idx" ON public."Entry" USING gin (grams) WITH (fastupdate=off);

CREATE INDEX "Entry_tourId_serial_idx" ON public."Entry" USING btree ("tourId", serial);

CREATE UNIQUE INDEX "Job_account_idempotencyKey_key" ON public."Job" USING btree (account, "idempotencyKey");

CREATE INDEX "Job_account_serial_idx" ON public."Job" USING btree (account, serial);

CREATE INDEX "Job_finishedAt_idx" ON public."Job" USING btree ("finishedAt");

CREATE INDEX "Job_status_account_serial_idx" ON public."Job" USING btree (status, account, serial);

CREATE INDEX "Key_account_idx" ON public."Key" USING btree (account);

CREATE UNIQUE INDEX "Key_hash_key" ON public."Key" USING btree (hash);

CREATE INDEX "Tour_blocked" ON public."Tour" USING btree (account, serial) WHERE ("blockedCount" > 0);

CREATE INDEX "Tour_board" ON public."Tour" USING btree (account, "boardKey", serial);

CREATE INDEX "Tour_by_crossings" ON public."Tour" USING btree (account, "crossingsRank");

CREATE INDEX "Tour_by_length" ON public."Tour" USING btree (account, "lengthRank");

CREATE INDEX "Tour_by_serial" ON public."Tour" USING btree (account, serial, "lengthRank");

CREATE INDEX "Tour_by_turns" ON public."Tour" USING btree (account, "turnsRank");

CREATE INDEX "Tour_closed" ON public."Tour" USING btree (account, closed, serial);

CREATE INDEX "Tour_diagonal" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{DIAGONAL}'::text[]);

CREATE INDEX "Tour_end" ON public."Tour" USING btree (account, "endX", "endY", serial);

CREATE UNIQUE INDEX "Tour_fingerprint_account_key" ON public."Tour" USING btree (fingerprint, account);

CREATE INDEX "Tour_half_turn" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{HALF_TURN}'::text[]);

CREATE INDEX "Tour_height" ON public."Tour" USING btree (account, height, serial);

CREATE INDEX "Tour_magic" ON public."Tour" USING btree (account, magic, serial);

CREATE INDEX "Tour_mirror" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{MIRROR}'::text[]);

CREATE INDEX "Tour_piece" ON public."Tour" USING btree (account, piece, serial);

CREATE INDEX "Tour_plain" ON public."Tour" USING btree (account, serial) WHERE ("blockedCount" = 0);

CREATE INDEX "Tour_quarter_turn" ON public."Tour" USING btree (account, serial) WHERE (symmetries @> '{QUARTER_TURN}'::text[]);

CREATE INDEX "Tour_shape" ON public."Tour" USING btree (account, shape, serial);

CREATE INDEX "Tour_start" ON public."Tour" USING btree (account, "startX", "startY", serial);

CREATE INDEX "Tour_strategy" ON public."Tour" USING btree (account, strategy, serial);

CREATE INDEX "Tour_width" ON public."Tour" USING btree (account, width, serial, height);

CREATE INDEX "Tour_without_stats" ON public."Tour" USING btree (id) WHERE (shape IS NULL);

CREATE TRIGGER "Account_check" BEFORE INSERT ON public."Account" FOR EACH ROW EXECUTE FUNCTION public.check_account();

CREATE TRIGGER "Collection_delete_entries" BEFORE DELETE ON public."Collection" FOR EACH ROW EXECUTE FUNCTION public.delete_entries();

CREATE TRIGGER "Collection_tally_delete" AFTER DELETE ON public."Collection" REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Collection"();

CREATE TRIGGER "Collection_tally_insert" AFTER INSERT ON public."Collection" REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Collection"();

CREATE TRIGGER "Collection_tally_update" AFTER UPDATE ON public."Collection" REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Collection"();

CREATE TRIGGER "Entry_tally_delete" AFTER DELETE ON public."Entry" REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Entry"();

CREATE TRIGGER "Entry_tally_insert" AFTER INSERT ON public."Entry" REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Entry"();

CREATE TRIGGER "Entry_tally_update" AFTER UPDATE ON public."Entry" REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Entry"();

CREATE TRIGGER "Job_announce" BEFORE UPDATE ON public."Job" FOR EACH ROW WHEN (((old.status <> new.status) OR (old.progress IS DISTINCT FROM new.progress) OR (old.result IS DISTINCT FROM new.result))) EXECUTE FUNCTION public.announce_job();

CREATE TRIGGER "Job_tally_delete" AFTER DELETE ON public."Job" REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Job"();

CREATE TRIGGER "Job_tally_insert" AFTER INSERT ON public."Job" REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Job"();

CREATE TRIGGER "Key_delete" AFTER DELETE ON public."Key" REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.restock_shelves();

CREATE TRIGGER "Key_insert" AFTER INSERT ON public."Key" REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.restock_shelves();

CREATE TRIGGER "Key_other_change" AFTER UPDATE OR TRUNCATE ON public."Key" FOR EACH STATEMENT EXECUTE FUNCTION public.restock_shelves();

CREATE TRIGGER "Tally_check" BEFORE INSERT OR UPDATE ON public."Tally" FOR EACH ROW EXECUTE FUNCTION public.check_tally();

CREATE CONSTRAINT TRIGGER "Tally_open_account" AFTER INSERT ON public."Tally" DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.open_account();

CREATE TRIGGER "Tour_announce" AFTER INSERT OR DELETE ON public."Tour" FOR EACH ROW EXECUTE FUNCTION public.announce_tour();

CREATE TRIGGER "Tour_tally_delete" AFTER DELETE ON public."Tour" REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Tour"();

CREATE TRIGGER "Tour_tally_insert" AFTER INSERT ON public."Tour" REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public."tally_Tour"();

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_collectionId_fkey" FOREIGN KEY ("collectionId") REFERENCES public."Collection"(id) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_tourId_fkey" FOREIGN KEY ("tourId") REFERENCES public."Tour"(id) ON UPDATE CASCADE;

ALTER TABLE ONLY public."JobBody"
    ADD CONSTRAINT "JobBody_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES public."Job"(id) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public."Key"
    ADD CONSTRAINT "Key_account_fkey" FOREIGN KEY (account) REFERENCES public."Account"(name) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public."TourBody"
    ADD CONSTRAINT "TourBody_tourId_fkey" FOREIGN KEY ("tourId") REFERENCES public."Tour"(id) ON UPDATE CASCADE ON DELETE CASCADE;

