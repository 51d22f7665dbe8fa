import type { Point } from "./raster.js";

export const FONT = "Helvetica, Arial, sans-serif";

type Attributes = Readonly<Record<string, string | number>>;

/** Text is centred by hand, as converters disagree about `dominant-baseline`. */
export function label(
  { x, y }: Point,
  size: number,
  text: string | number,
  style?: Attributes,
): string {
  return element("text", { x, y: y + size * 0.35, ...style }, String(text));
}

export function group(attributes: Attributes, children: readonly string[], name = "g"): string {
  return element(name, attributes, `\n${children.filter(Boolean).join("\n")}\n`);
}

/** Nothing is escaped: a figure holds no text of a user's. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${pairs.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}
