// Operations over the page's connection, as promises that end with the visit that made them.
import { CloseCode } from "graphql-ws/client";
import { client, codeOf, MESSAGE_TOO_BIG } from "./connection.js";
import type { Operation } from "./operations/operation.js";
import { update } from "./state.js";

/** For what has to be carried out even if the person has moved on. */
export const NEVER: AbortSignal = new AbortController().signal;

interface ReplyError {
  readonly message: string;
  readonly path?: readonly unknown[];
  readonly extensions?: { readonly code?: unknown };
}

/** Its `cause` is the server's code for the error. */
function failure(cause: unknown): Error {
  const [error] = Array.isArray(cause) ? (cause as ReplyError[]) : [];
  const code = error?.extensions?.code;
  if (code === "UNAUTHENTICATED") update({ askingForKey: true });
  if (code === "UNAUTHENTICATED" || codeOf(cause) === CloseCode.Forbidden)
    return new Error("This needs an API key.", { cause: "UNAUTHENTICATED" });
  if (codeOf(cause) === MESSAGE_TOO_BIG)
    return new Error("This is more than the server accepts at once.");
  return new Error(error?.message ?? "The connection to the server was lost.", { cause: code });
}

/** Passes on each reply until the operation ends. Once `signal` fires it never settles. */
export function watch<Reply>(
  { query, variables }: Operation<Reply>,
  signal: AbortSignal,
  onReply: (reply: Reply) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal.aborted || !client) return;
    const fail = (cause: unknown): void => {
      if (!signal.aborted) reject(failure(cause));
    };
    const stop = client.subscribe<Reply>(
      { query, variables },
      {
        // An error below the top, such as a format that is too large, just leaves its field null.
        next: ({ data, errors = [] }) => {
          const fatal = errors.filter(({ path = [] }) => path.length <= 1);
          if (fatal.length > 0 || !data) fail(errors);
          else if (!signal.aborted) onReply(data);
        },
        error: fail,
        complete: () => {
          signal.removeEventListener("abort", stop);
          if (!signal.aborted) resolve();
        },
      },
    );
    signal.addEventListener("abort", stop);
  });
}

export function ask<Reply>(operation: Operation<Reply>, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => watch(operation, signal, resolve).catch(reject));
}

/** The only field of an operation for which null can only mean an error, which is thrown instead. */
export async function askFor<Reply extends object>(
  operation: Operation<Reply>,
  signal: AbortSignal,
): Promise<NonNullable<Reply[keyof Reply]>> {
  return Object.values(await ask(operation, signal))[0];
}
