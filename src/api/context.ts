import type { RouteThreads } from "../jobs/route-threads.js";
import type { JobService } from "../jobs/service.js";
import type { Limits } from "../limits.js";
import type { Store } from "../store/store.js";
import { ReplyBudget } from "./reply-budget.js";

export interface Services {
  readonly store: Store;
  readonly jobs: JobService;
  readonly routes: RouteThreads;
  readonly limits: Limits;
}

/** What the resolvers of one operation share, over HTTP or a WebSocket. */
export interface Context extends Services {
  readonly budget: ReplyBudget;
}

export function createContext({ store, jobs, routes, limits }: Services): Context {
  return { store, jobs, routes, limits, budget: new ReplyBudget(limits) };
}
