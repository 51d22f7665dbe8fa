// `export --url`: an account's own export, from a running server.
import { Refusal } from "../core/messages.js";
import { EXPORT_PATH, MEDIA_TYPE } from "../transfer/download.js";
import { request, type Server } from "./server-client.js";

const END_LINE = /\n\{"type":"end","items":(\d+)\}\n$/;
const LONGEST_END = 100;

/** The text as it arrives. It returns the number of items, and throws unless the export was whole. */
export async function* downloadExport(server: Server): AsyncGenerator<string, number> {
  const body = await request(server, EXPORT_PATH, MEDIA_TYPE);
  let tail = "";
  try {
    for await (const text of body) {
      tail = (tail + text).slice(-LONGEST_END);
      yield text;
    }
  } catch {
    // The last line decides, since a proxy can make a reply that broke off look complete.
  }
  const items = END_LINE.exec(tail)?.[1];
  if (items) return Number(items);
  throw new Refusal(
    "UNAVAILABLE",
    `The export from ${server.url} was cut off: check the server and the key, and run the command again.`,
  );
}
