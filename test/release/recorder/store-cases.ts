// What the recorded store holds. A job's name is also its idempotency key.
import { ENDLESS } from "../../support/client.js";

const tour = (name, input) => ({ name, type: "TourJob", input });
const count = (name, input) => ({ name, type: "CountJob", input });
const puzzle = (name, input) => ({ name, type: "PuzzleJob", input });

const HOLEY = { width: 8, height: 7, blocked: ["d4", "d5"] };
const FULL_TOUR = tour("a tour with every option", {
  board: HOLEY,
  prefix: ["a1", "b3", "c1"],
  end: "h1",
  strategy: "WARNSDORFF",
  seed: 7,
  timeLimitSeconds: 20.5,
});
const FULL_COUNT = count("a count with holes and both ends", {
  board: { width: 6, height: 8, blocked: ["c4", "c5"] },
  start: "a1",
  end: "f1",
  timeLimitSeconds: 90,
});
const PLAIN_TOUR = tour("a plain tour", { board: { width: 6 }, timeLimitSeconds: 30 });
const STARTED_TOUR = tour("a closed tour", { closed: true, start: "e4", seed: -3 });
const PLAIN_COUNT = count("a plain count", { board: { width: 6 }, timeLimitSeconds: 30 });

/** The schema defines the first tour in depth-first order, so every release finds this same one. */
export const DEFINED_TOUR = tour("a backtracking tour", {
  board: { width: 5 },
  start: "a1",
  strategy: "BACKTRACKING",
});

/** None of these can be worked out in a hurry, so an answer in a hurry is a stored one. */
export const SLOW_COUNTS = [
  PLAIN_COUNT,
  FULL_COUNT,
  count("a closed count past 2^53", { board: { width: 5, height: 30 }, closed: true }),
  count("a wazir's count", { board: { width: 12, piece: "wazir" }, closed: true }),
];
export const hurried = ({ name, input }) =>
  count(`${name}, in a hurry`, { ...input, timeLimitSeconds: 0.001 });

const SPARSE = { width: 1e9, height: 1e6, blocked: ["d4", [500_000_000, 500_001]] };
const CHOSEN_TOUR = tour("a symmetric tour with few crossings", {
  closed: true,
  symmetry: "HALF_TURN",
  minimize: "CROSSINGS",
  effort: 2,
});
const SPARSE_TOUR = tour("a huge tour with holes", { board: SPARSE, prefix: ["a1", "b3"] });
const DETAILED_COUNT = count("a count with every part", {
  board: { width: 5 },
  distinct: true,
  byStart: true,
});
const ZEBRA_TOUR = tour("a zebra's tour", { board: { width: 10, piece: "zebra" }, closed: true });
const CLUES = [
  { step: 1, square: "a1" },
  { step: 9, square: "d5" },
];
const CLUED_TOUR = tour("a tour with clues", { board: { width: 6 }, clues: CLUES });
const MAGIC_TOUR = tour("a magic tour", { magic: true, seed: 5 });
const ESTIMATE = count("an estimate", {
  board: { width: 10 },
  closed: true,
  estimateOnly: true,
  precision: 0.1,
});
const PUZZLE = puzzle("a puzzle", { board: { width: 6 }, difficulty: "HARD", seed: 2 });

