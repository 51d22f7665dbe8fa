CREATE TYPE "JobStatus" AS ENUM ('QUEUED', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELLED');
CREATE TYPE "Outcome" AS ENUM ('FOUND', 'IMPOSSIBLE', 'UNDECIDED');
CREATE TYPE "Strategy" AS ENUM ('AUTO', 'WARNSDORFF', 'BACKTRACKING');
CREATE TYPE "JobKind" AS ENUM ('tour', 'count');
CREATE TYPE "Lane" AS ENUM ('quick', 'search', 'count');

CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "fingerprintBase" TEXT NOT NULL,
    "signingSecret" TEXT NOT NULL
);

CREATE TABLE "Tour" (
    "id" UUID NOT NULL PRIMARY KEY,
    "serial" BIGSERIAL NOT NULL,
    "lengthRank" DECIMAL(35, 0) NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "blockedCount" INTEGER NOT NULL,
    "length" BIGINT NOT NULL,
    "formulaSize" INTEGER NOT NULL,
    "startX" INTEGER NOT NULL,
    "startY" INTEGER NOT NULL,
    "endX" INTEGER NOT NULL,
    "endY" INTEGER NOT NULL,
    "closed" BOOLEAN NOT NULL,
    "strategy" "Strategy",
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT statement_timestamp()
);

CREATE UNIQUE INDEX "Tour_serial_key" ON "Tour" ("serial");
CREATE UNIQUE INDEX "Tour_lengthRank_key" ON "Tour" ("lengthRank");
CREATE UNIQUE INDEX "Tour_fingerprint_key" ON "Tour" ("fingerprint");
CREATE INDEX "Tour_width_height_serial_idx" ON "Tour" ("width", "height", "serial");

CREATE TABLE "TourBody" (
    "tourId" UUID NOT NULL PRIMARY KEY REFERENCES "Tour" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    "formula" TEXT NOT NULL,
    "blocked" BYTEA
);

CREATE TABLE "Job" (
    "id" UUID NOT NULL PRIMARY KEY,
    "serial" BIGSERIAL NOT NULL,
    "idempotencyKey" TEXT,
    "inputHash" TEXT,
    "kind" "JobKind" NOT NULL,
    "lane" "Lane" NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "blockedCount" INTEGER NOT NULL,
    "closed" BOOLEAN NOT NULL,
    "startX" INTEGER,
    "startY" INTEGER,
    "endX" INTEGER,
    "endY" INTEGER,
    "prefixLength" INTEGER NOT NULL,
    "strategy" "Strategy" NOT NULL,
    "seed" INTEGER NOT NULL,
    "timeLimitSeconds" DOUBLE PRECISION NOT NULL,
    "status" "JobStatus" NOT NULL DEFAULT 'QUEUED',
    "version" INTEGER NOT NULL DEFAULT 0,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "crashes" INTEGER NOT NULL DEFAULT 0,
    "leasedUntil" TIMESTAMPTZ(3),
    "progress" DOUBLE PRECISION,
    "outcome" "Outcome",
    "reason" TEXT,
    "tourId" UUID REFERENCES "Tour" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    "countKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT statement_timestamp(),
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3)
);

CREATE UNIQUE INDEX "Job_serial_key" ON "Job" ("serial");
CREATE UNIQUE INDEX "Job_idempotencyKey_key" ON "Job" ("idempotencyKey");
CREATE INDEX "Job_status_serial_idx" ON "Job" ("status", "serial");
CREATE INDEX "Job_finishedAt_idx" ON "Job" ("finishedAt");
CREATE INDEX "Job_tourId_idx" ON "Job" ("tourId");

CREATE TABLE "JobBody" (
    "jobId" UUID NOT NULL PRIMARY KEY REFERENCES "Job" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    "blocked" BYTEA,
    "prefix" TEXT
);

CREATE TABLE "TourCount" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "directed" TEXT NOT NULL,
    "undirected" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT statement_timestamp()
);

-- A trigger, so that no statement can change a job and forget to say so. The notification is
-- delivered only if the change commits.
CREATE FUNCTION "announce_job"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."version" := OLD."version" + 1;
    PERFORM pg_notify('knightroute_jobs', row_to_json(NEW)::text);
    RETURN NEW;
END
$$;

CREATE TRIGGER "Job_announce" BEFORE UPDATE ON "Job" FOR EACH ROW
WHEN (OLD."status" <> NEW."status" OR OLD."progress" IS DISTINCT FROM NEW."progress")
EXECUTE FUNCTION "announce_job"();
