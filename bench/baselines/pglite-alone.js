// Opens the database in the folder that is named, with nothing else, and says when it has answered.
import { PGlite } from "@electric-sql/pglite";

const database = await PGlite.create(process.argv[2]);
await database.query("SELECT 1");
console.log("ready");
await database.close();
