import { createHash } from "node:crypto";
import type { TourRequest } from "../knight/tour/request.js";
import { packBlocked } from "./bitmap.js";
import type { PrismaClient, TourCount } from "./generated/client.js";

/** The numbers are decimal strings, of any length. */
export type CountRecord = TourCount;

/** Equal for requests that have the same count, however they were written and whatever time they had. */
export function countKeyOf({ board, closed, start, end }: TourRequest): string {
  const terms = [
    board.width,
    board.height,
    packBlocked(board),
    closed,
    start?.x,
    start?.y,
    end?.x,
    end?.y,
  ];
  return createHash("sha256").update(JSON.stringify(terms)).digest("base64url");
}

/** Finished counts. They outlive their jobs, so that none is worked out twice. */
export class CountStore {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  find(key: string): Promise<CountRecord | null> {
    return this.#prisma.tourCount.findUnique({ where: { key } });
  }
}
