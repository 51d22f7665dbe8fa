import { type PGlite, protocol } from "@electric-sql/pglite";
import {
  asBuffer,
  buildMessage,
  encodeString,
  HEADER_BYTES,
  IDLE,
  Reply,
  Request,
  readString,
  skipString,
  splitMessages,
} from "./wire.js";

export const DEFAULT_SEARCH_PATH = "public";

/** For each request that runs SQL, the replies that show it ran to an end. */
const ENDINGS = new Map([
  [Request.query, [Reply.ready]],
  [Request.sync, [Reply.ready]],
  [Request.parse, [Reply.parseComplete, Reply.error]],
  [Request.bind, [Reply.bindComplete, Reply.error]],
  [Request.execute, [Reply.commandComplete, Reply.emptyQuery, Reply.portalSuspended, Reply.error]],
]);

/** PGlite's one session, driven synchronously, and the state that its replies reveal. */
export class SharedSession {
  /** The reply to a start-up message. PGlite takes only one, so every client gets this copy. */
  readonly greeting: Buffer;
  /** False from the first message of a statement or transaction until its end. */
  isIdle = true;
  /** After an error PostgreSQL ignores the rest of a pipeline, up to its Sync. */
  isSkipping = false;
  searchPath = DEFAULT_SEARCH_PATH;
  readonly #pglite: PGlite;

  constructor(pglite: PGlite) {
    this.#pglite = pglite;
    this.greeting = this.#exchange(protocol.serialize.startup({ user: "postgres" }));
  }

  /** Runs one protocol message and returns its replies. */
  send(message: Buffer): Buffer[] {
    const replies = splitMessages(this.#exchange(message));
    const endings = this.isSkipping ? undefined : ENDINGS.get(message[0]);
    this.isIdle = false;
    for (const reply of replies) this.#observe(reply);
    // PGlite swallows a trap in its WebAssembly, after which nothing it does can be trusted.
    if (endings && !replies.some((reply) => endings.includes(reply[0]))) {
      throw new Error("PostgreSQL stopped in the middle of a statement.");
    }
    return replies;
  }

  /** Runs SQL of the multiplexer's own, which must not fail. */
  run(sql: string): void {
    const replies = this.send(buildMessage(Request.query, encodeString(sql)));
    const error = replies.find((reply) => reply[0] === Reply.error);
    if (error) throw new Error(`${sql} failed: ${errorField(error, "M")}`);
  }

  useSearchPath(searchPath: string): void {
    if (searchPath === this.searchPath) return;
    // SET costs less than set_config, which would take the list as it is but has to be planned.
    this.run(`SET search_path = ${schemaLiterals(searchPath).join(", ") || "''"}`);
    this.searchPath = searchPath;
  }

  /** Undoes whatever is unfinished, be it a transaction or half a pipeline. */
  rollBack(): void {
    // A bare Sync would commit the half pipeline, so it only follows an error.
    if (this.isSkipping) this.send(buildMessage(Request.sync));
    if (!this.isIdle) this.run("ROLLBACK");
  }

  #observe(reply: Buffer): void {
    if (reply[0] === Reply.ready) {
      this.isIdle = reply[HEADER_BYTES] === IDLE;
      this.isSkipping = false;
    } else if (reply[0] === Reply.error) {
      if (errorField(reply, "V") !== "ERROR") {
        throw new Error(`PostgreSQL stopped: ${errorField(reply, "M")}`);
      }
      this.isSkipping = true;
    } else if (reply[0] === Reply.parameterStatus) {
      if (readString(reply, HEADER_BYTES) === "search_path") {
        this.searchPath = readString(reply, skipString(reply, HEADER_BYTES));
      }
    }
  }

  #exchange(message: Uint8Array): Buffer {
    const chunks: Uint8Array[] = [];
    // Without syncToFs the work is done before the call returns; a rejection ends the thread.
    // execProtocolRawSync would parse every reply and keep it for ever.
    void this.#pglite.execProtocolRawStream(message, {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    return chunks.length === 1 ? asBuffer(chunks[0]) : Buffer.concat(chunks);
  }
}

function schemaLiterals(searchPath: string): string[] {
  return [...searchPath.matchAll(/"((?:[^"]|"")*)"|[^\s,]+/g)].map(([bare, quoted]) => {
    const schema = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
    return `'${schema.replaceAll("'", "''")}'`;
  });
}

function errorField(error: Buffer, letter: string): string | undefined {
  const fields = error.toString("utf8", HEADER_BYTES).split("\0");
  return fields.find((field) => field.startsWith(letter))?.slice(1);
}
