// graphql-js completes each item of a list as if it could fail or wait, which takes about 2 µs for
// a square and cannot be interrupted. Squares and numbers can do neither, so their resolvers hand
// it an empty list, and the real one is put into the result afterwards.
import {
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  getNamedType,
  responsePathAsArray,
} from "graphql";
import { collectSubfields } from "graphql/execution/collectFields.js";
import { type Square, squareName } from "../../core/boards.js";
import type { NumberList, SquareList } from "../tasks/lists.js";
import type { Budget } from "../work/budget.js";
import type { EventLoopShare } from "../work/event-loop.js";

/** Each field of a `Square`, with the most bytes that its value takes. */
const SQUARE_FIELDS: Record<string, readonly [value: (square: Square) => unknown, bytes: number]> =
  {
    x: [({ x }) => x, 11],
    y: [({ y }) => y, 11],
    name: [squareName, 19],
    __typename: [() => "Square", 8],
  };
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
  async squares(list: SquareList, info: GraphQLResolveInfo, rowLength?: number): Promise<never[]> {
    const { schema, fragments, variableValues, returnType, fieldNodes } = info;
    const type = getNamedType(returnType) as GraphQLObjectType;
    const selected = collectSubfields(schema, fragments, variableValues, type, fieldNodes);
    const fields = Array.from(selected, ([key, [node]]) => {
      const [value, bytes] = SQUARE_FIELDS[node.name.value];
      return { key, value, bytes: key.length + bytes + '"":,'.length };
    });
    const count = list.length / 2;
    await this.pay(count * fields.reduce((sum, { bytes }) => sum + bytes, "{}".length));

    // Copies of this have all their keys as their own, even an alias `__proto__`.
    const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ key }) => [key, null]));
    const items = Array.from({ length: count }, (_, index) => {
      const square = { x: list[2 * index], y: list[2 * index + 1] };
      const item = { ...blank };
      for (const { key, value } of fields) item[key] = value(square);
      return item;
    });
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
