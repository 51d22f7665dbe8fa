// Turns one line of an export into something that the store can take, or refuses it.
import * as z from "zod";
import { ADJUSTABLE_LIMITS } from "../../config/limits.js";
import {
  afterMove,
  type BoardInput,
  type CoreLimits,
  DEFAULT_CORE_LIMITS,
  freeSquareCount,
  readFreeSquare,
  readPiece,
} from "../../core/boards.js";
import { badInput, quote, type Refusal } from "../../core/messages.js";
import { checkTakesClues } from "../../core/puzzles.js";
import { findTourFault, readFormula } from "../../core/routes.js";
import { readTourBoard, readTourTerms } from "../../core/solvers.js";
import { readIdempotencyKey } from "../../jobs/idempotency.js";
import { packBoard } from "../../store/bitmap.js";
import { packClues, unpackClues } from "../../store/clues.js";
import { hasEnded, type JobRecord } from "../../store/job-record.js";
import { mayHaveLostResult } from "../../store/old-data/rules.js";
import { readName, readNote } from "../../store/texts.js";
import { type PackOptions, packTour } from "../../store/tour-record.js";
import type { CheckedItems } from "../../store/transfer/intake.js";
import type { ItemType } from "../../store/transfer/items.js";
import { FIELDS, type Fields, JOB_FIELDS } from "../../transfer/format.js";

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
  quota: (fields) => fields,
  key: (fields) => fields,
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
  throw hasToBe(path.join("."), found, issue.message);
}

export function hasToBe(field: string, found: unknown, what: string): Refusal {
  const value = found === undefined ? "missing" : quote(found);
  return badInput(`\`${field}\` is ${value}: it has to be ${what}.`);
}

function readTour(fields: Fields<"tour">, options: PackOptions): CheckedItems["tour"] {
  const { id, account, createdAt, strategy, formula } = fields;
  const board = readTourBoard(fields.board as BoardInput, ANY_STORE);
  const start = readFreeSquare(board, fields.start, "start");
  const route = { start, rule: readFormula(board.piece, formula) };
  const fault = findTourFault({ board, start, formula });
  if (fault) throw badInput(`This is not a tour. ${fault}`);
  return { ...packTour({ route, formula }, { board, strategy }, options), id, account, createdAt };
}

function readCount(count: Fields<"count">): CheckedItems["count"] {
  const [directed, undirected] = [BigInt(count.directed), BigInt(count.undirected)];
  if (directed === undirected || directed === 2n * undirected) return count;
  throw hasToBe(
    "directed",
    count.directed,
    `\`undirected\`, ${quote(count.undirected)}, or twice that`,
  );
}

function readJob(job: Fields<"job">): CheckedItems["job"] {
  readIdempotencyKey(job.idempotencyKey);
  const input = readFields(JOB_FIELDS[job.kind].input, job.input, "input");
  const { start, end, prefixLength, clueCount } = input as JobRecord["input"];
  const piece = readPiece(job.board.piece);
  const prefix = start && job.prefix !== null ? [start] : undefined;
  for (const move of job.prefix ?? "")
    prefix?.push(afterMove(piece, prefix[prefix.length - 1], Number(move)));
  if (prefixLength !== prefix?.length || (!start && job.prefix !== null)) {
    throw badInput(
      `\`prefix\` is ${quote(job.prefix)}: it has to have the moves of \`input.prefixLength\` squares from \`input.start\`.`,
    );
  }
  const terms = {
    board: job.board as BoardInput,
    start,
    end,
    prefix,
    clues: unpackClues(job.clues),
  };
  const { board, clues } = readTourTerms(terms, ANY_STORE);
  if (job.kind === "puzzle") {
    checkTakesClues(board);
    if (start && prefixLength !== freeSquareCount(board))
      throw hasToBe("prefix", job.prefix, "the moves of a whole tour");
  }
  if (clueCount !== clues?.length)
    throw hasToBe(
      "input.clueCount",
      clueCount,
      "the number of different `clues`, or absent with none",
    );
  return {
    ...job,
    board: packBoard(board),
    input,
    clues: packClues(clues),
    result: readEnding(job),
  };
}

/** Checks that a job's status, outcome, result and times agree, and gives its result. */
function readEnding(job: Fields<"job">): object | null {
  const { kind, status, outcome, reason, result, finishedAt } = job;
  const disagrees = (field: string, value: unknown, other: string): Error =>
    badInput(
      `\`${field}\` is ${quote(value)}, which cannot be in a ${kind} job ${other}: export the store again.`,
    );
  if (hasEnded(job) !== (finishedAt !== null))
    throw disagrees("finishedAt", finishedAt?.toISOString() ?? null, `that is ${status}`);
  if (!hasEnded(job) && reason !== null) throw disagrees("reason", reason, `that is ${status}`);
  if ((status === "COMPLETED") !== (outcome !== null))
    throw disagrees("outcome", outcome, `that is ${status}`);
  const { results, interim } = JOB_FIELDS[kind];
  const shape: z.ZodRawShape | undefined = Reflect.get(results, String(outcome));
  if (shape && result) return readFields(shape, result, "result");
  const needsNone = outcome === null || outcome === "IMPOSSIBLE" || outcome === "UNDECIDED";
  if (needsNone && interim && result) return readFields(interim, result, "result");
  if ((needsNone || mayHaveLostResult(outcome)) && !result) return null;
  throw disagrees("result", result, `whose outcome is ${outcome}`);
}
