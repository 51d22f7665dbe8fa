// What each of the operator's commands does. Each takes its options, and then its argument.
import { createInterface } from "node:readline";
import { MAX_PAGE_SIZE } from "../../config/limits.js";
import { badInput, counted, quote } from "../../core/messages.js";
import * as api from "../generated/operations.js";
import { print, printLine } from "../print.js";
import { askServer, readServer, request, type Server, wholeText } from "../server-client.js";
import { BYTES, readQuota, SECONDS } from "./amounts.js";
import { csv, jsonLines, keyTable, usageTable } from "./format.js";

interface Options {
  readonly url?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly label?: string;
  readonly storedBytes?: string;
  readonly solverSeconds?: string;
  readonly yes?: boolean;
}

const serverOf = ({ url }: Options): Promise<Server> => readServer(url, process.env, "operator");

/** Gives the operation's only field. It is null only with an error, which is thrown. */
async function ask<Reply extends object, Variables>(
  options: Options,
  operation: api.TypedDocumentString<Reply, Variables>,
  variables: NoInfer<Variables>,
): Promise<NonNullable<Reply[keyof Reply]>> {
  const server = await serverOf(options);
  return Object.values(await askServer<Reply>(server, `${operation}`, variables))[0];
}

function noAccount(name: string): Error {
  return badInput(`There is no account ${quote(name)}: \`knightroute admin accounts\` lists them.`);
}

async function findAccount(options: Options, name: string): Promise<api.AccountKeysFragment> {
  const [account] = (await ask(options, api.AccountDocument, { name })).nodes;
  if (!account) throw noAccount(name);
  return account;
}

export async function listAccounts(options: Options): Promise<void> {
  const accounts: api.AccountUsageFragment[] = [];
  let after: string | null = null;
  do {
    const variables: api.AccountsQueryVariables = { first: MAX_PAGE_SIZE, after };
    const { nodes, pageInfo } = await ask(options, api.AccountsDocument, variables);
    accounts.push(...nodes);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
  const format = options.json ? jsonLines : options.csv ? csv : usageTable;
  await print([format(accounts)]);
}

export async function showAccount(options: Options, name: string): Promise<void> {
  const account = await findAccount(options, name);
  await print(
    options.json ? [jsonLines([account])] : [usageTable([account]), "\n", keyTable(account)],
  );
}

export async function createKey(options: Options, account: string): Promise<void> {
  const { label } = options;
  const { key, secret } = await ask(options, api.CreateKeyDocument, { account, label });
  // First, so that a key whose secret cannot be written can still be revoked.
  console.error(`Made the key ${key.id} for ${account}. Its secret is shown only this once.`);
  await printLine(secret);
}

export async function revokeKey(options: Options, id: string): Promise<void> {
  // The message leaves the id out, as someone may have given the secret instead.
  if (!(await ask(options, api.RevokeKeyDocument, { id })))
    throw badInput("No key has that id: `knightroute admin show ACCOUNT` lists an account's keys.");
  await printLine(`Revoked the key ${id}.`);
}

export async function setQuota(options: Options, account: string): Promise<void> {
  const storedBytes = readQuota(options.storedBytes, BYTES);
  const solverSecondsPerDay = readQuota(options.solverSeconds, SECONDS);
  if (storedBytes === undefined && solverSecondsPerDay === undefined)
    throw badInput("There is no quota to set: give --stored-bytes, --solver-seconds or both.");
  const variables = { account, storedBytes, solverSecondsPerDay };
  await print([usageTable([await ask(options, api.SetQuotaDocument, variables)])]);
}

export async function cancelJobs(options: Options, account: string): Promise<void> {
  const count = await ask(options, api.CancelJobsDocument, { account });
  // A misspelt name must not pass for an idle account.
  if (count === 0) await findAccount(options, account);
  await printLine(`Cancelled ${counted(count, "job")} of ${account}.`);
}

export async function deleteAccount(options: Options, account: string): Promise<void> {
  if (!options.yes) await confirmDeletion(options, account);
  if (!(await ask(options, api.DeleteAccountDocument, { account }))) throw noAccount(account);
  await printLine(`Deleted the account ${account}.`);
}

async function confirmDeletion(options: Options, name: string): Promise<void> {
  if (!process.stdin.isTTY)
    throw badInput(`Deleting ${quote(name)} cannot be undone: add --yes, or use a terminal.`);
  const usage = usageTable([await findAccount(options, name)]);
  const { url } = await serverOf(options);
  process.stderr.write(
    `${usage}\nThis deletes its keys and all it has stored on ${url}, for good.\nType the account's name to confirm: `,
  );
  const lines = createInterface({ input: process.stdin });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (value?.trim() !== name) throw badInput(`That is not ${quote(name)}, so nothing was deleted.`);
}

export async function printMetrics(options: Options): Promise<void> {
  const server = await serverOf(options);
  const response = await request(server, "/metrics", "text/plain");
  await print([await wholeText(server, response)]);
}
