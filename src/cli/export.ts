// The command `export`, from a running server or from a store.
import { counted, Refusal } from "../core/messages.js";
import { downloadExport } from "./download-export.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { STANDARD_STREAM } from "./input.js";
import { print } from "./print.js";
import { checkWritable, save } from "./save.js";
import { readServer } from "./server-client.js";

/** An export holds private notes. */
const OWNER_ONLY = 0o600;

export interface ExportOptions {
  readonly account?: string;
  readonly output?: string;
  /** True for the server that the environment names. */
  readonly url?: string | true;
}

export async function exportStore(options: ExportOptions): Promise<ExitCode> {
  const { account, url, output = STANDARD_STREAM } = options;
  if (output !== STANDARD_STREAM) checkWritable(output);
  const what = await (url === undefined ? fromStore(account, output) : fromServer(url, output));
  console.error(`Exported ${what}.`);
  return EXIT.success;
}

async function fromServer(url: string | true, output: string): Promise<string> {
  const server = await readServer(url === true ? undefined : url, process.env);
  return counted(await writeWhole(output, downloadExport(server)), "item");
}

async function fromStore(account: string | undefined, output: string): Promise<string> {
  // The store's code takes longer to load than a small export takes to download.
  const { exportFromStore } = await import("./move-store.js");
  return exportFromStore(account, (lines) => writeWhole(output, lines));
}

/** Gives what `lines` returns. */
async function writeWhole<Result>(
  output: string,
  lines: AsyncGenerator<string, Result>,
): Promise<Result> {
  let end: { result: Result } | undefined;
  async function* watched(): AsyncGenerator<string> {
    end = { result: yield* lines };
  }
  await (output === STANDARD_STREAM ? print(watched()) : save(output, watched(), OWNER_ONLY));
  if (end) return end.result;
  throw new Refusal("UNAVAILABLE", "The export is not whole: its reader stopped reading.");
}
