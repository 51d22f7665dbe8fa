// Turns one line of an export into something that the store can take, or refuses it.
import { z } from "zod";
import { ADJUSTABLE_LIMITS } from "../../config/limits.js";
import type { BoardInput, Square } from "../../core/boards.js";
import {
  afterMove,
  type CoreLimits,
  DEFAULT_CORE_LIMITS,
  readFreeSquare,
} from "../../core/boards.js";
import { badInput, quote } from "../../core/messages.js";
import { findTourFault, readFormula } from "../../core/routes.js";
import { readTourBoard, readTourTerms } from "../../core/solvers.js";
import { readIdempotencyKey } from "../../jobs/idempotency.js";
import { packBoard } from "../../store/bitmap.js";
import { mayHaveLostResult } from "../../store/old-data/rules.js";
import { readName, readNote } from "../../store/texts.js";
import { type PackOptions, packTour } from "../../store/tour-record.js";
import type { CheckedItems } from "../../store/transfer/intake.js";
import type { ItemType } from "../../store/transfer/items.js";
import { FIELDS, type Fields, JOB_FIELDS } from "./format.js";

/** The store that wrote an export may have had higher limits than this one. */
const ANY_STORE: CoreLimits = {
  ...DEFAULT_CORE_LIMITS,
  MAX_SEARCH_SQUARES: ADJUSTABLE_LIMITS.MAX_SEARCH_SQUARES.ceiling,
  MAX_SPARSE_HOLES: ADJUSTABLE_LIMITS.MAX_SPARSE_HOLES.ceiling,
};

type Reader<Type extends ItemType> = (
  fields: Fields<Type>,
  options: PackOptions,
) => CheckedItems[Type];

const READERS: { readonly [Type in ItemType]: Reader<Type> } = {
  tour: readTour,
  collection: (fields) => ({
    ...fields,
    name: readName(fields.name, "name"),
    description: readNote(fields.description, "description") ?? null,
  }),
  entry: (fields) => ({
    ...fields,
    collection: readName(fields.collection, "collection"),
    name: readName(fields.name, "name"),
    note: readNote(fields.note, "note") ?? null,
  }),
  count: readCount,
  job: readJob,
};

export function readItem<Type extends ItemType>(
  type: Type,
  fields: object,
  options: PackOptions,
): CheckedItems[Type] {
  return READERS[type](readFields(FIELDS[type], fields) as Fields<Type>, options);
}

const schemas = new WeakMap<z.ZodRawShape, z.ZodType<object>>();

/** `within` is the field that holds these, if one does. */
function readFields(shape: z.ZodRawShape, value: object, within?: "input" | "result"): object {
  let schema = schemas.get(shape);
  if (!schema) {
    schema = within === "input" ? z.strictObject(shape).partial() : z.strictObject(shape);
    schemas.set(shape, schema);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const path = [within ?? [], issue.path].flat();
  if (issue.code === "unrecognized_keys") {
    throw badInput(
      `This release does not know the field ${quote([...path, issue.keys[0]].join("."))}: use the release that wrote the export, or a later one.`,
    );
  }
  const found = issue.path.reduce<unknown>(
    (parent, key) => Reflect.get(parent as object, key),
    value,
  );
  throw badInput(
    `\`${path.join(".")}\` is ${found === undefined ? "missing" : quote(found)}: it has to be ${issue.message}.`,
  );
}

function readTour(fields: Fields<"tour">, options: PackOptions): CheckedItems["tour"] {
  const { id, account, createdAt, strategy, formula } = fields;
  const board = readTourBoard(fields.board as BoardInput, ANY_STORE);
  const start = readFreeSquare(board, fields.start, "start");
  const route = { start, rule: readFormula(formula) };
  const fault = findTourFault({ board, start, formula });
  if (fault) throw badInput(`This is not a tour. ${fault}`);
  return { ...packTour({ route, formula }, { board, strategy }, options), id, account, createdAt };
}

function readCount(count: Fields<"count">): CheckedItems["count"] {
  const [directed, undirected] = [BigInt(count.directed), BigInt(count.undirected)];
  if (directed === undirected || directed === 2n * undirected) return count;
  throw badInput(
    `\`directed\` is ${quote(count.directed)}: it has to be \`undirected\`, ${quote(count.undirected)}, or twice that.`,
  );
}

function readJob(job: Fields<"job">): CheckedItems["job"] {
  readIdempotencyKey(job.idempotencyKey);
  const input = readFields(JOB_FIELDS[job.kind].input, job.input, "input");
  const { start, end, prefixLength } = input as {
    start?: Square;
    end?: Square;
    prefixLength?: number;
  };
  if (
    prefixLength !== (start && job.prefix !== null ? job.prefix.length + 1 : undefined) ||
    (!start && job.prefix !== null)
  ) {
    throw badInput(
      `\`prefix\` is ${quote(job.prefix)}: it has to have the moves of \`input.prefixLength\` squares from \`input.start\`.`,
    );
  }
  const prefix = start && job.prefix !== null ? [start] : undefined;
  for (const move of job.prefix ?? "")
    prefix?.push(afterMove(prefix[prefix.length - 1], Number(move)));
  const { board } = readTourTerms(
    { board: job.board as BoardInput, start, end, prefix },
    ANY_STORE,
  );
  return { ...job, board: packBoard(board), input, result: readEnding(job) };
}

/** Checks that a job's status, outcome, result and times agree, and gives its result. */
function readEnding({
  kind,
  status,
  outcome,
  reason,
  result,
  finishedAt,
}: Fields<"job">): object | null {
  const disagrees = (field: string, value: unknown, other: string): Error =>
    badInput(
      `\`${field}\` is ${quote(value)}, which cannot be in a ${kind} job ${other}: export the store again.`,
    );
  const hasEnded = status !== "QUEUED" && status !== "RUNNING";
  if (hasEnded !== (finishedAt !== null))
    throw disagrees("finishedAt", finishedAt?.toISOString() ?? null, `that is ${status}`);
  if (!hasEnded && reason !== null) throw disagrees("reason", reason, `that is ${status}`);
  if ((status === "COMPLETED") !== (outcome !== null))
    throw disagrees("outcome", outcome, `that is ${status}`);
  const shape = (JOB_FIELDS[kind].results as Record<string, z.ZodRawShape | undefined>)[
    String(outcome)
  ];
  if (shape && result) return readFields(shape, result, "result");
  const needsNone = outcome === null || outcome === "IMPOSSIBLE" || outcome === "UNDECIDED";
  const { interim } = JOB_FIELDS[kind];
  if (needsNone && interim && result) return readFields(interim, result, "result");
  if ((needsNone || mayHaveLostResult(outcome)) && !result) return null;
  throw disagrees("result", result, `whose outcome is ${outcome}`);
}
