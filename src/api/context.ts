import type { JobService } from "../jobs/service.js";
import type { AccountStore, Store } from "../store/store.js";
import { LargeValues } from "./graphql/large-values.js";
import type { Access, Caller } from "./guards/access.js";
import { idOf } from "./guards/access.js";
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
}

/** What each operation of a batch, and each event of a subscription, has for itself. */
interface Operation {
  /** The whole store is out of a resolver's reach, so none can forget whose request it serves. */
  readonly store: AccountStore;
  readonly database: DatabaseWork;
  readonly work: ReplyWork;
  readonly large: LargeValues;
}

/** What the resolvers of one reply share, over HTTP or a WebSocket. */
export interface Context extends Omit<Services, "store" | "databaseTurns">, Client, Operation {
  /** Signs the cursors of `allTours`. */
  readonly cursorSecret: string;
  readonly caller: Caller;
  readonly newOperation: (work: ReplyWork) => Operation;
}

/** `signal` fires when the client stops waiting. It is made only for work that can be stopped. */
export function clientOf(caller: Caller, signal: () => AbortSignal): Client {
  return { callerId: () => idOf(caller), signal };
}

export function createContext(
  services: Services,
  caller: Caller,
  signal: () => AbortSignal,
): Context {
  const { store, jobs, access, links, limits, threads, eventLoop } = services;
  const client = clientOf(caller, signal);
  function newOperation(work: ReplyWork): Operation {
    const database = new DatabaseWork(services.databaseTurns, client, work.budget);
    const large = new LargeValues(work.budget, eventLoop);
    return { store: store.of(caller.account, database), database, work, large };
  }
  return {
    cursorSecret: store.signingSecret,
    jobs,
    access,
    links,
    limits,
    threads,
    eventLoop,
    caller,
    callerId: client.callerId,
    signal,
    newOperation,
    ...newOperation(new ReplyWork(services, client)),
  };
}

/** Each event of a subscription is a reply of its own. */
export function asNewReply<Event>(event: Event, _args: unknown, context: Context): Event {
  Object.assign(context, context.newOperation(new ReplyWork(context, context)));
  return event;
}

/** The operations of a batch are one reply: they share its allowances, and each has its own result. */
export function nextOperation(context: Context): Context {
  return { ...context, ...context.newOperation(context.work) };
}
