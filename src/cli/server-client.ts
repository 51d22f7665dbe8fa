// Calls a running server, and says what to do about each way in which that fails.
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { badInput, quote, Refusal, type RefusalCode } from "../core/messages.js";
import { send, textOf } from "./send.js";

export interface Server {
  /** Has no slash at its end. */
  readonly url: string;
  readonly key: string | undefined;
  /** Whose key the command needs. */
  readonly holder: "account" | "operator";
}

interface ServerError {
  readonly message: string;
  readonly extensions?: { readonly code?: string };
}

interface Reply<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly ServerError[];
}

const ADDRESS_REMEDY = "give its address in --url or KNIGHTROUTE_URL";
/** A server that listens on every address is reached on the local one. */
const LOCAL_ADDRESSES: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "::": "::1" };
/** The server's codes for what the user can put right. Any other is a failure. */
const USERS_FAULTS = /^(BAD_USER_INPUT|LIMIT_EXCEEDED|NOT_FOUND|CONFLICT)$/;

/** The server at `url`, or else at KNIGHTROUTE_URL, or else at HOST and PORT. */
export async function readServer(
  url: string | undefined,
  environment: NodeJS.ProcessEnv,
  holder: Server["holder"] = "account",
): Promise<Server> {
  const key = environment.KNIGHTROUTE_KEY?.trim() || undefined;
  if (key && !/^[!-~]+$/.test(key))
    throw badInput("KNIGHTROUTE_KEY is not valid: use one key of printable ASCII, with no spaces.");
  const named = url ?? (environment.KNIGHTROUTE_URL?.trim() || undefined);
  if (named !== undefined) return { url: readUrl(named), key, holder };
  // These are the local server's settings, so its operator's key goes to no other address.
  const { HOST, PORT } = environment;
  const OPERATOR_KEYS = holder === "operator" ? environment.OPERATOR_KEYS : undefined;
  const { readConfig } = await import("../config/config.js");
  const { host, port, operatorKeys } = readConfig({ HOST, PORT, OPERATOR_KEYS });
  const name = LOCAL_ADDRESSES[host] ?? host;
  return {
    url: `http://${name.includes(":") ? `[${name}]` : name}:${port}`,
    key: key ?? operatorKeys[0],
    holder,
  };
}

function readUrl(given: string): string {
  if (given.includes("@"))
    throw badInput("The server's address has a user name: put the key in KNIGHTROUTE_KEY instead.");
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given))
    throw badInput(`The server's address is ${quote(given)}: use one such as https://example.com.`);
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(graphql\/?)?$/, "");
}

/**
 * Gets `path`, or posts `body` to it as JSON. Gives the text of a success of the media `type`, and
 * refuses any other reply.
 */
export async function request(
  server: Server,
  path: string,
  type: string,
  body?: object,
): Promise<Readable> {
  const headers = {
    accept: type,
    ...(server.key && { authorization: `Bearer ${server.key}` }),
    ...(body && { "content-type": "application/json" }),
  };
  const response = await send(server.url + path, headers, JSON.stringify(body)).catch((error) => {
    throw new Refusal("UNAVAILABLE", whyNoReply(server, error));
  });
  const { statusCode: status } = response;
  const given = response.headers["content-type"]?.split(";")[0];
  if (status === 200 && given === type) return textOf(response);

  // The key is for this address alone.
  const { location } = response.headers;
  if (location) {
    throw badInput(
      `${server.url} redirects to ${quote(location)}, and the key is not sent on: if the server is there, ${ADDRESS_REMEDY}.`,
    );
  }
  const error = (await replyOf(server, textOf(response)))?.errors?.[0];
  if (!error?.extensions?.code)
    throw notKnightroute(server, `status ${status} and ${quote(given ?? "no content")}`);
  throw status === 404 ? tooOld(server) : refusalOf(server, error);
}

/** The data of a GraphQL operation. Any error in the reply is thrown. */
export async function askServer<Data>(
  server: Server,
  query: string,
  variables: unknown,
): Promise<Data> {
  const response = await request(server, "/graphql", "application/json", { query, variables });
  const reply = await replyOf<Data>(server, response);
  if (reply?.errors?.[0]) throw refusalOf(server, reply.errors[0]);
  if (!reply?.data) throw notKnightroute(server, "JSON that is cut short or has no data");
  return reply.data;
}

export function wholeText({ url }: Server, reply: Readable): Promise<string> {
  return text(reply).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Refusal(
      "UNAVAILABLE",
      `The reply from ${url} was cut short (${code ?? message}), and the command may have taken effect: check the server and any proxy in front of it.`,
    );
  });
}

/** Null for a reply that is not JSON. */
async function replyOf<Data>(server: Server, reply: Readable): Promise<Reply<Data> | null> {
  const written = await wholeText(server, reply);
  try {
    return JSON.parse(written);
  } catch {
    return null;
  }
}

function whyNoReply({ url }: Server, { message, code = message }: NodeJS.ErrnoException): string {
  if (/CERT|SIGNATURE/.test(code))
    return `The certificate of ${url} is not trusted (${code}), so nothing was sent: check its name and dates, and if you issued it yourself, name its authority's file in NODE_EXTRA_CA_CERTS.`;
  if (/^(EPROTO|ERR_SSL_)/.test(code))
    return `No secure connection could be made to ${url} (${code}): check the port, and that a proxy serves HTTPS there.`;
  return `No reply came from ${url} (${code}): check that the server is running, or ${ADDRESS_REMEDY}.`;
}

function notKnightroute({ url }: Server, reply: string): Refusal {
  return new Refusal(
    "UNAVAILABLE",
    `${url} replied with ${reply}, which is not from Knightroute: check the server and any proxy in front of it, or ${ADDRESS_REMEDY}.`,
  );
}

function tooOld({ url }: Server): Refusal {
  return new Refusal(
    "UNAVAILABLE",
    `The server at ${url} does not have what this command needs: upgrade it if it is older, or check the address.`,
  );
}

function refusalOf(server: Server, { message, extensions }: ServerError): Refusal {
  const code = extensions?.code ?? "";
  if (code === "GRAPHQL_VALIDATION_FAILED") return tooOld(server);
  const wanted =
    server.holder === "operator"
      ? "one of the OPERATOR_KEYS that the server was started with"
      : "an account's key";
  const remedy = `set KNIGHTROUTE_KEY to ${wanted}`;
  if (code === "UNAUTHENTICATED") {
    const problem = server.key ? "does not know this key" : "needs a key";
    return new Refusal(code, `${server.url} ${problem}: ${remedy}.`);
  }
  if (code === "FORBIDDEN") return new Refusal(code, `${message}\nTo use another key, ${remedy}.`);
  return new Refusal(USERS_FAULTS.test(code) ? (code as RefusalCode) : "UNAVAILABLE", message);
}
