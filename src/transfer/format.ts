// The lines of an export: a header, one line for each item, and an end. docs/operating/moving.md
// describes them.
// The types make the compiler ask for any field that a table or a job's request gains.

import * as z from "zod";
import { ACCOUNT_NAME } from "../config/accounts.js";
import {
  DIFFICULTIES,
  describeKind,
  fitsKind,
  OPTIONS,
  type OptionKind,
  type Settings,
  STRATEGIES,
  settingsOf,
} from "../core/boards.js";
import type { TypesOf } from "../jobs/kinds/kinds.js";
import { JobKind, JobStatus, Outcome } from "../store/generated/enums.js";
import { isId } from "../store/ids.js";
import type { JobKindName, SmallParts } from "../store/job-record.js";
import type { Items, ItemType } from "../store/transfer/items.js";

export const FORMAT = "knightroute-store";

/** Raised when a release writes what earlier ones would misread. A new field needs only a default. */
export const VERSION = 1;

// Each message ends the sentence "it has to be …".
const text = z.string("a string");
const storable = text.refine(
  (value) => value.isWellFormed() && !value.includes("\0"),
  "text without NUL or an unpaired surrogate",
);
const id = z.string("a UUID").refine(isId, "a UUID").toLowerCase();
const account = text.regex(ACCOUNT_NAME, "1 to 64 letters, digits, dots, dashes or underscores");
const flag = z.boolean("true or false");
const whole = z.int32("a whole number of 32 bits");
const time = z.iso
  .datetime({ offset: true, error: "a time such as 2027-01-31T12:00:00.000Z" })
  .refine((value) => /^[1-8]/.test(value), "a time between the years 1000 and 8999")
  .transform((value) => new Date(value));
const digits = text.regex(/^(0|[1-9]\d*)$/, "a whole number in digits, as a string");
const quota = z.int("a whole number, or null").min(0, "0 or more").nullable();
const object = z.record(z.string(), z.unknown(), "an object");
const square = z.strictObject({ x: whole, y: whole }, "an object with x and y");
const oneOf = <const Name extends string>(names: readonly Name[]) =>
  z.enum(names, `one of ${names.join(", ")}`);

const board = z
  .strictObject(
    {
      width: whole.optional(),
      height: whole.optional(),
      blocked: z.array(z.unknown(), "a list of squares").optional(),
      diagram: text.optional(),
      // Left out for the knight, so an earlier release refuses only what it would misread.
      piece: z.unknown().optional(),
    },
    "an object",
  )
  .refine(
    ({ width, diagram }) => (width ?? diagram) !== undefined,
    "an object with a width or a diagram",
  );

const puzzle = z.strictObject(
  {
    steps: text.regex(/^[\da-f]{1,625}$/, "a set of up to 2,500 steps, in hexadecimal"),
    difficulty: oneOf(DIFFICULTIES),
  },
  "an object",
);

type Shape<Value> = Record<keyof Value, z.ZodType>;

/** In the order in which they are written. An optional one is left out where it has no value, as `piece` is. */
export const FIELDS = {
  quota: { account, storedBytesQuota: quota, solverSecondsPerDayQuota: quota },
  key: {
    id,
    account,
    hash: text.regex(/^[\da-f]{64}$/, "a SHA-256 hash, as 64 lower-case hexadecimal digits"),
    label: storable.nullable(),
    createdAt: time,
  },
  tour: {
    id,
    account,
    createdAt: time,
    strategy: oneOf(STRATEGIES).nullable(),
    board,
    start: z.tuple([whole, whole], "a pair such as [1, 1]"),
    formula: text,
  },
  collection: { id, account, name: text, description: text.nullable(), published: flag },
  entry: {
    id,
    account,
    collection: text,
    name: text,
    note: text.nullable(),
    tourId: id,
    puzzle: puzzle.optional(),
    savedAt: time,
  },
  count: {
    key: storable.max(500, "at most 500 characters"),
    directed: digits,
    undirected: digits,
    distinct: digits.nullable().default(null),
    // A blocked square has no number, so a board of one blocked square has the empty text.
    byStart: text
      .regex(/^[\d,]*$/, "whole numbers between commas")
      .nullable()
      .default(null),
    createdAt: time,
  },
  job: {
    id,
    account,
    kind: oneOf(Object.values(JobKind)),
    idempotencyKey: text.nullable(),
    board,
    input: object,
    prefix: text.regex(/^[0-7]*$/, "moves, as digits from 0 to 7").nullable(),
    clues: text.regex(/^\d+:[a-z]+\d+( \d+:[a-z]+\d+)*$/, 'clues such as "1:a1 17:e4"').optional(),
    timeLimitSeconds: z.number("a number").positive("more than 0"),
    status: oneOf(Object.values(JobStatus)),
    progress: z.number("a number").min(0, "from 0 to 1").max(1, "from 0 to 1").nullable(),
    outcome: oneOf(Object.values(Outcome)).nullable(),
    reason: storable.nullable(),
    result: object.nullable(),
    createdAt: time,
    startedAt: time.nullable(),
    finishedAt: time.nullable(),
  },
} satisfies { [Type in ItemType]: Shape<Items[Type]> };

export type Fields<Type extends ItemType> = z.output<z.ZodObject<(typeof FIELDS)[Type]>>;

const fieldOf = (kind: OptionKind): z.ZodType =>
  z.custom((value) => fitsKind(kind, value), describeKind(kind));

/** What the input of any job has, and the settings of its kind. */
function storedInput<Name extends JobKindName>(name: Name) {
  const settings = settingsOf(name).map((option) => [option.name, fieldOf(option)]);
  return {
    start: square,
    end: square,
    prefixLength: whole,
    clueCount: whole,
    ...(Object.fromEntries(settings) as Shape<Settings<Name>>),
  };
}

const minimize = z.strictObject(
  { measure: fieldOf(OPTIONS.minimize), effort: fieldOf(OPTIONS.effort) },
  "an object",
);

const rounded = text.regex(/^\d(\.\d+)?e[+-]\d+$/, "a number such as 1.33e+13, as a string");
const relativeError = z.number("a number").positive("more than 0");
const estimate = z
  .strictObject({ directed: rounded, undirected: rounded, relativeError }, "an object")
  .nullable();

/** Every field of an `input` is optional, as a job may be older than the field. */
export const JOB_FIELDS = {
  tour: {
    input: { ...storedInput("tour"), minimize },
    results: { FOUND: { tourId: id } },
    interim: null,
  },
  count: {
    input: storedInput("count"),
    results: { COUNTED: { countKey: storable } },
    interim: { estimate },
  },
  puzzle: {
    input: storedInput("puzzle"),
    results: { FOUND: { tourId: id, puzzle } },
    interim: null,
  },
} satisfies {
  [Name in JobKindName]: {
    input: Shape<Required<SmallParts<TypesOf[Name]["request"]>>>;
    results: Record<TypesOf[Name]["found"]["outcome"], Shape<TypesOf[Name]["result"]>>;
    /** The `result` of a job that has not succeeded, if it can have one. */
    interim: Shape<TypesOf[Name]["interim"]> | null;
  };
};
