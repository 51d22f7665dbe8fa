import { DEFAULT_CORE_LIMITS, MAX_SIDE, MAX_TOUR_SQUARES } from "../core/boards.js";
import { MAX_NOTE_LENGTH, MAX_SAVED_NAME_LENGTH } from "../core/messages.js";

export interface LimitDefinition {
  readonly byDefault: number;
  /** The highest value that an operator may set, for a limit that something else bounds. */
  readonly ceiling?: number;
  /** An earlier limit, of which this one has to hold two. Its default rises to fit. */
  readonly atLeastTwice?: string;
  readonly description: string;
}

/** The limits that operators can change. Each name is also the name of its setting. */
export const ADJUSTABLE_LIMITS = {
  MAX_SEARCH_SQUARES: {
    byDefault: DEFAULT_CORE_LIMITS.MAX_SEARCH_SQUARES,
    // Solvers index squares, and eight moves for each, with 31 bits.
    ceiling: 100_000_000,
    description:
      "Squares on a board that is held in memory: for a search strategy, a count or many holes.",
  },
  MAX_SPARSE_HOLES: {
    byDefault: DEFAULT_CORE_LIMITS.MAX_SPARSE_HOLES,
    ceiling: 10_000,
    description: "Blocked and played squares on a board with more than `MAX_SEARCH_SQUARES`.",
  },
  MAX_TIME_LIMIT_SECONDS: {
    byDefault: DEFAULT_CORE_LIMITS.MAX_TIME_LIMIT_SECONDS,
    description: "A job's time limit.",
  },
  MAX_REPLY_SQUARES: {
    byDefault: 250_000,
    description: "Squares and grid cells in one reply, over all its fields.",
  },
  MAX_REPLY_BYTES: {
    byDefault: 32 * 2 ** 20,
    // A reply becomes one string too.
    ceiling: 256 * 2 ** 20,
    description: "The lists and the long texts in one reply, over all its fields.",
  },
  MAX_REQUEST_WORK: {
    byDefault: 50_000_000,
    description: "Squares that the fields of one request may read or search, jobs aside.",
  },
  MAX_REQUEST_BYTES: {
    byDefault: 16 * 2 ** 20,
    // A request becomes one string, and V8 has none past 512 MiB.
    ceiling: 256 * 2 ** 20,
    description: "A request body or a WebSocket message.",
  },
  MAX_ARRIVING_BYTES: {
    byDefault: 64 * 2 ** 20,
    atLeastTwice: "MAX_REQUEST_BYTES",
    description: "Requests of one caller that are arriving or have not been answered.",
  },
  MAX_TOTAL_ARRIVING_BYTES: {
    byDefault: 256 * 2 ** 20,
    ceiling: 2e9,
    atLeastTwice: "MAX_ARRIVING_BYTES",
    description: "Such requests of all callers, before the one with the most is cut off.",
  },
  MAX_REQUEST_JOB_SECONDS: {
    byDefault: 86_400,
    description: "The time limits of the jobs that one request submits, added up.",
  },
  MAX_OPERATION_FIELDS: {
    byDefault: 10_000,
    description: "Fields in a document, with fragments written out; also fields on all its pages.",
  },
  MAX_OPERATION_DEPTH: {
    byDefault: 20,
    ceiling: 64,
    description: "Levels of fields in an operation.",
  },
  MAX_DOCUMENT_TOKENS: {
    byDefault: 1_000_000,
    description: "Names, values and punctuation in a document.",
  },
  MAX_MUTATIONS_PER_SECOND: {
    byDefault: 100,
    description: "Mutations a second, for each account, key or address.",
  },
  MAX_MUTATION_BURST: {
    byDefault: 1000,
    description: "Mutations at once, for each account, key or address.",
  },
  MAX_WRONG_KEYS_PER_MINUTE: {
    byDefault: 20,
    description: "Wrong API keys from one address.",
  },
  MAX_KEYS_PER_ACCOUNT: {
    byDefault: 100,
    ceiling: 1000,
    description: "Keys that `createKey` has made for one account, until they are revoked.",
  },
  MAX_CONNECTIONS: { byDefault: 10_000, description: "Open connections to one process." },
  MAX_QUEUED_JOBS: { byDefault: 10_000, description: "Jobs that wait to run, in one account." },
  MAX_STORED_BYTES: {
    byDefault: 10e9,
    ceiling: 1e15,
    description: "Bytes stored by an account other than main, unless it has a quota of its own.",
  },
  MAX_SOLVER_SECONDS_PER_DAY: {
    byDefault: 360_000,
    description: "Solver seconds that such an account may use in one UTC day.",
  },
  MAX_SUBSCRIPTIONS_PER_SOCKET: {
    byDefault: 1000,
    description: "Operations open on one WebSocket.",
  },
  MAX_UNSENT_BYTES: {
    byDefault: 64 * 2 ** 20,
    description: "Replies that may wait for one connection to read them, before it is cut off.",
  },
  MAX_TOTAL_UNSENT_BYTES: {
    byDefault: 256 * 2 ** 20,
    description: "Replies that may wait over all connections, before the slowest are cut off.",
  },
  MAX_UNSENT_SECONDS: {
    byDefault: 30,
    ceiling: 86_400,
    description: "How long an HTTP client may read nothing of its reply, before it is cut off.",
  },
  MAX_PENDING_EVENTS: {
    byDefault: 10_000,
    description: "Events that may wait for one slow subscriber before its subscription is ended.",
  },
} as const satisfies Record<string, LimitDefinition>;