export const FINISHED = [
  PLAIN_TOUR,
  STARTED_TOUR,
  DEFINED_TOUR,
  FULL_TOUR,
  tour("a holey tour", { board: { width: 12, height: 9, blocked: ["a1", "l9", "f4", "f5"] } }),
  tour("a huge tour", { board: { width: 1e9, height: 1e6 } }),
  tour("a tour with both ends", { board: { width: 7, height: 6 }, start: "b2", end: "g6" }),
  tour("a prefix of one square", { board: { width: 5 }, prefix: ["c3"] }),
  tour("an impossible tour", { board: { width: 5 }, closed: true }),
  tour("an undecided tour", { ...ENDLESS, timeLimitSeconds: 0.6 }),
  CHOSEN_TOUR,
  tour("a tour with few turns", { board: { width: 12 }, minimize: "TURNS", effort: 1 }),
  tour("a quarter-turn tour", { board: { width: 10 }, closed: true, symmetry: "QUARTER_TURN" }),
  SPARSE_TOUR,
  DETAILED_COUNT,
  count("a count of ways to finish", { board: { width: 5 }, prefix: ["a1", "b3"] }),
  count("a symmetric count", { board: { width: 6 }, closed: true, symmetry: "HALF_TURN" }),
  ESTIMATE,
  ZEBRA_TOUR,
  tour("a huge tour of a giraffe", { board: { width: 1e6, piece: "giraffe" } }),
  tour("a holey tour of two leaps", { board: { width: 6, blocked: ["c3"], piece: "0,3+2,2" } }),
  CLUED_TOUR,
  MAGIC_TOUR,
  count("a count with clues", { board: { width: 6 }, clues: CLUES }),
  PUZZLE,
  puzzle("a king's puzzle", { board: { width: 5, piece: "king" }, difficulty: "EASY" }),
  puzzle("a shape", { board: { width: 6 }, style: "SHAPE", squares: 14 }),
  puzzle("an impossible puzzle", { board: { width: 4 } }),
  count("a count of none", { board: { width: 4 } }),
  { ...tour("a tour without a key", DEFINED_TOUR.input), key: null },
  { ...count("a count without a key", { board: { width: 5 }, start: "c3" }), key: null },
];
export const IMPORTED = {
  "an imported tour": "3 6 9 12\n8 11 2 5\n1 4 7 10",
  "an imported holey tour": "7 2 5\n4 # 8\n1 6 3",
};
export const DELETED = tour("a deleted tour", { board: { width: 9 } });
export const CANCELLED_RUNNING = tour("a tour cancelled while running", ENDLESS);
export const CANCELLED_QUEUED = count("a count cancelled while queued", { board: { width: 7 } });
export const FAILED = tour("a failed tour", ENDLESS);
export const RUNNING_TOUR = tour("a running tour", { ...ENDLESS, timeLimitSeconds: 1 });
export const RUNNING_COUNT = count("a running count", { board: { width: 6 }, start: "b2" });
export const QUEUED = [
  tour("a queued tour", { board: { width: 10, height: 7 }, closed: true, start: "c2" }),
  tour("a queued tour with every option", { ...FULL_TOUR.input, prefix: ["a1", "c2", "e1"] }),
  tour("a queued chosen tour", { ...CHOSEN_TOUR.input, seed: 3 }),
  tour("a queued impossible tour", { board: { width: 4 } }),
  count("a queued count", { board: { width: 5, blocked: ["a1"] }, start: "b1", end: "e5" }),
  tour("a queued tour of a king, with clues", { board: { width: 6, piece: "king" }, clues: CLUES }),
  puzzle("a queued puzzle", { board: { width: 5 }, seed: 4 }),
];

const changed = (job, changes) =>
  changes.map((change) => ({ type: job.type, key: job.name, input: { ...job.input, ...change } }));

/** The same inputs in other words. */
export const REWORDED = [
  ...changed(FULL_TOUR, [
    { board: { ...HOLEY, blocked: [[4, 5], "D4"] } },
    { start: "a1", closed: false },
  ]),
  ...changed(STARTED_TOUR, [{ board: { width: 8 }, strategy: "AUTO", timeLimitSeconds: 60 }]),
  ...changed(FULL_COUNT, [{ start: { x: 1, y: 1 }, closed: null }]),
  ...changed(ZEBRA_TOUR, [{ board: { width: 10, piece: [3, 2] } }]),
  ...changed(PLAIN_TOUR, [{ board: { width: 6, piece: "knight" }, clues: [] }]),
  ...changed(CLUED_TOUR, [{ clues: CLUES.toReversed() }]),
  ...changed(PUZZLE, [{ style: "NUMBERS", closed: false }]),
];

