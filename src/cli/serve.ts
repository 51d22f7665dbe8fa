import { readConfig } from "../config.js";
import { Refusal } from "../knight/refusal.js";

/** Runs the service until it is told to stop. */
export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  // graphql-js makes slow checks for developers unless this is set before it loads.
  process.env.NODE_ENV ??= "production";
  const { startApp } = await import("../app.js");
  const app = await startApp(config, { announce: console.log });

  const signalled = new Promise<undefined>((resolve) => {
    // The handlers stay: under npm one Ctrl-C arrives twice, and stopping has its own deadline.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve(undefined));
  });
  console.log(`Knightroute is ready at ${app.url}/graphql

Try:
  curl ${app.url}/graphql -H 'content-type: application/json' \\
    -d '{"query": "{ minMoves(from: [1, 1], to: [8, 8]) }"}'
`);

  const crash = await Promise.race([signalled, app.crashed]);
  await app.stop();
  if (crash) {
    const message = `The embedded database stopped (${crash.message}): start the server again to recover it.`;
    throw new Refusal("UNAVAILABLE", message);
  }
  console.log("Knightroute has stopped.");
  // A client that is still trying to reach a server that is away would keep the process alive.
  process.exit(0);
}
