import { OPTIONS, type Option, type OptionName } from "../core/boards.js";

/** The flag for each field of the API's input that is not in the table of options. */
const FLAGS = new Map([
  ["width", "--size"],
  ["height", "--size"],
  ["blocked", "--blocked"],
  ["diagram", "--diagram"],
  ["freeSymbols", "--free-symbols"],
  ["fen", "--fen"],
  ["avoidAttacksBy", "--avoid-attacks-by"],
  ["infinite", "--infinite"],
  ["piece", "--piece"],
  ["targets", "--via"],
  ["inOrder", "--in-order"],
  ["window", "--window"],
  ["threads", "--threads"],
  ["index", "--index"],
  ["board", "--size"],
  ["base: 0", "--base 0"],
  ["base: 1", "--base 1"],
  ["rowFirst: true", "--row-first"],
  ["rowFirst: false", "--no-row-first"],
  ["fromTop: true", "--from-top"],
  ["fromTop: false", "no --from-top"],
]);

/** The flag of one of the table's options, such as --by-start. */
export function flagName(name: OptionName): string {
  const { flag } = OPTIONS[name] as Pick<Option, "flag">;
  const spelled = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return flag?.match(/--\S+/)?.[0] ?? `--${spelled}`;
}

function flagFor(field: string): string | undefined {
  // In most commands `to` is an argument, and no flag.
  if (field === "to") return undefined;
  return Object.hasOwn(OPTIONS, field) ? flagName(field as OptionName) : FLAGS.get(field);
}

const WINDOW = /\{x: (-?\d+), y: (-?\d+), width: (\d+), height: (\d+)\}/g;

/** A window as --window takes it. */
function cornersOf(_: string, x: string, y: string, width: string, height: string): string {
  return `${x},${y}:${Number(x) + Number(width) - 1},${Number(y) + Number(height) - 1}`;
}

/** The core's messages name fields, as in `blocked[2]` or `width: 8`. Here those are options. */
export function withOptionNames(message: string): string {
  return message
    .replace(WINDOW, cornersOf)
    .replace(
      /`(?:board\.)?(\w+)(?:\[\d+\]|: [^`]*)?`/g,
      (mention, field) => FLAGS.get(mention.slice(1, -1)) ?? flagFor(field) ?? mention,
    );
}
