import type { ReplyThreads } from "../jobs/reply-threads.js";
import type { JobService } from "../jobs/service.js";
import type { Limits } from "../limits.js";
import type { Store } from "../store/store.js";
import type { DownloadLinks } from "./downloads/links.js";
import type { Access, Caller } from "./guards/access.js";
import { ReplyBudget } from "./guards/reply-budget.js";
import { hangUpOf } from "./hang-up.js";

export interface Services {
  readonly store: Store;
  readonly jobs: JobService;
  readonly threads: ReplyThreads;
  readonly access: Access;
  readonly links: DownloadLinks;
  readonly limits: Limits;
}

/** What the resolvers of one operation share, over HTTP or a WebSocket. */
export interface Context extends Services {
  readonly caller: Caller;
  /** Fires when the client hangs up. It is made only for work that can be stopped. */
  readonly hangUp: () => AbortSignal;
  readonly budget: ReplyBudget;
}

export function createContext(services: Services, caller: Caller): Context {
  const { store, jobs, threads, access, links, limits } = services;
  const hangUp = (): AbortSignal => hangUpOf(caller.request.socket);
  return {
    hangUp,
    store,
    jobs,
    threads,
    access,
    links,
    limits,
    caller,
    budget: new ReplyBudget(limits),
  };
}
