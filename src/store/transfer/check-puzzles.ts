import { limitExceeded } from "../../core/messages.js";
import { Monitor, unless } from "../../core/solvers.js";
import type { PrismaClient } from "../generated/client.js";
import { readPuzzleSteps, type StoredPuzzle, unpackSteps } from "../puzzles.js";
import { tourBodyOf } from "../tour-record.js";

/**
 * An entry's puzzle was proved by one request, so this is ample. A job proves its puzzle clue by
 * clue, and no search may be able to do so at once: it is kept unless another tour is found.
 */
const SECONDS = { entry: 600, job: 10 };

/** An imported puzzle, graded again. One whose tour is not in the store is never shown. */
export async function checkedPuzzle(
  prisma: PrismaClient,
  holder: keyof typeof SECONDS,
  tourId: string,
  puzzle: StoredPuzzle,
): Promise<StoredPuzzle> {
  const tour = await prisma.tour.findUnique({ where: { id: tourId }, include: { body: true } });
  if (!tour?.body) return puzzle;
  const body = tourBodyOf(tour, tour.body);
  const label = holder === "job" ? "result.puzzle" : "puzzle";
  const monitor = new Monitor({ timeLimitSeconds: SECONDS[holder] });
  const checked = unless("out of time", () =>
    readPuzzleSteps(body, unpackSteps(puzzle.steps), label, monitor),
  );
  if (checked !== "out of time") return checked;
  if (holder === "job") return { ...puzzle, difficulty: "HARD" };
  throw limitExceeded(
    `${SECONDS.entry} seconds did not prove that \`puzzle\` has one solution: export the store again, or take the field out.`,
  );
}
