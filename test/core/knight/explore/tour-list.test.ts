import { expect, test, vi } from "vitest";
import { freeSquareCount, rectangle } from "../../../../src/core/knight/board/board.js";
import { countTours } from "../../../../src/core/knight/count/count.js";
import { pageOfTours, streamTours } from "../../../../src/core/knight/explore/pages.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { everyTour, isTourFor, legalSquares, prefixOf } from "../../../support/brute-force.js";
import { scatteredBoard } from "../../../support/holey-boards.js";
import { decide, tourRequest } from "../../../support/tour-requests.js";
import { seededPosition } from "./support.js";

const written = (squares) => squares.map(({ x, y }) => `${x},${y}`).join(" ");

/** Each page is a new search from the last one's end. A `work` of 0 ends it after one step. */
function paged(terms, options, most = Number.POSITIVE_INFINITY) {
  const tours = [];
  let empty = 0;
  for (let page = { hasMore: true }; page.hasMore && tours.length < most; ) {
    page = pageOfTours(terms, { ...options(), after: page.end });
    if (page.tours.length === 0 && page.hasMore) empty++;
    for (const { route } of page.tours)
      tours.push(squaresFrom(route, 1, freeSquareCount(terms.board)));
  }
  return { tours: tours.slice(0, most), empty };
}

const whole = () => ({ size: 1e6, work: 1e12 });
const stepwise = () => ({ size: 1, work: 0 });
function ragged(seed) {
  const random = createRandom(seed);
  return () => ({ size: random() % 50, work: random() % 8000 });
}

test("the 1,728 tours of 5×5 come in the order of brute force, however the pages are cut", () => {
  const terms = { board: rectangle(5, 5), closed: false };
  const expected = everyTour(terms).map(written);
  expect(expected).toHaveLength(1728);
  for (const options of [whole, stepwise, ragged(1)]) {
    expect(paged(terms, options).tours.map(written)).toEqual(expected);
  }
  expect(paged(terms, stepwise).empty).toBeGreaterThan(0);
});

test("the 19,724 closed tours of 6×6 come in the order of brute force", () => {
  const terms = { board: rectangle(6, 6), closed: true };
  const expected = everyTour(terms).map(written);
  expect(expected).toHaveLength(19_724);
  expect(paged(terms, ragged(2)).tours.map(written)).toEqual(expected);
});

test("with holes, ends and prefixes, the list is brute force's, and as long as a count's `directed`", () => {
  let withTours = 0;
  for (let seed = 0; seed < 250; seed++) {
    const { terms, played } = seededPosition(seed);
    const expected = everyTour(terms).map(written);
    if (expected.length > 0) withTours++;
    for (const options of [whole, stepwise]) {
      expect(paged(terms, options).tours.map(written), `seed ${seed}`).toEqual(expected);
    }
    if (played.length > 1) continue;
    const { directed } = countTours(
      { ...terms, prefix: undefined },
      { timeLimitSeconds: 60, memoryMb: 256 },
    );
    expect(Number(directed), `seed ${seed}`).toBe(expected.length);
  }
  expect(withTours).toBeGreaterThan(120);
});

test("pausing among dead ends, and skipping what is proved lost, loses no tour", () => {
  // On these boards a walk alone is still lost after millions of steps.
  for (const seed of [1, 21]) {
    const board = scatteredBoard(20, 20, 0.08, seed);
    const terms = { board, closed: false, start: { x: 1, y: 20 } };
    const { tours, empty } = paged(terms, stepwise, 30);
    expect(empty).toBeGreaterThan(0);
    expect(tours).toEqual(paged(terms, () => ({ size: 30, work: 1e12 }), 30).tours);
    // The first tour is the first: no square that comes before one of its own leads to a tour.
    const [tour] = tours;
    for (let step = 1; step < tour.length; step++) {
      const played = tour.slice(0, step);
      for (const square of legalSquares(board, played)) {
        if (written([square]) === written([tour[step]])) break;
        const request = tourRequest(20, 20, { board, ...prefixOf([...played, square]) });
        expect(decide(request), `seed ${seed}, step ${step}`).toBeNull();
      }
    }
  }
});

test.each([
  ["8×8", rectangle(8, 8)],
  ["30×30 with holes", scatteredBoard(30, 30, 0.05, 4)],
])("%s is listed, with each tour once", (_, board) => {
  const terms = { board, closed: true };
  const { tours } = paged(terms, () => ({ size: 40, work: 1e6 }), 100);
  expect(new Set(tours.map(written)).size).toBe(100);
  expect(tours.every((tour) => isTourFor(terms, tour))).toBe(true);
});

const LARGE = { board: rectangle(700, 700), closed: false };
const SQUARES = 700 * 700;

test("an empty page of a large board pays as it goes, for a few passes over the board", () => {
  const payments = [];
  const monitor = new Monitor({ spend: (work) => payments.push(work) });
  const page = pageOfTours(LARGE, { size: 1, work: 0, monitor });
  monitor.pay();
  expect(page).toMatchObject({ tours: [], hasMore: true });
  expect(Math.max(...payments)).toBeLessThan(1.1 * SQUARES);
  expect(payments.reduce((sum, work) => sum + work)).toBeLessThan(10 * SQUARES);
});

test.each([
  ["plain", LARGE],
  ["with holes", { board: scatteredBoard(20, 20, 0.08, 1), closed: false }],
])("a time limit that passes within a step ends it undecided (%s)", (_, terms) => {
  // Each look at this clock takes a second, so the limit passes at one point after another.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * now++);
  const ends = [0.5, 1.5, 2.5].map((seconds) => streamTours(terms, seconds).next());
  clock.mockRestore();
  for (const end of ends)
    expect(end).toMatchObject({ done: true, value: { outcome: "UNDECIDED" } });
});