export type Limits = { readonly [Name in keyof typeof ADJUSTABLE_LIMITS]: number };

export const MAX_PAGE_SIZE = 100;
export const MAX_TRACE_PAGE_SIZE = 10_000;
export const MAX_WAIT_SECONDS = 30;
export const MAX_NEXT_MOVES_SECONDS = 10;
export const MAX_PUZZLE_SECONDS = 10;
export const MAX_BATCH_OPERATIONS = 100;
export const MAX_EXPORTS_AT_ONCE = 2;
export const MAX_NESTING = 64;
export const MAX_REPEATS = 100;
export const MAX_NAME_LENGTH = 64;
export const MAX_INTROSPECTION_FIELDS = 500;

const FIXED_LIMITS: Record<string, readonly [value: number, description: string]> = {
  MAX_SIDE: [MAX_SIDE, "A side of a board, or a coordinate on the infinite board."],
  MAX_TOUR_SQUARES: [MAX_TOUR_SQUARES, "Squares in a tour."],
  MAX_PAGE_SIZE: [MAX_PAGE_SIZE, "Items on one page of a list."],
  MAX_TRACE_PAGE_SIZE: [MAX_TRACE_PAGE_SIZE, "Events on one page of `traceSearch`."],
  MAX_WAIT_SECONDS: [MAX_WAIT_SECONDS, "How long a reply may wait for a job to end."],
  MAX_NEXT_MOVES_SECONDS: [MAX_NEXT_MOVES_SECONDS, "The time limit of `nextMoves`."],
  MAX_PUZZLE_SECONDS: [MAX_PUZZLE_SECONDS, "The time limit of `solvePuzzle`."],
  MAX_BATCH_OPERATIONS: [MAX_BATCH_OPERATIONS, "Operations in one batch."],
  MAX_EXPORTS_AT_ONCE: [MAX_EXPORTS_AT_ONCE, "Downloads of one account's export from one process."],
  MAX_SAVED_NAME_LENGTH: [
    MAX_SAVED_NAME_LENGTH,
    "Characters in the name of a collection or an entry, and in a search.",
  ],
  MAX_NOTE_LENGTH: [
    MAX_NOTE_LENGTH,
    "Characters in an entry's note or a collection's description.",
  ],
  MAX_NESTING: [MAX_NESTING, "Levels of brackets or fragments in a document."],
  MAX_NAME_LENGTH: [MAX_NAME_LENGTH, "Characters in an alias or other name."],
  MAX_INTROSPECTION_FIELDS: [MAX_INTROSPECTION_FIELDS, "Fields about the schema in a document."],
  MAX_REPEATS: [MAX_REPEATS, "Selections of one name, or fragments, in one place."],
};

/** What the `limits` query answers. */
export function listLimits(limits: Limits): { name: string; value: number; description: string }[] {
  const fixed = Object.entries(FIXED_LIMITS);
  const adjustable = Object.entries(ADJUSTABLE_LIMITS);
  return [
    ...fixed.map(([name, [value, description]]) => ({ name, value, description })),
    ...adjustable.map(([name, { description }]) => ({
      name,
      value: limits[name as keyof Limits],
      description,
    })),
  ];
}
