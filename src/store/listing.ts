import { isName } from "./texts.js";

export type Direction = "asc" | "desc";
export type KeyRange<Key = bigint> = Partial<Record<"gt" | "gte" | "lt" | "lte", Key>>;

/** A filtered list, in the order of one unique, indexed column: its key. */
export interface Listing<Row, Key = bigint> {
  /** Written into cursors, so that one from another list or order is refused. */
  readonly name: string;
  readonly direction: Direction;
  /** The key in a cursor, or undefined for text that the key's column cannot be compared with. */
  readKey(text: string): Key | undefined;
  keyOf(row: Row): Key;
  find(range: KeyRange<Key>, direction: Direction, take: number): Promise<Row[]>;
  count(range: KeyRange<Key>): Promise<number>;
}

/** How a list is ordered, and how its cursors are read. */
export type ListOrder<Row, Key = bigint> = Omit<Listing<Row, Key>, "find" | "count">;

export function numberKey(mostDigits: number): Listing<unknown>["readKey"] {
  return (text) => (text.length <= mostDigits && /^\d+$/.test(text) ? BigInt(text) : undefined);
}

export function bySerial(name: string, direction: Direction): ListOrder<{ serial: bigint }> {
  return { name, direction, readKey: numberKey(18), keyOf: (row) => row.serial };
}

export function byName(name: string): ListOrder<{ name: string }, string> {
  const readKey = (text: string): string | undefined => (isName(text) ? text : undefined);
  return { name, direction: "asc", readKey, keyOf: (row) => row.name };
}
