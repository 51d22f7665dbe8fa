-- Every job and tour so far is the knight's. A constant default rewrites no row.
ALTER TABLE "Job" ADD COLUMN "piece" TEXT NOT NULL DEFAULT '1,2';
ALTER TABLE "Tour" ADD COLUMN "piece" TEXT NOT NULL DEFAULT '1,2';

CREATE INDEX "Tour_piece" ON "Tour"("account", "piece", "serial");
