import { badInput, counted, listed, quote, Refusal } from "../../core/messages.js";
import type { PackOptions } from "../../store/tour-record.js";
import type { CheckedItems, Intake } from "../../store/transfer/intake.js";
import { BATCH_BYTES, ITEM_TYPES, type ItemType, keyOf } from "../../store/transfer/items.js";
import type { Tally } from "../../transfer/tally.js";
import { type ImportChoices, importRules } from "./import-rules.js";
import { hasToBe, readItem } from "./read-item.js";
import { atLine, CUT_OFF, type ExportLine, readObject } from "./read-lines.js";

const BATCH_ITEMS = 200;
const PAST_THE_END = "The export has ended before this line: import each export by itself.";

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

  async add(
    type: ItemType,
    item: CheckedItems[ItemType],
    { number, text }: ExportLine,
  ): Promise<void> {
    const isFull = this.#items.size >= BATCH_ITEMS || this.#bytes >= BATCH_BYTES;
    if (isFull || type !== this.#type || this.#items.has(keyOf(item))) await this.store();
    this.#type = type;
    const checked = await this.#intake.withCheckedPuzzle(item).catch((error) => {
      throw atLine(number, error);
    });
    this.#items.set(keyOf(item), { item: checked, number });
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
  lines: AsyncIterable<ExportLine>,
  intake: Intake,
  options: PackOptions & ImportChoices,
  tallies: Tallies,
): Promise<void> {
  const batch = new Batch(intake, tallies);
  const admit = importRules(options);
  let count = 0;
  let lastNumber = 1;
  let hasEnded = false;
  try {
    for await (const line of lines) {
      lastNumber = line.number;
      if (hasEnded) throw atLine(line.number, badInput(PAST_THE_END));
      const read = readLine(line, count++, options, admit);
      if (read === "end") hasEnded = true;
      else if (read) await batch.add(...read, line);
    }
  } finally {
    await batch.store();
  }
  if (!hasEnded) throw atLine(lastNumber, badInput(CUT_OFF));
}

function readLine(
  line: ExportLine,
  itemsBefore: number,
  options: PackOptions,
  admit: ReturnType<typeof importRules>,
): [ItemType, CheckedItems[ItemType]] | "end" | undefined {
  try {
    const { type, ...fields } = readObject(line);
    const known = ITEM_TYPES.find((name) => name === type);
    if (known) {
      const item = admit(known, readItem(known, fields, options));
      return item && [known, item];
    }
    if (type !== "end") throw hasToBe("type", type, listed([...ITEM_TYPES, "end"], "or"));
    if (fields.items === itemsBefore) return "end";
    throw badInput(
      `\`items\` is ${quote(fields.items)}, but the export has ${counted(itemsBefore, "item")}: copy it again or, if you took lines out or put some in, correct this number.`,
    );
  } catch (error) {
    throw atLine(line.number, error);
  }
}
