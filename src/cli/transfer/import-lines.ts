import { badInput, counted, listed, quote } from "../../core/messages.js";
import type { PackOptions } from "../../store/tour-record.js";
import type { CheckedItems, Intake } from "../../store/transfer/intake.js";
import { ITEM_TYPES, type ItemType } from "../../store/transfer/items.js";
import { Batches, type Tallies } from "./batches.js";
import { type ImportChoices, importRules } from "./import-rules.js";
import { hasToBe, readItem } from "./read-item.js";
import { atLine, CUT_OFF, type ExportLine, readObject } from "./read-lines.js";

const PAST_THE_END = "The export has ended before this line: import each export by itself.";

/** Stores the lines after an export's header. Those before a bad line are stored all the same. */
export async function importLines(
  lines: AsyncIterable<ExportLine>,
  intake: Intake,
  options: PackOptions & ImportChoices,
  tallies: Tallies,
): Promise<void> {
  const batches = new Batches(intake, tallies);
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
      else if (read) await batches.add(...read, line);
    }
  } finally {
    await batches.finish();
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
