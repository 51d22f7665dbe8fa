const QUOTE_LENGTH = 60;

/** A user's value as it appears in a message: JSON, cut short however large or deep it is. */
export function quote(value: unknown): string {
  const text = sketch(value, 3);
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH).toWellFormed()}…` : text;
}

function sketch(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, QUOTE_LENGTH));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "…";
  if (Array.isArray(value)) {
    const items = value.slice(0, QUOTE_LENGTH / 2).map((item) => sketch(item, depth - 1));
    return `[${items.join(", ")}]`;
  }
  const fields = Object.entries(value)
    .slice(0, QUOTE_LENGTH / 4)
    .map(([key, item]) => `${sketch(key, 0).slice(1, -1)}: ${sketch(item, depth - 1)}`);
  return `{${fields.join(", ")}}`;
}

/** A whole number with thousands separators: 4,000,000. */
export function numeral(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun: "1 square", "1,200 squares". */
export function counted(count: number | bigint, noun: string): string {
  return `${numeral(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** A time limit: "1 second", "0.25 seconds". */
export function inSeconds(seconds: number): string {
  return `${seconds} second${seconds === 1 ? "" : "s"}`;
}

/** A size in decimal units, to three digits: "999 bytes", "1.5 GB". */
export function inBytes(bytes: number): string {
  if (bytes < 1000) return counted(bytes, "byte");
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.floor((String(rounded).length - 1) / 3);
  return `${rounded / 1000 ** power} ${" kMGTP"[power]}B`;
}

/** Items as a phrase: "a1", "a1 and b2", "a1, b2 and c3". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
