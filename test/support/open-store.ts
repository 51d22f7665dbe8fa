import pino from "pino";
import { readConfig } from "../../dist/config/config.js";
import { openDatabase } from "../../dist/store/database.js";
import { openStore } from "../../dist/store/store.js";
import { newStore } from "./server.js";

/** An empty store, opened in the test's own process. */
export async function openNewStore() {
  const config = readConfig(await newStore());
  const log = pino({ level: "silent" });
  const database = await openDatabase({ ...config, log, announce() {} });
  const store = await openStore(database.connection, config.limits, log);
  return { config, store, close: () => store.close().then(database.close) };
}
