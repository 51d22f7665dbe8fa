import type { RouteThreads } from "../jobs/route-threads.js";
import type { JobService } from "../jobs/service.js";
import type { Limits } from "../limits.js";
import type { Store } from "../store/store.js";
import type { Access, Caller } from "./guards/access.js";
import { ReplyBudget } from "./guards/reply-budget.js";

export interface Services {
  readonly store: Store;
  readonly jobs: JobService;
  readonly routes: RouteThreads;
  readonly access: Access;
  readonly limits: Limits;
}

/** What the resolvers of one operation share, over HTTP or a WebSocket. */
export interface Context extends Services {
  readonly caller: Caller;
  readonly budget: ReplyBudget;
}

export function createContext(services: Services, caller: Caller): Context {
  const { store, jobs, routes, access, limits } = services;
  return { store, jobs, routes, access, limits, caller, budget: new ReplyBudget(limits) };
}
