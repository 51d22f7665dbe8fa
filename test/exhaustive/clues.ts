// Holds requests with clues to the tours without them, on boards where a list has to back out of
// lost prefixes, and finds tours for random clues on large boards.
import assert from "node:assert/strict";
import { allTours, countTours, findTour } from "../../src/core/index.js";
import { createRandom } from "../../src/core/knight/random.js";

const random = createRandom(1);
const cluesFrom = (tour, count) =>
  Array.from({ length: count }, () => 1 + (random() % tour.length)).map((step) => ({
    step,
    square: tour.squareAt(step).name,
  }));
const keyOf = (tour) => `${tour.start.name} ${tour.formula}`;

for (const terms of [
  { board: { width: 5 } },
  { board: { width: 7, height: 4 }, start: "a1" },
  { board: { width: 6 }, closed: true, start: "c3" },
  { board: { width: 6, piece: "wazir" }, start: "b2" },
  { board: { width: 4, piece: "king" }, closed: true, start: "a1" },
]) {
  const every = [...allTours(terms)];
  for (const count of [1, 2, 2, 3, 4]) {
    const clues = cluesFrom(every[random() % every.length], count);
    const wanted = every.filter((tour) =>
      clues.every(({ step, square }) => tour.stepAt(square) === step),
    );
    const input = { ...terms, clues };
    const label = JSON.stringify(input);
    assert.deepEqual(Array.from(allTours(input), keyOf), wanted.map(keyOf), label);
    assert.equal(countTours(input).directed, BigInt(wanted.length), label);
  }
}

for (const piece of ["knight", "king", "wazir"]) {
  for (const [width, count] of [
    [9, 5],
    [20, 3],
    [49, 1],
    [50, 2],
  ]) {
    for (let seed = 1; seed <= 6; seed++) {
      const terms = { board: { width, piece }, closed: width % 2 === 0 && seed % 2 === 0 };
      const input = { ...terms, clues: cluesFrom(findTour({ ...terms, seed }).tour, count) };
      assert.equal(findTour(input).outcome, "FOUND", JSON.stringify(input));
    }
  }
}
console.log("Lists and counts with clues agree with those without, and every tour was found.");
