// The commands `export` and `import`. They open the store that the server's settings name.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Config, readConfig } from "../config/config.js";
import { badInput, quote, Refusal } from "../core/messages.js";
import { createLog } from "../runtime/log.js";
import { isOutage } from "../store/connection/outage.js";
import { withoutTimeLimits } from "../store/connection/session.js";
import { explainFailedStart } from "../store/connection/start-up.js";
import { openDatabase } from "../store/database.js";
import { openStore, type Store } from "../store/store.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { STANDARD_STREAM } from "./input.js";
import { print } from "./print.js";
import { checkWritable, save } from "./save.js";
import { importLines } from "./transfer/import-lines.js";
import { checkHeader, readLines } from "./transfer/read-lines.js";
import { describeTally, newTally, totalOf } from "./transfer/tally.js";
import { writeLines } from "./transfer/write-lines.js";

/** An export holds private notes. */
const OWNER_ONLY = 0o600;

export interface ExportOptions {
  readonly account?: string;
  readonly output?: string;
}

export async function exportStore({
  account,
  output = STANDARD_STREAM,
}: ExportOptions): Promise<ExitCode> {
  const config = readConfig(process.env);
  if (output !== STANDARD_STREAM) checkWritable(output);
  // Opening a store that is not there would make an empty one, and export that.
  if (!config.databaseUrl && !existsSync(join(config.dataDir, "postgres"))) {
    throw badInput(
      `There is no store in ${resolve(config.dataDir)}: set DATA_DIR or DATABASE_URL as for the server.`,
    );
  }
  const tally = newTally();
  let isWhole = false;
  await withStore(config, async (store) => {
    if (account !== undefined && !(await store.transfer.hasAccount(account))) {
      throw badInput(
        `The store has nothing of the account ${quote(account)}: use main, or a name from ACCOUNT_KEYS.`,
      );
    }
    await store.transfer.withSnapshot((snapshot) => {
      async function* lines(): AsyncGenerator<string> {
        yield* writeLines(snapshot, account ?? null, tally);
        isWhole = true;
      }
      return output === STANDARD_STREAM ? print(lines()) : save(output, lines(), OWNER_ONLY);
    });
  });
  if (!isWhole)
    throw new Refusal("UNAVAILABLE", "The export is not whole: its reader stopped reading.");
  console.error(`Exported ${describeTally(tally)}.`);
  return EXIT.success;
}

export async function importStore(file = STANDARD_STREAM): Promise<ExitCode> {
  if (file === STANDARD_STREAM && process.stdin.isTTY)
    throw badInput("There is nothing to import: name a file, or pipe an export in.");
  const config = readConfig(process.env);
  const lines = readLines(file);
  // Before the store is opened, so that a wrong file makes no store.
  checkHeader((await lines.next()).value ?? undefined);
  const tallies = { added: newTally(), present: newTally() };
  const summary = (): string =>
    `Imported ${describeTally(tallies.added)}.${totalOf(tallies.present) > 0 ? ` The store already had ${describeTally(tallies.present)}.` : ""}`;
  try {
    await withStore(config, ({ transfer, fingerprintBase }) =>
      importLines(lines, transfer.intake(), { fingerprintBase, limits: config.limits }, tallies),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Not through `reportError`, which would reword the line's fields as options.
    console.error(`${error.message}\nThe import stopped there, and can be run again. ${summary()}`);
    return error.code === "UNAVAILABLE" ? EXIT.failure : EXIT.badInput;
  }
  console.error(summary());
  return EXIT.success;
}

async function withStore(config: Config, work: (store: Store) => Promise<void>): Promise<void> {
  const log = createLog("error");
  const database = await openDatabase({ ...config, log, announce: console.error });
  const connection = withoutTimeLimits(database.connection);
  try {
    const store = await openStore(connection, config.limits, log);
    await work(store).finally(store.close);
  } catch (error) {
    throw isOutage(error) ? explainFailedStart(error, connection) : error;
  } finally {
    await database.close();
  }
}
