import { badInput, counted, listed, quote, Refusal } from "../../core/messages.js";
import type { PackOptions } from "../../store/tour-record.js";
import type { CheckedItems, Intake } from "../../store/transfer/intake.js";
import { BATCH_BYTES, ITEM_TYPES, type ItemType, keyOf } from "../../store/transfer/items.js";
import { readItem } from "./read-item.js";
import { atLine, CUT_OFF, type Line, readObject } from "./read-lines.js";
import type { Tally } from "./tally.js";

const BATCH_ITEMS = 200;

export type Tallies = Readonly<Record<"added" | "present", Tally>>;

/** Items of one type with different ids, on their way to the store. */
class Batch {
  readonly #intake: Intake;
  readonly #tallies: Tallies;
  #type: ItemType = "tour";
  readonly #items = new Map<string, { item: CheckedItems[ItemType]; number: number }>();
  #bytes = 0;

  constructor(intake: Intake, tallies: Tallies) {
    this.#intake = intake;
    this.#tallies = tallies;
  }

  async add(type: ItemType, item: CheckedItems[ItemType], { number, text }: Line): Promise<void> {
    const isFull = this.#items.size >= BATCH_ITEMS || this.#bytes >= BATCH_BYTES;
    if (isFull || type !== this.#type || this.#items.has(keyOf(item))) await this.store();
    this.#type = type;
    this.#items.set(keyOf(item), { item, number });
    // A few listed holes can stand for a long bitmap.
    const board = "board" in item ? item.board : item;
    this.#bytes += text.length + ("blocked" in board ? (board.blocked?.length ?? 0) : 0);
  }

  async store(): Promise<void> {
    const waiting = [...this.#items.values()];
    this.#items.clear();
    this.#bytes = 0;
    if (waiting.length === 0) return;
    const fates = await this.#intake.add(
      this.#type,
      waiting.map(({ item }) => item),
    );
    for (const fate of fates) if (typeof fate === "string") this.#tallies[fate][this.#type]++;
    const refused = fates.findIndex((fate) => fate instanceof Refusal);
    if (refused >= 0) throw atLine(waiting[refused].number, fates[refused]);
  }
}

/** Stores the lines after an export's header. Those before a bad line are stored all the same. */
export async function importLines(
  lines: AsyncIterable<Line>,
  intake: Intake,
  options: PackOptions,
  tallies: Tallies,
): Promise<void> {
  const batch = new Batch(intake, tallies);
  let count = 0;
  let lastNumber = 1;
  let hasEnded = false;

  function read(line: Line): [ItemType, CheckedItems[ItemType]] | undefined {
    if (hasEnded)
      throw badInput("The export has ended before this line: import each export by itself.");
    const { type, ...fields } = readObject(line);
    if (type === "end") {
      checkEnd(fields.items, count);
      hasEnded = true;
      return undefined;
    }
    count++;
    const known = ITEM_TYPES.find((name) => name === type);
    if (known) return [known, readItem(known, fields, options)];
    throw badInput(
      `\`type\` is ${type === undefined ? "missing" : quote(type)}: it has to be ${listed([...ITEM_TYPES, "end"], "or")}.`,
    );
  }

  try {
    for await (const line of lines) {
      lastNumber = line.number;
      let typedItem: ReturnType<typeof read>;
      try {
        typedItem = read(line);
      } catch (error) {
        throw atLine(line.number, error);
      }
      if (typedItem) await batch.add(...typedItem, line);
    }
  } finally {
    await batch.store();
  }
  if (!hasEnded) throw atLine(lastNumber, badInput(CUT_OFF));
}

function checkEnd(stated: unknown, count: number): void {
  if (stated === count) return;
  throw badInput(
    `\`items\` is ${quote(stated)}, but the export has ${counted(count, "item")}: copy it again or, if you took lines out or put some in, correct this number.`,
  );
}
