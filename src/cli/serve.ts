import type { Role } from "../app.js";
import { readConfig } from "../config/config.js";

function banner(url: string, needsKey: boolean): string {
  const key = needsKey ? ` -H "authorization: Bearer $KEY"` : "";
  return `Knightroute is ready.

  The page   ${url}/
  GraphiQL   ${url}/graphiql
  The API    ${url}/graphql

Try:
  curl ${url}/graphql -H 'content-type: application/json'${key} \\
    -d '{"query": "{ minMoves(from: [1, 1], to: [8, 8]) }"}'
`;
}

/** Runs the service, or its share of it, until it is told to stop. */
export async function serve(role: Role): Promise<void> {
  const config = readConfig(process.env);
  // graphql-js makes slow checks for developers unless this is set before it loads.
  process.env.NODE_ENV ??= "production";
  const { startApp } = await import("../app.js");
  const app = await startApp(config, { role, announce: console.log });

  const signalled = new Promise<undefined>((resolve) => {
    // The handlers stay: under npm one Ctrl-C arrives twice, and stopping has its own deadline.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve(undefined));
  });
  await app.rehearsed;
  if (role !== "workers") console.log(banner(app.url as string, app.needsKey));
  else
    console.log(
      `Knightroute's workers are ready${app.url ? `, with metrics at ${app.url}/metrics` : "."}`,
    );

  const crash = await Promise.race([signalled, app.crashed]);
  await app.stop();
  if (crash) throw crash;
  console.log("Knightroute has stopped.");
  // A client that is still trying to reach a server that is away would keep the process alive.
  process.exit(0);
}
