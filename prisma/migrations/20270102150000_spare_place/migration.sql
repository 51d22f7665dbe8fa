-- How long a job has run in a spare place, only to be handed back for another caller.
ALTER TABLE "Job" ADD COLUMN "discardedSeconds" DOUBLE PRECISION NOT NULL DEFAULT 0;
