import { HEADER_BYTES, Reply, Request, readString, skipString } from "./wire.js";

const COMMENT = /--.*|\/\*[\s\S]*?\*\//g;
const LISTEN_OR_UNLISTEN = /(?:^|;)\s*(un)?listen\b\s*(?:"((?:[^"]|"")+)"|([^\s;]+))/gi;

/**
 * The channels that one client listens on. The session listens on everyone's, so they are read
 * from the client's own LISTEN and UNLISTEN statements, once PostgreSQL has accepted them.
 */
export class Channels {
  readonly names = new Set<string>();
  #uncommitted: { channel: string; listens: boolean }[] = [];
  /** The latest Query or Parse, until it turns out to matter or its transaction ends. */
  #statement: Buffer | undefined;

  observe(message: Buffer, replies: Buffer[]): void {
    if (message[0] === Request.query || message[0] === Request.parse) this.#statement = message;
    for (const reply of replies) {
      const tag = reply[0] === Reply.commandComplete ? readString(reply, HEADER_BYTES) : undefined;
      if (tag === "LISTEN" || tag === "UNLISTEN") this.#readChanges();
      else if (tag === "ROLLBACK" || reply[0] === Reply.error) this.#uncommitted = [];
    }
  }

  /** Call when the client's transaction has ended. Returns whether it changed any channel. */
  commit(): boolean {
    const changes = this.#uncommitted.splice(0);
    for (const { channel, listens } of changes) {
      if (listens) this.names.add(channel);
      else if (channel === "*") this.names.clear();
      else this.names.delete(channel);
    }
    this.#statement = undefined;
    return changes.length > 0;
  }

  #readChanges(): void {
    const message = this.#statement;
    if (!message) return;
    this.#statement = undefined;
    const start = message[0] === Request.parse ? skipString(message, HEADER_BYTES) : HEADER_BYTES;
    const sql = readString(message, start).replace(COMMENT, " ");
    for (const [, un, quoted, bare] of sql.matchAll(LISTEN_OR_UNLISTEN)) {
      const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
      this.#uncommitted.push({ channel, listens: un === undefined });
    }
  }
}

/** The channel of a NotificationResponse, which follows the sender's 32-bit process id. */
export function notifiedChannel(notification: Buffer): string {
  return readString(notification, HEADER_BYTES + 4);
}
