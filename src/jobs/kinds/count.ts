import {
  area,
  type Counted,
  type CountInput,
  holeCount,
  indexOfSquare,
  squareOfIndex,
  type TourEstimate,
  TRANSFORMS,
  type Transform,
  transformSquare,
} from "../../core/boards.js";
import { countHelpers, countTours, readCountRequest } from "../../core/counts.js";
import { type CountRequest, transformTerms } from "../../core/solvers.js";
import { type CountRecord, countKeyOf } from "../../store/counts.js";
import { packRequest } from "../../store/job-record.js";
import type { JobKind } from "./kind.js";

export interface CountJob {
  input: CountInput;
  request: CountRequest;
  /** The `counts` are those that are not yet stored. The `shortfall` is the job's reason. */
  found: { outcome: "COUNTED"; key: string; counts: CountRecord[]; shortfall?: string };
  result: { countKey: string };
  interim: { estimate: TourEstimate | null };
}

/** What the eight images of a hole, a move or a clue cost, in the units of `workLimit`. */
const WORK_FOR_IMAGES = 32;

export const count: JobKind<CountJob> = {
  read: readCountRequest,
  longLane: "count",
  async recall(request, store) {
    const known = await store.counts.find(countKeyOf(request), request.input);
    return known && { outcome: "COUNTED", key: known.key, counts: [] };
  },
  run(request, { threads, onInterim, ...options }) {
    const answer = countTours(request, {
      ...options,
      maxSeconds: options.limits.MAX_TIME_LIMIT_SECONDS,
      helpers: countHelpers(threads),
      onEstimate: (estimate) => onInterim({ estimate }),
    });
    if (answer.outcome !== "COUNTED") {
      const { estimate = null, ...ending } = answer;
      return { ...ending, result: { estimate } };
    }
    // Each image is stored, so that a later job looks up one key and turns no board to find it.
    // A count that came from a first slice is not worth more than a slice of work.
    const { board, prefix = [], clues = [] } = request;
    const work = WORK_FOR_IMAGES * (holeCount(board) + prefix.length + clues.length);
    const transforms = work > (options.workLimit ?? work) ? TRANSFORMS.slice(0, 1) : TRANSFORMS;
    const images = transforms.map((transform) => recordOf(transform, request, answer));
    const counts = [...new Map(images.map((image) => [image.key, image])).values()];
    return { outcome: "COUNTED", key: images[0].key, counts, shortfall: answer.reason };
  },
  async save({ key, counts, shortfall }, { store, complete }) {
    // A count is true whoever found it, so it is kept even if the job has been cancelled.
    if (counts.length > 0) await store.counts.add(counts);
    return complete({ countKey: key }, shortfall);
  },
};

function recordOf(transform: Transform, request: CountRequest, answer: Counted): CountRecord {
  const { board } = request;
  const image = transformTerms(transform, request);
  const cells = new Array<bigint | null>(answer.byStart ? area(board) : 0);
  for (const index of cells.keys()) {
    const square = squareOfIndex(board, index);
    const { x, y } = transformSquare(transform, board, square);
    cells[indexOfSquare(image.board, { x, y: image.board.height + 1 - y })] =
      answer.byStart?.[board.height - square.y][square.x - 1] ?? null;
  }
  return {
    key: countKeyOf(packRequest(image)),
    directed: String(answer.directed),
    undirected: String(answer.undirected),
    distinct: answer.distinct?.toString() ?? null,
    byStart: answer.byStart ? cells.join(",") : null,
  };
}
