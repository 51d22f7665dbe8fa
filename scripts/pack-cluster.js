// Makes the files of an empty embedded database, and packs them into the file that is named.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { packCluster } from "../dist/store/embedded/empty-cluster.js";

const [archive] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "knightroute-cluster-"));
try {
  await (await PGlite.create(scratch)).close();
  mkdirSync(dirname(archive), { recursive: true });
  writeFileSync(archive, packCluster(scratch));
} finally {
  rmSync(scratch, { recursive: true });
}
