// The command `map`.
import { columnName } from "../core/boards.js";
import { type DistanceChart, distanceChart, type MapInput } from "../core/index.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { print, printJson, printNote } from "./print.js";

interface MapOptions extends BoardOptions {
  readonly csv?: boolean;
}

/** The cells of a map and their labels, top row first. */
interface Table {
  readonly columns: string[];
  readonly rows: string[];
  readonly cells: string[][];
}

const [HOLE, NO_ROUTE] = ["#", "."];
const LETTERS = 26;

export async function map(input: MapInput, options: MapOptions): Promise<ExitCode> {
  const chart = distanceChart(input);
  if (options.json) await printJson(chart);
  else if (options.csv) await print([csvOf(tableOf(chart, "", options))]);
  else {
    const table = tableOf(chart, NO_ROUTE, options);
    await print([textOf(table)]);
    printNote(legendOf(table));
  }
  return EXIT.success;
}

function tableOf(chart: DistanceChart, noRoute: string, { infinite }: MapOptions): Table {
  const { window, moves, holes } = chart;
  const top = window.y + window.height - 1;
  const cells = moves.map((row) => row.map((count) => String(count ?? noRoute)));
  for (const { x, y } of holes) cells[top - y][x - window.x] = HOLE;
  const label = infinite || window.x + window.width - 1 > LETTERS ? String : columnName;
  return {
    columns: cells[0].map((_, index) => label(window.x + index)),
    rows: cells.map((_, index) => String(top - index)),
    cells,
  };
}

function csvOf({ columns, rows, cells }: Table): string {
  const lines = cells.map((row, index) => `${rows[index]},${row.join(",")}\n`);
  return `,${columns.join(",")}\n${lines.join("")}`;
}

function textOf({ columns, rows, cells }: Table): string {
  const margin = longestOf(rows);
  const width = 1 + cells.reduce((most, row) => Math.max(most, longestOf(row)), longestOf(columns));
  const spaced = (row: string[]): string => row.map((cell) => cell.padStart(width)).join("");
  const lines = cells.map((row, index) => `${rows[index].padStart(margin)} |${spaced(row)}\n`);
  const indent = " ".repeat(margin);
  const rule = "-".repeat(width * columns.length);
  return `${lines.join("")}${indent} +${rule}\n${indent}  ${spaced(columns)}\n`;
}

function longestOf(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 0);
}

function legendOf({ cells }: Table): string {
  const has = (mark: string): boolean => cells.some((row) => row.includes(mark));
  return [
    "Each number is the fewest moves to its square.",
    has(HOLE) && `A "${HOLE}" is blocked.`,
    has(NO_ROUTE) && `A "${NO_ROUTE}" is free, but no route leads to it.`,
  ]
    .filter(Boolean)
    .join(" ");
}
