// The commands `import` and `export`, on the store that the server's settings name.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ACCOUNT_NAME, MAIN_ACCOUNT } from "../config/accounts.js";
import { type Config, readConfig } from "../config/config.js";
import { badInput, quote, Refusal } from "../core/messages.js";
import { createLog } from "../runtime/log.js";
import { isOutage } from "../store/connection/outage.js";
import { withoutTimeLimits } from "../store/connection/session.js";
import { explainFailedStart } from "../store/connection/start-up.js";
import { openDatabase } from "../store/database.js";
import { openStore, type Store } from "../store/store.js";
import { describeTally, newTally, totalOf } from "../transfer/tally.js";
import { writeLines } from "../transfer/write-lines.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { STANDARD_STREAM } from "./input.js";
import { importLines } from "./transfer/import-lines.js";
import { type ImportChoices, trustsCounts } from "./transfer/import-rules.js";
import { readHeader, readLines } from "./transfer/read-lines.js";

const COUNTS_KEPT_APART =
  "The file's jobs keep their counts, but new jobs will work them out again. If you trust the file, import it again with --trust-counts.";

/** Hands the lines of an export to `write`, and says what they held. */
export async function exportFromStore(
  account: string | undefined,
  write: (lines: AsyncGenerator<string>) => Promise<unknown>,
): Promise<string> {
  const config = readConfig(process.env);
  // Opening a store that is not there would make an empty one, and export that.
  if (!config.databaseUrl && !existsSync(join(config.dataDir, "postgres"))) {
    throw badInput(
      `There is no store in ${resolve(config.dataDir)}: set DATA_DIR or DATABASE_URL as for the server, or ask a running server with --url.`,
    );
  }
  const tally = newTally();
  await withStore(config, async ({ transfer }) => {
    if (account !== undefined && !(await transfer.hasAccount(account))) {
      throw badInput(
        `The store has nothing of the account ${quote(account)}: use main, or a name from ACCOUNT_KEYS or \`knightroute admin accounts\`.`,
      );
    }
    await transfer.withSnapshot(account ?? null, async (batches) => {
      await write(writeLines(batches, { tally }));
    });
  }).catch((error) => {
    // Nothing else in an export is a conflict.
    if (error?.code !== "CONFLICT") throw error;
    throw new Refusal(
      "CONFLICT",
      `A Knightroute server is using ${resolve(config.dataDir)}: download an account from it with \`knightroute export --url\`, or stop it to export the whole store.`,
    );
  });
  return describeTally(tally);
}

export async function importStore(
  file = STANDARD_STREAM,
  choices: ImportChoices = {},
): Promise<ExitCode> {
  checkChoices(choices);
  if (file === STANDARD_STREAM && process.stdin.isTTY)
    throw badInput("There is nothing to import: name a file, or pipe an export in.");
  const config = readConfig(process.env);
  const lines = readLines(file);
  // Before the store is opened, so that a wrong file makes no store.
  const owner = readHeader((await lines.next()).value ?? undefined);
  const tallies = { added: newTally(), present: newTally() };
  const summary = (): string =>
    `Imported ${describeTally(tallies.added)}.${totalOf(tallies.present) > 0 ? ` The store already had ${describeTally(tallies.present)}.` : ""}`;
  try {
    await withStore(config, async (store) => {
      if (owner && !choices.as) await checkIsKnown(owner, config, store);
      const { transfer, fingerprintBase } = store;
      const options = { fingerprintBase, limits: config.limits, as: owner, ...choices };
      const intake = transfer.intake(trustsCounts(options, await transfer.isNew()));
      await importLines(lines, intake, options, tallies);
      if (intake.counts.hasKeptApart) console.error(COUNTS_KEPT_APART);
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Not through `reportError`, which would reword the line's fields as options.
    console.error(`${error.message}\nThe import stopped there, and can be run again. ${summary()}`);
    return error.code === "UNAVAILABLE" ? EXIT.failure : EXIT.badInput;
  }
  console.error(summary());
  return EXIT.success;
}

function checkChoices({ as, keys }: ImportChoices): void {
  if (as === undefined) return;
  if (!ACCOUNT_NAME.test(as))
    throw badInput(
      `--as is ${quote(as)}: use 1 to 64 letters, digits, dots, dashes or underscores.`,
    );
  if (keys) throw badInput("--as takes no keys or quotas: leave out --as, or --keys.");
}

/** Nobody would see the items, and their ids would then be taken for a second import. */
async function checkIsKnown(owner: string, config: Config, { transfer }: Store): Promise<void> {
  const isSet =
    owner === MAIN_ACCOUNT || config.accountKeys.some(({ account }) => account === owner);
  if (isSet || (await transfer.hasAccount(owner))) return;
  throw badInput(
    `This is the export of the account ${quote(owner)}, which this store does not have: add --as main for a server of your own, or --as ${owner} to keep the name.`,
  );
}

async function withStore(config: Config, work: (store: Store) => Promise<void>): Promise<void> {
  const log = createLog("error");
  const database = await openDatabase({ ...config, log, announce: console.error });
  // Checking one huge tour can take longer than a new connection may, so the first is kept open.
  const connection = { ...withoutTimeLimits(database.connection), idleTimeoutMillis: 0 };
  try {
    const store = await openStore(connection, config.limits, log);
    await work(store).finally(store.close);
  } catch (error) {
    throw isOutage(error) ? explainFailedStart(error, connection) : error;
  } finally {
    await database.close();
  }
}
