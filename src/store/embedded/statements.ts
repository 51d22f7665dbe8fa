import type { SharedSession } from "./shared-session.js";
import {
  buildMessage,
  encodeString,
  HEADER_BYTES,
  Reply,
  Request,
  readString,
  STATEMENT_TARGET,
  skipString,
} from "./wire.js";

interface SharedStatement {
  readonly key: string;
  /** Its name in the session, as it goes on the wire. */
  readonly name: Buffer;
  users: number;
}

/** One client's names for the statements it has prepared. */
export type StatementNames = Map<string, SharedStatement>;

/**
 * Gives each client its own names for prepared statements. Clients that prepare the same text
 * share one statement in the session, and so one plan, until the last of them lets go.
 */
export class SharedStatements {
  readonly #session: SharedSession;
  readonly #byKey = new Map<string, SharedStatement>();
  #namesIssued = 0;

  constructor(session: SharedSession) {
    this.#session = session;
  }

  /** Runs a client's message, with the session's name in place of the client's. */
  send(message: Buffer, names: StatementNames): Buffer[] {
    const nameStart = findStatementName(message);
    if (nameStart === undefined || message[nameStart] === 0 || this.#session.isSkipping) {
      return this.#session.send(message);
    }
    const name = readString(message, nameStart);
    if (message[0] === Request.parse) return this.#prepare(message, name, names);
    const statement = names.get(name);
    if (!statement) return this.#session.send(message);
    if (message[0] !== Request.close) {
      return this.#session.send(rename(message, nameStart, statement.name));
    }
    this.#release(name, names);
    return [buildMessage(Reply.closeComplete)];
  }

  releaseAll(names: StatementNames): void {
    for (const name of names.keys()) this.#release(name, names);
  }

  #prepare(parse: Buffer, name: string, names: StatementNames): Buffer[] {
    this.#release(name, names);
    const textAndTypes = parse.toString("latin1", skipString(parse, HEADER_BYTES));
    const key = `${this.#session.searchPath}\0${textAndTypes}`;
    let statement = this.#byKey.get(key);
    let replies = [buildMessage(Reply.parseComplete)];
    if (!statement) {
      statement = { key, name: encodeString(`shared:${this.#namesIssued++}`), users: 0 };
      replies = this.#session.send(rename(parse, HEADER_BYTES, statement.name));
      if (this.#session.isSkipping) return replies;
      this.#byKey.set(key, statement);
    }
    statement.users++;
    names.set(name, statement);
    return replies;
  }

  #release(name: string, names: StatementNames): void {
    const statement = names.get(name);
    names.delete(name);
    if (!statement || --statement.users > 0) return;
    this.#byKey.delete(statement.key);
    this.#session.send(buildMessage(Request.close, Buffer.of(STATEMENT_TARGET), statement.name));
  }
}

function findStatementName(message: Buffer): number | undefined {
  switch (message[0]) {
    case Request.parse:
      return HEADER_BYTES;
    case Request.bind:
      return skipString(message, HEADER_BYTES);
    case Request.describe:
    case Request.close:
      return message[HEADER_BYTES] === STATEMENT_TARGET ? HEADER_BYTES + 1 : undefined;
    default:
      return undefined;
  }
}

function rename(message: Buffer, nameStart: number, name: Buffer): Buffer {
  const before = message.subarray(HEADER_BYTES, nameStart);
  return buildMessage(message[0], before, name, message.subarray(skipString(message, nameStart)));
}
