// Gathers checked items into batches, and has the store write one while the next is being checked.
// A write begins only once the one before it has succeeded, so the first bad line is the one reported.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "../../core/messages.js";
import { type CheckedItems, type Intake, puzzleHolder } from "../../store/transfer/intake.js";
import { BATCH_BYTES, type ItemType, keyOf } from "../../store/transfer/items.js";
import type { Tally } from "../../transfer/tally.js";
import { atLine, type ExportLine } from "./read-lines.js";

const BATCH_ITEMS = 500;
/** A write takes several statements, and can send the next only when checking pauses. */
const ITEMS_BETWEEN_PAUSES = 20;

export type Tallies = Readonly<Record<"added" | "present", Tally>>;

type Item = CheckedItems[ItemType];

/** Items of one type with different ids, and the numbers of their lines. */
interface Batch {
  readonly type: ItemType;
  readonly items: Map<string, Item>;
  readonly numbers: number[];
  bytes: number;
}

export class Batches {
  readonly #intake: Intake;
  readonly #tallies: Tallies;
  #open: Batch | undefined;
  #written: Promise<void> = Promise.resolve();

  constructor(intake: Intake, tallies: Tallies) {
    this.#intake = intake;
    this.#tallies = tallies;
  }

  async add(type: ItemType, item: Item, { number, text }: ExportLine): Promise<void> {
    if (this.#open && !takes(this.#open, type, item)) await this.#send();
    const checked = puzzleHolder(item) ? await this.#withCheckedPuzzle(item, number) : item;
    this.#open ??= { type, items: new Map(), numbers: [], bytes: 0 };
    const batch = this.#open;
    batch.items.set(keyOf(item), checked);
    batch.numbers.push(number);
    // A few listed holes can stand for a long bitmap.
    const board = "board" in item ? item.board : item;
    batch.bytes += text.length + ("blocked" in board ? (board.blocked?.length ?? 0) : 0);
    if (batch.items.size % ITEMS_BETWEEN_PAUSES === 0) await nextTurn();
  }

  /** Stores all that has been added, or throws for the first item that cannot be. */
  async finish(): Promise<void> {
    await this.#send();
    await this.#written;
  }

  async #withCheckedPuzzle(item: Item, number: number): Promise<Item> {
    // Its tour may be on the way to the store.
    await this.#written;
    return this.#intake.withCheckedPuzzle(item).catch((error) => {
      throw atLine(number, error);
    });
  }

  async #send(): Promise<void> {
    await this.#written;
    if (!this.#open) return;
    this.#written = this.#write(this.#open);
    this.#open = undefined;
    // A failure is thrown when the write is next waited for.
    this.#written.catch(() => {});
  }

  async #write({ type, items, numbers }: Batch): Promise<void> {
    const fates = await this.#intake.add(type, [...items.values()]);
    for (const fate of fates) if (typeof fate === "string") this.#tallies[fate][type]++;
    const refused = fates.findIndex((fate) => fate instanceof Refusal);
    if (refused >= 0) throw atLine(numbers[refused], fates[refused]);
  }
}

function takes(batch: Batch, type: ItemType, item: Item): boolean {
  const isFull = batch.items.size >= BATCH_ITEMS || batch.bytes >= BATCH_BYTES;
  return !isFull && type === batch.type && !batch.items.has(keyOf(item));
}
