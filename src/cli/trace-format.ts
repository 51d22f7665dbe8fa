// What `trace` prints for an event and for the whole search: text, CSV or lines of JSON.

import { stringify } from "csv-stringify/sync";
import type { Point, Size, TraceEvent, TraceInput, TraceSummary } from "../core/index.js";
import { badInput, counted } from "../core/messages.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import { withOptionNames } from "./option-names.js";
import { readSquareStyle, styleOptionIn } from "./square-style.js";

export interface TraceOptions extends BoardOptions, SquareStyleOptions {
  readonly summary?: boolean;
  readonly limit?: number;
  readonly csv?: boolean;
}

interface TraceFormat {
  readonly heading: string;
  event(event: TraceEvent): string;
  /** Text has no more than `limit` moves of the route. */
  summary(summary: TraceSummary, input: TraceInput, limit: number): string;
}

const KINDS = { ADVANCE: "advance", RETREAT: "retreat" };

const jsonLine = (value: object): string => `${JSON.stringify(value)}\n`;

export function readTraceFormat(options: TraceOptions, size: Size): TraceFormat {
  if (options.json) {
    const style = styleOptionIn(options);
    if (!style) return { heading: "", event: jsonLine, summary: jsonLine };
    throw badInput(`${style} is for text and CSV, which --json does not print: leave one out.`);
  }
  const style = readSquareStyle(options, options.csv ? " " : ",");
  const write = (square: Point): string | null => style(square, size);
  if (options.csv) {
    return {
      heading: "kind,from,to,depth,choices\n",
      // No cell of an event can need quotes.
      event({ kind, from, to, depth, choices }) {
        const counts = choices?.map(({ square, onwardMoves }) => `${write(square)}=${onwardMoves}`);
        return `${KINDS[kind]},${write(from)},${write(to)},${depth},${counts?.join("|") ?? ""}\n`;
      },
      summary: ({ ending, advances, retreats, diagnosis }) =>
        stringify([
          ["ending", "advances", "retreats", "verdict", "move", "message"],
          [ending, advances, retreats, diagnosis?.verdict, diagnosis?.move, diagnosis?.message],
        ]),
    };
  }
  return {
    heading: "",
    event: ({ kind, from, to, depth }) => `${KINDS[kind]} ${write(from)} ${write(to)} ${depth}\n`,
    summary(summary, input, limit) {
      const text = `${summaryText(summary, input)}\n`;
      if (summary.ending === "EXHAUSTED") return text;
      const shown = summary.squares.slice(0, limit + 1).map(write);
      const left = summary.squares.length - shown.length;
      const more = left > 0 ? ` and ${counted(left, "more square")}` : "";
      return `${text}Route: ${shown.join(" ")}${more}\n`;
    },
  };
}

/** How the search ended and, on a line of its own, any diagnosis. */
export function summaryText(summary: TraceSummary, { method, closed, to }: TraceInput): string {
  const { ending, advances, retreats, squares, diagnosis } = summary;
  const back = method === "BACKTRACKING" ? ` and ${counted(retreats, "retreat")}` : "";
  const after = `after ${counted(advances, "advance")}${back}`;
  const tour = closed ? "closed tour" : "tour";
  const seeksTour = method !== "BREADTH_FIRST";
  const sentences = {
    FOUND: `Found a ${seeksTour ? tour : `route of ${counted(squares.length - 1, "move")}`} ${after}.`,
    STUCK: `Stuck ${after}, without finding a ${tour}.`,
    STOPPED: `Stopped ${after}, the limit of --max-advances.`,
    EXHAUSTED: seeksTour
      ? `Tried everything: ${after}, there is no ${tour} from this start.`
      : `Reached all that it can ${after}${to ? ", and no route leads to the target" : ""}.`,
  };
  return sentences[ending] + (diagnosis ? `\n${withOptionNames(diagnosis.message)}` : "");
}
