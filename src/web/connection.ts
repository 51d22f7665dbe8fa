// The page's one connection to the server. Everything goes over it, so an operation that is under
// way when the server restarts is simply sent again. Changes to the store take more care: see changes.ts.
import { signal } from "@preact/signals";
import { type Client, type ClientOptions, CloseCode, createClient } from "graphql-ws/client";
import { KEY_ITEM } from "./key-item.js";
import { needsServer } from "./params.js";
import { serverUrl } from "./server-url.js";
import { state, update } from "./state.js";

export const MESSAGE_TOO_BIG = 1009;

const LONGEST_RETRY_MILLISECONDS = 3000;
const PING_MILLISECONDS = 4000;
const PONG_MILLISECONDS = 8000;

const TRY_AGAIN_LATER = 1013;
const OPERATORS_KEY =
  "That is an operator's key, which has no tours: use an account's key here, and this one in GraphiQL or with knightroute admin.";

function faultOf(event: unknown): string {
  if (codeOf(event) === CloseCode.Forbidden) return "That key was not accepted.";
  if (codeOf(event) === TRY_AGAIN_LATER) return (event as CloseEvent).reason;
  return "The server cannot be reached: try again.";
}

export interface Visitor {
  /** Absent until the server has let the page in, and null for an operator's key from GraphiQL. */
  readonly account?: string | null;
  readonly hasKey: boolean;
  /** Whether people with no key can read even what the account has not published. */
  readonly isPublic?: boolean;
}

/** Who the server last took the page for. */
export const visitor = signal<Visitor>({ hasKey: false });

export function isOwn({ account }: { readonly account: string }): boolean {
  return account === visitor.value.account;
}

export let client: Client | undefined;

export function codeOf(event: unknown): number | undefined {
  return (event as CloseEvent | undefined)?.code;
}

function addressWith(key: string | null): ClientOptions {
  return {
    url: serverUrl("/graphql").replace(/^http/, "ws"),
    connectionParams: key ? { authorization: `Bearer ${key}` } : undefined,
    lazy: false,
  };
}

/** Tries a key on a connection of its own, so that a wrong one changes nothing. Gives what is wrong. */
export function tryKey(key: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const trial = createClient({
      ...addressWith(key),
      retryAttempts: 0,
      onNonLazyError: (event) => resolve(faultOf(event)),
      on: {
        connected(_socket, acknowledgement) {
          resolve(acknowledgement?.account === null ? OPERATORS_KEY : undefined);
          trial.dispose();
        },
      },
    });
  });
}

/**
 * Opens the connection, or opens it again with another key or none. A key lasts as long as the tab.
 * If the connection is refused, a key is asked for unless `mayAsk` is false.
 */
export function connect(
  key: string | null = sessionStorage.getItem(KEY_ITEM),
  mayAsk = true,
): void {
  if (key) sessionStorage.setItem(KEY_ITEM, key);
  else sessionStorage.removeItem(KEY_ITEM);
  if (state.peek().connection !== "reconnecting") update({ connection: "connecting" });
  Promise.resolve(client?.dispose()).catch(() => {});
  let socket: WebSocket | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;

  /** A connection that is dropped on the way never closes by itself. */
  function expectAnswer(): void {
    clearTimeout(silence);
    // A ping that waits behind a long upload has not been sent yet.
    silence = setTimeout(
      () => (socket?.bufferedAmount ? expectAnswer() : opened.terminate()),
      PONG_MILLISECONDS,
    );
  }

  const opened = createClient({
    ...addressWith(key),
    keepAlive: PING_MILLISECONDS,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: (event) => ![CloseCode.Forbidden, MESSAGE_TOO_BIG].includes(codeOf(event) ?? 0),
    retryWait: (tries) =>
      new Promise((resolve) =>
        setTimeout(resolve, Math.min(250 * 2 ** tries, LONGEST_RETRY_MILLISECONDS)),
      ),
    // The client has given up, and has failed its operations. Later ones need a new client.
    onNonLazyError: (event) => {
      if (client === opened && codeOf(event) !== CloseCode.Forbidden) connect();
    },
    on: {
      opened: (each) => {
        socket = each as WebSocket;
        expectAnswer();
      },
      ping: (received) => void (received || expectAnswer()),
      message: () => clearTimeout(silence),
      connected: (_socket, acknowledgement) => {
        if (client !== opened) return;
        visitor.value = { ...acknowledgement, hasKey: key !== null };
        update({ connection: "open", ...(key !== null && { askingForKey: false }) });
      },
      closed: (event) => {
        clearTimeout(silence);
        if (client !== opened) return;
        if (codeOf(event) !== CloseCode.Forbidden) return update({ connection: "reconnecting" });
        sessionStorage.removeItem(KEY_ITEM);
        visitor.value = { hasKey: false };
        update({ connection: "locked", askingForKey: mayAsk && needsServer(state.peek().params) });
      },
    },
  });
  client = opened;
}
