// The kinds of value that users give. They are plain data, so that each surface can read them its
// own way: as a flag, as a field of an export, or as part of an address.
import { badInput } from "../common/refusal.js";
import { listed, numeral, quote } from "../common/words.js";

export type OptionKind =
  | { readonly kind: "flag" | "square" | "squares" | "clues" | "moves" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "whole"; readonly least?: number; readonly most?: number }
  | ({ readonly kind: "amount"; readonly unit?: string } & Range);

export type Kind = (
  | OptionKind
  | { readonly kind: "text" | "piece" }
  | { readonly kind: "list"; readonly item: Kind; readonly such: string }
  | {
      readonly kind: "record";
      readonly fields: Readonly<Record<string, Kind>>;
      readonly allowsOthers?: true;
    }
) & { readonly required?: boolean };

export const CLUE: Kind = {
  kind: "record",
  required: true,
  fields: { step: { kind: "whole", required: true }, square: { kind: "square", required: true } },
};

export function fitsKind(kind: Kind, value: unknown): boolean {
  switch (kind.kind) {
    case "flag":
      return typeof value === "boolean";
    case "text":
      return typeof value === "string";
    case "choice":
      return kind.choices.includes(value as string);
    case "whole":
      return Number.isInteger(value) && isWithin(kind, value as number);
    case "amount":
      return Number.isFinite(value) && isWithin(kind, value as number);
    case "square":
    case "piece":
    case "moves":
      // Their readers take any value, and explain what is wrong with it.
      return true;
    case "squares":
      // `includes` also finds the gaps in a sparse array, which the readers would skip.
      return Array.isArray(value) && !value.includes(undefined);
    case "clues":
    case "list":
      return Array.isArray(value);
    case "record":
      return typeof value === "object" && value !== null && !Array.isArray(value);
  }
}

interface Range {
  readonly least?: number;
  readonly most?: number;
}

function isWithin({ least = -Infinity, most = Infinity }: Range, value: number): boolean {
  return value >= least && value <= most;
}

function describeRange({ least, most }: Range): string {
  const written = (bound: number): string => (bound % 1 === 0 ? numeral(bound) : String(bound));
  const from = least === undefined ? "" : ` from ${written(least)}`;
  return most === undefined ? from : `${from} to ${written(most)}`;
}

/** What a value has to be, as in "a whole number from 1". */
export function describeKind(kind: Kind): string {
  switch (kind.kind) {
    case "flag":
      return "true or false";
    case "text":
      return "a string";
    case "choice":
      return listed(kind.choices.map(quote), "or");
    case "whole":
      return `a whole number${describeRange(kind)}`;
    case "amount":
      return `a number${kind.unit ? ` of ${kind.unit}` : ""}${describeRange(kind)}`;
    case "square":
      return `a square, such as "e4"`;
    case "piece":
      return `a piece, such as "zebra" or [2, 3]`;
    case "moves":
      return "a list of moves, such as [[2, 1], [1, 2], …]";
    case "squares":
      return `a list of squares, such as ["e4"]`;
    case "clues":
      return `a list of clues, such as [{step: 17, square: "e4"}]`;
    case "list":
      return `a list of ${kind.such}`;
    case "record":
      return `an object, whose fields can be ${listed(Object.keys(kind.fields))}`;
  }
}

/** Refuses a value that is not of its kind, or has a part that is not. Null means absent. */
export function checkKind(kind: Kind, value: unknown, label: string): void {
  if (value == null && !kind.required) return;
  if (!fitsKind(kind, value)) {
    throw badInput(`\`${label}\` is ${quote(value)}: use ${describeKind(kind)}.`);
  }
  if (kind.kind === "list" || kind.kind === "clues") {
    for (const [i, item] of (value as unknown[]).entries()) {
      checkKind(kind.kind === "list" ? kind.item : CLUE, item, `${label}[${i}]`);
    }
  } else if (kind.kind === "record") {
    const given = value as Record<string, unknown>;
    const { fields } = kind;
    for (const name of Object.keys(given)) {
      if (kind.allowsOthers || Object.hasOwn(fields, name)) continue;
      const names = listed(Object.keys(fields), "or");
      throw badInput(`\`${label}\` has no field ${quote(name)}: use ${names}.`);
    }
    for (const name in fields) checkKind(fields[name], given[name], name);
  }
}
