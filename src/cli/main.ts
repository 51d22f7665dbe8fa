#!/usr/bin/env node
import { Command } from "commander";
import { Refusal } from "../knight/refusal.js";

const program = new Command("knightroute").description("Fewest knight moves, and knight's tours.");

program
  .command("serve")
  .description("run the GraphQL API and its workers; settings come from the environment")
  .option("--no-workers", "run the API alone")
  .action(async ({ workers }) => (await import("./serve.js")).serve(workers ? "all" : "api"));

program
  .command("worker")
  .description("run workers alone, on the store that DATABASE_URL names")
  .action(async () => (await import("./serve.js")).serve("workers"));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(1);
}
