/**
 * Shares PGlite's one session among many pg clients. A client owns the session from its first
 * message until PostgreSQL is idle again, that is for one statement or one transaction, and the
 * rest wait in order of arrival. Transactions therefore never overlap. What a client expects to
 * keep between turns (search path, prepared statements, channels) is kept here.
 */
import type { MessagePort } from "node:worker_threads";
import { Channels, notifiedChannel } from "./channels.js";
import { DEFAULT_SEARCH_PATH, type SharedSession } from "./shared-session.js";
import { SharedStatements, type StatementNames } from "./statements.js";
import {
  asBuffer,
  buildMessage,
  postBytes,
  Reply,
  Request,
  requestedSearchPath,
  splitMessages,
} from "./wire.js";

interface Client {
  readonly port: MessagePort;
  readonly inbox: Buffer[];
  readonly statements: StatementNames;
  readonly channels: Channels;
  searchPath: string;
  hasLeft: boolean;
}

export class Multiplexer {
  readonly #session: SharedSession;
  readonly #statements: SharedStatements;
  readonly #clients = new Set<Client>();
  /** Clients with something to do, in order of arrival. */
  readonly #waiting = new Set<Client>();
  #owner: Client | undefined;

  constructor(session: SharedSession) {
    this.#session = session;
    this.#statements = new SharedStatements(session);
  }

  accept(port: MessagePort): void {
    port.once("message", (startup: Uint8Array) => {
      const client: Client = {
        port,
        inbox: [],
        statements: new Map(),
        channels: new Channels(),
        searchPath: requestedSearchPath(asBuffer(startup)) ?? DEFAULT_SEARCH_PATH,
        hasLeft: false,
      };
      this.#clients.add(client);
      port.on("message", (bytes: Uint8Array) => {
        for (const message of splitMessages(asBuffer(bytes))) {
          if (message[0] !== Request.terminate) client.inbox.push(message);
        }
        if (client.inbox.length > 0) this.#enqueue(client);
      });
      port.once("close", () => {
        client.hasLeft = true;
        this.#enqueue(client);
      });
      postBytes(port, [this.#session.greeting]);
    });
  }

  #enqueue(arrival: Client): void {
    this.#waiting.add(arrival);
    for (;;) {
      const client = this.#owner ?? this.#waiting.values().next().value;
      if (!client || !this.#waiting.delete(client)) return;
      if (client.hasLeft) this.#remove(client);
      else this.#serve(client);
    }
  }

  /** Runs what the client has sent, stopping early if its statement or transaction ends. */
  #serve(client: Client): void {
    if (!this.#owner) this.#session.useSearchPath(client.searchPath);
    this.#owner = client;
    const outbox: Buffer[] = [];
    const notifications: Buffer[] = [];
    while (this.#owner && client.inbox.length > 0) {
      const message = client.inbox.shift() as Buffer;
      const replies = this.#statements.send(message, client.statements);
      client.channels.observe(message, replies);
      for (const reply of replies) {
        (reply[0] === Reply.notification ? notifications : outbox).push(reply);
      }
      if (replies.at(-1)?.[0] === Reply.ready && this.#session.isIdle) this.#owner = undefined;
    }
    if (outbox.length > 0) postBytes(client.port, outbox);
    if (!this.#owner) {
      client.searchPath = this.#session.searchPath;
      if (client.channels.commit()) this.#listenForEveryone();
    }
    if (notifications.length > 0) this.#deliver(notifications);
    if (client.inbox.length > 0) this.#waiting.add(client);
  }

  #deliver(notifications: Buffer[]): void {
    for (const { port, channels } of this.#clients) {
      if (channels.names.size === 0) continue;
      const wanted = notifications.filter((each) => channels.names.has(notifiedChannel(each)));
      if (wanted.length > 0) postBytes(port, wanted);
    }
  }

  #remove(client: Client): void {
    this.#clients.delete(client);
    this.#owner = undefined;
    this.#session.rollBack();
    this.#statements.releaseAll(client.statements);
    this.#session.send(buildMessage(Request.sync));
    if (client.channels.names.size > 0) this.#listenForEveryone();
  }

  #listenForEveryone(): void {
    const names = new Set([...this.#clients].flatMap(({ channels }) => [...channels.names]));
    const commands = [...names].map((name) => `LISTEN "${name.replaceAll('"', '""')}"`);
    this.#session.run(["UNLISTEN *", ...commands].join(";"));
  }
}
