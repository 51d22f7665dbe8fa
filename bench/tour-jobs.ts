import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { launchServer } from "../test/support/process.js";
import type { JobRunner } from "./baselines/no-op-jobs.js";

const SUBMIT = "mutation ($seed: Int) { submitTourJob(input: {seed: $seed}) { id } }";
const COMPLETED = "subscription { jobCompleted { ... on TourJob { seed outcome } } }";

export interface TourJobRunner extends JobRunner {
  readonly url: string;
}

/** A real server, and a WebSocket client that submits 8×8 tours, each with a seed of its own. */
export async function startTourJobs(settings: object): Promise<TourJobRunner> {
  const server = await launchServer({
    LOG_LEVEL: "warn",
    MAX_MUTATIONS_PER_SECOND: "1000000",
    ...settings,
  });
  const url = `${server.url.replace("http", "ws")}/graphql`;
  const client = createClient({ url, webSocketImpl: WebSocket });
  const waiting = new Map<number, () => void>();
  const fail = (error: unknown): never => {
    server.child.kill();
    throw new Error(JSON.stringify(error));
  };
  client.subscribe<{ jobCompleted: { seed: number; outcome: string } }>(
    { query: COMPLETED },
    {
      next: ({ data }) =>
        data?.jobCompleted.outcome === "FOUND" && waiting.get(data.jobCompleted.seed)?.(),
      error: fail,
      complete: () => {},
    },
  );
  let seeds = 0;

  return {
    url: server.url,
    async runJob() {
      const seed = seeds++;
      await new Promise<void>((resolve) => {
        waiting.set(seed, resolve);
        client.subscribe(
          { query: SUBMIT, variables: { seed } },
          { next: ({ errors }) => errors && fail(errors), error: fail, complete: () => {} },
        );
      });
      waiting.delete(seed);
    },
    async stop() {
      await client.dispose();
      await server.stop();
    },
  };
}
