// graphql-js completes each item of a list as if it could fail or wait, which takes about 2 µs for
// a square and cannot be interrupted. Plain data can do neither, so its resolvers hand
// it an empty list, and the real one is put into the result afterwards.
import { type GraphQLResolveInfo, responsePathAsArray } from "graphql";
import type { NumberList, SquareList } from "../tasks/lists.js";
import type { Budget } from "../work/budget.js";
import type { EventLoopShare } from "../work/event-loop.js";
import { type ItemWriter, itemWriter } from "./item-writer.js";

const BYTES_PER_NUMBER = 17;
/** What an item of an ordinary list costs besides its text, as graphql-js completes them one by one. */
export const BYTES_PER_ITEM = 200;
/** Making and writing out this many bytes of a reply takes as long as searching a square. */
const BYTES_PER_WORK = 8;

type Path = readonly (string | number)[];

/** The large values of one reply. Each pays for its bytes, and waits for its turn on the event loop. */
export class LargeValues {
  readonly #budget: Budget;
  readonly #eventLoop: EventLoopShare;
  readonly #lists: (readonly [Path, readonly unknown[]])[] = [];

  constructor(budget: Budget, eventLoop: EventLoopShare) {
    this.#budget = budget;
    this.#eventLoop = eventLoop;
  }

  /** For a text of the server's own, which JSON writes in a byte a character. */
  async text<Text extends string | null>(text: Text): Promise<Text> {
    if (text) await this.pay(text.length);
    return text;
  }

  /** For a list of numbers or, with `rowLength`, a list of such lists. */
  async numbers(list: NumberList, info: GraphQLResolveInfo, rowLength?: number): Promise<never[]> {
    await this.pay(list.length * BYTES_PER_NUMBER);
    const items: (number | null)[] = [];
    for (let index = 0; index < list.length; index++)
      items.push(list[index] < 0 ? null : list[index]);
    return this.#keep(items, info, rowLength);
  }

  /** For a list of squares or, with `rowLength`, a list of such lists. */
  squares(list: SquareList, info: GraphQLResolveInfo, rowLength?: number): Promise<never[]> {
    const squareAt = (index: number): object => ({ x: list[2 * index], y: list[2 * index + 1] });
    return this.objects(list.length / 2, squareAt, itemWriter(info), info, rowLength);
  }

  /** For a list of plain data. No item is made before all are paid for. */
  async objects(
    length: number,
    itemAt: (index: number) => object,
    { write, bytes }: ItemWriter,
    info: GraphQLResolveInfo,
    rowLength?: number,
  ): Promise<never[]> {
    await this.pay(length * bytes);
    const items = Array.from({ length }, (_, index) => write(itemAt(index)));
    return this.#keep(items, info, rowLength);
  }

  /** Puts the lists in their places, where no error has made a parent null. */
  fillIn(data: unknown): void {
    for (const [path, list] of this.#lists) {
      let parent = data as Record<string | number, unknown> | null | undefined;
      for (const key of path.slice(0, -1)) parent = parent?.[key] as typeof parent;
      if (parent) parent[path[path.length - 1]] = list;
    }
  }

  #keep(items: unknown[], { path }: GraphQLResolveInfo, rowLength: number | undefined): never[] {
    const rows: unknown[][] = [];
    for (let at = 0; rowLength && at < items.length; at += rowLength)
      rows.push(items.slice(at, at + rowLength));
    this.#lists.push([responsePathAsArray(path), rowLength ? rows : items]);
    return [];
  }

  pay(bytes: number): Promise<void> {
    this.#budget.spend("MAX_REPLY_BYTES", bytes, "ask for less at a time, or download the tour");
    return this.#eventLoop.take(bytes / BYTES_PER_WORK);
  }
}