/** Inputs that differ from their key's job in one respect. */
export const CONFLICTING = [
  ...changed(FULL_TOUR, [
    { board: { ...HOLEY, width: 9 } },
    { board: { ...HOLEY, height: 8 } },
    { board: { ...HOLEY, blocked: ["d4", "e4"] } },
    { board: { ...HOLEY, blocked: [] } },
    { prefix: ["a1", "b3", "a5"] },
    { prefix: ["a1", "b3"] },
    { prefix: null, start: "a1" },
    { end: "h3" },
    { end: "f1" },
    { end: null },
    { strategy: "AUTO" },
    { seed: 8 },
    { timeLimitSeconds: 20 },
  ]),
  ...changed(STARTED_TOUR, [
    { closed: false },
    { start: "e5" },
    { start: "d4" },
    { start: null },
    { start: null, prefix: ["e4"] },
  ]),
  ...changed(FULL_COUNT, [
    { board: { ...FULL_COUNT.input.board, blocked: ["c4", "d4"] } },
    { start: "a3" },
    { end: "f3" },
    { timeLimitSeconds: 91 },
  ]),
  ...changed(CHOSEN_TOUR, [{ symmetry: null }, { minimize: "TURNS" }, { effort: 3 }]),
  ...changed(SPARSE_TOUR, [{ board: { ...SPARSE, blocked: ["d4", [500_000_002, 500_001]] } }]),
  ...changed(DETAILED_COUNT, [{ distinct: false }, { byStart: false }, { estimateOnly: true }]),
  ...changed(PLAIN_COUNT, [{ closed: true }, { board: { width: 6, height: 5 } }]),
  ...changed(ZEBRA_TOUR, [{ board: { width: 10 } }, { board: { width: 10, piece: "giraffe" } }]),
  ...changed(CLUED_TOUR, [{ clues: [] }, { clues: [CLUES[0], { step: 11, square: "d5" }] }]),
  ...changed(MAGIC_TOUR, [{ magic: false }]),
  ...changed(ESTIMATE, [{ precision: 0.2 }]),
  ...changed(PUZZLE, [{ difficulty: "EASY" }, { closed: true }, { seed: 3 }]),
  ...changed({ ...PLAIN_TOUR, type: "CountJob" }, [{}]),
  ...changed({ ...PLAIN_COUNT, type: "TourJob" }, [{}]),
];

export const LISTS = [
  ...["NEWEST", "OLDEST", "LONGEST", "SHORTEST"].map((order) => ["tours", `orderBy: ${order}`]),
  ...["FEWEST_CROSSINGS", "FEWEST_TURNS"].map((order) => ["tours", `orderBy: ${order}`]),
  ["tours", "filter: { symmetry: HALF_TURN }"],
  ["tours", "filter: { hasBlocked: true }"],
  ["tours", "filter: { strategy: AUTO, minLength: 40 }"],
  ["tours", 'filter: { piece: "knight", minLength: 64 }'],
  ["jobs", ""],
  ["jobs", "status: CANCELLED"],
];

const BOARD = "board { width height blockedCount blocked { name } piece { name leaps } }";
const CLUE_LIST = "clues { step square { name } }";
export const PUZZLE_FIELDS = `puzzle { tour { id } ${BOARD} ${CLUE_LIST} difficulty text }`;
const ENDS = "start { x y name } end { x y name }";

export const TOUR_QUERY = `query ($id: ID!, $window: WindowInput) { tour(id: $id) {
  id ${BOARD} length ${ENDS} closed strategy createdAt formula squareAt(step: 7) { name }
  stepAt(square: "c2") squares(limit: 8) { name } grid(window: $window) text(window: $window)
  stats { turns crossings symmetries magic } entries { nodes { name } } } }`;

export const JOB_QUERY = `query ($id: ID!, $wait: Float) { job(id: $id, waitSeconds: $wait) {
  __typename id status progress reason ${BOARD} timeLimitSeconds createdAt startedAt finishedAt
  ... on TourJob { closed ${ENDS} prefix { name } ${CLUE_LIST} strategy seed symmetry magic
    minimize effort outcome tour { id } }
  ... on PuzzleJob { closed difficulty style squares seed outcome ${PUZZLE_FIELDS} }
  ... on CountJob { closed ${ENDS} prefix { name } ${CLUE_LIST} symmetry distinct byStart estimateOnly precision
    count { directed undirected distinct byStart } estimate { directed undirected relativeError } } } }`;
