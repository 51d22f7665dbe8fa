// This folder holds what the data of earlier releases needs and no migration can give it: hashes that
// cannot be made again, exports that are files on someone's disk, and stats that SQL cannot work out.
// Solver threads load this file, so it must not load Prisma.
import { area, KNIGHT, readSettings, type Size } from "../../core/boards.js";
import type { JobKind, Outcome } from "../generated/enums.js";

/** The first release kept its store in this schema, whichever one was asked for. */
export const FIRST_SCHEMA = "public";

/** The first release made its board keys from bitmaps, and took boards up to this size. */
export function isKeyedByBitmap(size: Size): boolean {
  return area(size) <= 100_000_000;
}

/** A count's key leaves out the terms that the first release lacked, unless a request has one. */
export function laterCountTerms(terms: readonly unknown[]): unknown[] {
  return terms.some(Boolean) ? terms.map((term) => term || null) : [];
}

/** What a piece adds to any key. The knight adds nothing, as its keys are older than the other pieces. */
export function pieceTerms(piece: string): string[] {
  return piece === KNIGHT.id ? [] : [piece];
}

/** What clues add to any key. One without clues stays as it was before there were any. */
export function clueTerms(clues: string | undefined): string[] {
  return clues ? [clues] : [];
}

/** A setting that is newer than a job has its default, so the job's idempotency key still matches. */
export function withNewerSettings(kind: JobKind, input: object): object {
  return Object.assign(readSettings(kind), input);
}

/** The first release took a deleted tour out of the jobs that had found it. */
export function mayHaveLostResult(outcome: Outcome | null): boolean {
  return outcome === "FOUND";
}
