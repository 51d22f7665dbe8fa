// What Import calls the reader's options, in its controls and in the reader's messages.

export const ON_BOARD = "Check against a given board";

/** For each field of the API's `numbering`, the names of its values. */
export const NUMBERING: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  base: { 0: "Count from 0", 1: "Count from 1" },
  rowFirst: { false: "Column first", true: "Row first" },
  fromTop: { false: "Rows from the bottom", true: "Rows from the top" },
};

/** A message of the reader's, with Import's controls in place of the API's fields. */
export function forImport(message: string): string {
  return message
    .replace(/`(base|rowFirst|fromTop): (\w+)`/g, (whole, field, value) =>
      NUMBERING[field][value] ? `“${NUMBERING[field][value]}”` : whole,
    )
    .replaceAll("leave `board` out", `turn off “${ON_BOARD}”`)
    .replaceAll("`board`", "the given board")
    .replaceAll("`blocked`", "Holes");
}
