import { serverDatabase } from "./connection/server.js";
import type { Database, DatabaseOptions } from "./connection/types.js";

/** The server at `databaseUrl` or, without one, the embedded database, which this starts. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  if (options.databaseUrl !== undefined) return serverDatabase(options.databaseUrl);
  const { openEmbeddedDatabase } = await import("./embedded/open.js");
  return openEmbeddedDatabase(options);
}
