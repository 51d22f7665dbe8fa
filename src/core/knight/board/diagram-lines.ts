/** A line of a diagram. Whatever is taken out of it, it keeps its number for messages. */
export interface DiagramLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Whether a character marks a free square. Such a one is never taken for punctuation. */
export type IsFree = (symbol: string) => boolean;

export const code = (symbol: string): number => symbol.codePointAt(0) as number;

const CODE_FENCE = /^\s*```[a-z]*\s*$/;

/** The lines that hold something, apart from a Markdown fence round them. */
export function linesOf(text: string): DiagramLine[] {
  const lines: DiagramLine[] = [];
  text.split(/[\r\n]/).forEach((line, index) => {
    if (line.trim() !== "") lines.push({ number: index + 1, text: line });
  });
  const isFenced =
    lines.length > 2 && [0, -1].every((i) => CODE_FENCE.test(lines.at(i)?.text ?? ""));
  return isFenced ? lines.slice(1, -1) : lines;
}

/** A text that has each line at its own number. */
export function textOf(lines: readonly DiagramLine[]): string {
  return lines
    .map(({ number, text }, i) => "\n".repeat(number - (lines[i - 1]?.number ?? 1)) + text)
    .join("");
}

/** The commonest of the lines' measures, apart from the 0 of a blank line. */
export function commonest(measures: Iterable<number>): number {
  const times = new Map<number, number>();
  for (const measure of measures)
    if (measure > 0) times.set(measure, (times.get(measure) ?? 0) + 1);
  return [...times].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
}
