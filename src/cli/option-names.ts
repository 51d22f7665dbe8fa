/** The option that stands for each field of the API's input. */
const OPTIONS = new Map([
  ["width", "--size"],
  ["height", "--size"],
  ["blocked", "--blocked"],
  ["diagram", "--diagram"],
  ["freeSymbols", "--free-symbols"],
  ["fen", "--fen"],
  ["avoidAttacksBy", "--avoid-attacks-by"],
  ["infinite", "--infinite"],
  ["closed", "--closed"],
  ["start", "--start"],
  ["end", "--end"],
  ["index", "--index"],
  ["prefix", "--prefix"],
  ["symmetry", "--symmetry"],
  ["minimize", "--minimize"],
  ["effort", "--effort"],
  ["seed", "--seed"],
  ["timeLimitSeconds", "--time-limit"],
  ["memoryMb", "--memory"],
  ["distinct", "--distinct"],
  ["byStart", "--by-start"],
  ["estimateOnly", "--estimate-only"],
  ["board", "--size"],
  ["base: 0", "--base 0"],
  ["base: 1", "--base 1"],
  ["rowFirst: true", "--row-first"],
  ["rowFirst: false", "--no-row-first"],
  ["fromTop: true", "--from-top"],
  ["fromTop: false", "no --from-top"],
]);

/** The core's messages name fields, as in `blocked[2]` or `width: 8`. Here those are options. */
export function withOptionNames(message: string): string {
  return message.replace(
    /`(?:board\.)?(\w+)(?:\[\d+\]|: [^`]*)?`/g,
    (mention, field) => OPTIONS.get(mention.slice(1, -1)) ?? OPTIONS.get(field) ?? mention,
  );
}
