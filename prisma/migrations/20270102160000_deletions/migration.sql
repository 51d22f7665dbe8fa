CREATE TABLE "Deletion" (
    "account" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "isDone" BOOLEAN NOT NULL DEFAULT false,
    "touchedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT statement_timestamp()
);

CREATE FUNCTION "refuse_deleted"("owner" TEXT) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The account "%" is being deleted: wait until it is gone.', "owner"
    USING ERRCODE = 'KR001';
END
$$;

-- Whatever an account stores is tallied, so this one trigger keeps a deleted account from growing.
-- A writer that it lets by holds a lock on its tally or its account, which a deletion waits for.
CREATE FUNCTION "check_tally"() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER "Tally_check" BEFORE INSERT OR UPDATE ON "Tally" FOR EACH ROW
EXECUTE FUNCTION "check_tally"();

-- A key or a quota opens a new account under a deleted one's name, once nothing of that is left.
CREATE FUNCTION "check_account"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM "Deletion" WHERE "account" = NEW."name" AND "isDone";
    IF EXISTS (SELECT FROM "Deletion" WHERE "account" = NEW."name") THEN
        PERFORM "refuse_deleted"(NEW."name");
    END IF;
    RETURN NEW;
END
$$;

CREATE TRIGGER "Account_check" BEFORE INSERT ON "Account" FOR EACH ROW
EXECUTE FUNCTION "check_account"();

-- A deleted account has no subscribers, and may have very many tours.
CREATE OR REPLACE FUNCTION "announce_tour"() RETURNS trigger LANGUAGE plpgsql AS $$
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
