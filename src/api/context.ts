import type { Logger } from "pino";
import { Refusal } from "../core/messages.js";
import type { JobService } from "../jobs/service.js";
import type { AccountStore, OperatorParts, Store } from "../store/store.js";
import { LargeValues } from "./graphql/large-values.js";
import { type Access, type Caller, idOf } from "./guards/access.js";
import type { DownloadLinks } from "./http/download-links.js";
import type { DatabaseTurns } from "./work/database-turns.js";
import { DatabaseWork } from "./work/database-work.js";
import { ReplyWork, type WorkParts } from "./work/reply-work.js";
import type { Client } from "./work/threads.js";

export interface Services extends WorkParts {
  readonly store: Store;
  readonly databaseTurns: DatabaseTurns;
  readonly jobs: JobService;
  readonly access: Access;
  readonly links: DownloadLinks;
  readonly log: Logger;
}

/** What an operator can reach, which holds nobody's tours or notes. */
export interface OperatorStore extends Pick<Store, "keys">, OperatorParts {
  logChange(change: string, details: { account: string } & Record<string, unknown>): void;
}

/** An operator's `store`. Any use of it is refused, so no field has to remember to check. */
const NO_ACCOUNT = new Proxy({} as AccountStore, {
  get() {
    throw new Refusal(
      "FORBIDDEN",
      "An operator's key has no jobs, tours or collections, and reads nobody's: use an account's key, which `knightroute admin` or `createKey` makes.",
    );
  },
});

/** What the resolvers of one operation share, over HTTP or a WebSocket. */
export interface Context
  extends Omit<Services, "store" | "databaseTurns" | "threads" | "log">,
    Client {
  readonly caller: Caller;
  /** The whole store is out of a resolver's reach, so none can forget whose request it serves. */
  readonly store: AccountStore;
  /** The only way to the operator's part of the store. It refuses anyone else, naming `field`. */
  readonly asOperator: (field: string) => OperatorStore;
  /** Signs the cursors of `allTours` and `traceSearch`. */
  readonly cursorSecret: string;
  readonly database: DatabaseWork;
  readonly work: ReplyWork;
  readonly large: LargeValues;
  /** For the same client's next operation. Those of a batch share one `work`, and so its allowances. */
  readonly next: (work?: ReplyWork) => Context;
}

/** `signal` fires when the client stops waiting. It is made only for work that can be stopped. */
export function createContext(
  services: Services,
  caller: Caller,
  signal: () => AbortSignal,
  sharedWork?: ReplyWork,
): Context {
  const { store, jobs, access, links, limits, eventLoop } = services;
  const client: Client = { callerId: () => idOf(caller), signal };
  const work = sharedWork ?? new ReplyWork(services, client);
  const database = new DatabaseWork(services.databaseTurns, client, work.budget, caller.storedKey);
  return {
    jobs,
    access,
    links,
    limits,
    eventLoop,
    caller,
    callerId: client.callerId,
    signal,
    store: caller.account === null ? NO_ACCOUNT : store.of(caller.account, database),
    asOperator(field) {
      access.requireOperator(caller, `\`${field}\``);
      return {
        ...store.forOperator(database),
        keys: store.keys,
        logChange: (change, details) =>
          services.log.info({ by: caller.keyHolder, ...details }, change),
      };
    },
    cursorSecret: store.signingSecret,
    database,
    work,
    large: new LargeValues(work.budget, eventLoop),
    next: (shared) => createContext(services, caller, signal, shared),
  };
}

/** Each event of a subscription is a reply of its own. */
export function asNewReply<Event>(event: Event, _args: unknown, context: Context): Event {
  Object.assign(context, context.next());
  return event;
}
