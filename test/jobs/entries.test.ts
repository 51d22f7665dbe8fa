import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesFor, idsIn } from "../../src/jobs/entries.js";

const job = (caller, turn, more) => ({
  id: `${caller}-${turn}`,
  lane: "quick",
  caller,
  turn,
  interrupted: false,
  ...more,
});
const sizes = (jobs) => entriesFor(jobs).map(({ opts }) => idsIn(opts.jobId).length);

test("only new quick jobs share entries", () => {
  const burst = (more) => Array.from({ length: 70 }, (_, turn) => job(1, turn, more));
  expect(sizes(burst())).toEqual([64, 6]);
  expect(sizes([job(1, 7), job(2, 7), job(3, 7)])).toEqual([3]);
  expect(sizes(burst({ lane: "search" }))).toHaveLength(70);
  expect(sizes(burst({ interrupted: true }))).toHaveLength(70);
});

test("every job is in one entry, and passes no job of its caller that is queued already", () => {
  const place = fc.tuple(fc.nat(2), fc.nat(12));
  fc.assert(
    fc.property(fc.uniqueArray(place, { selector: String, size: "+1" }), (places) => {
      const jobs = places.map(([caller, turn]) => job(caller, turn));
      const entries = entriesFor(jobs);
      const ids = entries.flatMap(({ opts }) => idsIn(opts.jobId));
      expect(ids.toSorted()).toEqual(jobs.map(({ id }) => id).toSorted());
      for (const { data, opts } of entries) {
        expect(data.map(({ id }) => id)).toEqual(idsIn(opts.jobId).slice(1));
        for (const { caller, turn } of data) {
          if (turn > opts.priority + 1) expect(ids).toContain(job(caller, turn - 1).id);
        }
      }
    }),
    { seed: 1 },
  );
});
