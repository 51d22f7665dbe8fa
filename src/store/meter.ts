/** Stands between a request and the database. Every statement of an `AccountStore` passes it. */
export interface Meter {
  /**
   * Starts a statement when its turn comes, unless it is no longer wanted. `share` is the part of a
   * turn that it may take. Those that share a turn start together, so they can go as one statement.
   */
  run<Result>(share: number, statement: () => Promise<Result>): Promise<Result>;
  /** Charges for what was read, in squares searched. It throws if the request cannot afford it. */
  pay(work: number): void;
}

/** The share of a statement that cannot be joined with others. */
export const WHOLE_TURN = 1;

const LOOK_UPS_PER_TURN = 200;
const BYTES_PER_TURN = 2_000_000;

/** The share of reading or writing one row by its key. */
export function oneRow(bytes = 0): number {
  return 1 / LOOK_UPS_PER_TURN + bytes / BYTES_PER_TURN;
}

/** For work that no request waits for. */
export const UNMETERED: Meter = { run: (_share, statement) => statement(), pay: () => {} };
