import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openRecords } from "../../bench/records.js";
import { verdictOn } from "../../bench/verdict.js";
import { remove, scratchDirectory } from "../support/services.js";

const [atMost2, atLeast10] = [{ atMost: 2 }, { atLeast: 10 }];

// The last two columns are the verdicts on the machine that made the record, and on another.
test.each([
  ["near its record and within its target", 1.2, "×", atMost2, 1, "met", "met"],
  ["within its target, but nearly twice its record", 1.9, "×", atMost2, 1, "WORSE", "met"],
  ["past a target that its record misses too", 2.6, "×", atMost2, 2.5, "open", "open"],
  ["well past a record that misses its target", 4, "×", atMost2, 2.5, "WORSE", "open"],
  ["over twice a record that misses its target", 5.1, "×", atMost2, 2.5, "WORSE", "WORSE"],
  ["just past a target that its record just meets", 2.1, "×", atMost2, 1.9, "open", "open"],
  ["just past a target that its record meets with ease", 2.1, "×", atMost2, 1, "WORSE", "WORSE"],
  ["at half of a recorded speed-up", 14, "×", atLeast10, 27.5, "WORSE", "met"],
  ["at a third of it, and below its target", 9, "×", atLeast10, 27.5, "WORSE", "WORSE"],
  ["at twice a recorded speed-up", 200, "×", atLeast10, 100, "met", "met"],
  ["a share that has dropped at all", 99.5, "%", { atLeast: 99 }, 100, "WORSE", "met"],
  ["a share below its target", 98.5, "%", { atLeast: 99 }, 100, "WORSE", "WORSE"],
  ["in seconds, and within its target", 1.5, " s", atMost2, 0.5, "met", "met"],
  ["in seconds, and somewhat past its target", 3, " s", atMost2, 1.8, "WORSE", "open"],
])("a figure that is %s", (_, value, unit, target, recorded, here, elsewhere) => {
  const verdicts = [true, false].map((isFromThisMachine) =>
    verdictOn({ value, unit, target }, { value: recorded, isFromThisMachine }),
  );
  expect(verdicts).toEqual([here, elsewhere]);
});

test("a figure with no record is held to its target", () => {
  const verdicts = [2, 2.1].map((value) => verdictOn({ value, unit: "×", target: atMost2 }));
  expect(verdicts).toEqual(["met", "WORSE"]);
});

test("a record is this machine's only in the checkout and on the hardware that made it", () => {
  const [checkout, clone] = [scratchDirectory(), scratchDirectory()];
  onTestFinished(() => [checkout, clone].forEach(remove));
  openRecords(checkout, "http", "2 cores").save({ pairs: 27, single: 0.9 });
  openRecords(checkout, "http", "2 cores").save({ single: 1.2 });
  copyFileSync(join(checkout, "recorded.json"), join(clone, "recorded.json"));

  const own = openRecords(checkout, "http", "2 cores");
  expect(own.get("pairs")).toEqual({ value: 27, isFromThisMachine: true });
  expect(own.get("single")).toEqual({ value: 1.2, isFromThisMachine: true });
  const foreign = { value: 27, isFromThisMachine: false };
  expect(openRecords(clone, "http", "2 cores").get("pairs")).toEqual(foreign);
  expect(openRecords(checkout, "http", "8 cores").get("pairs")).toEqual(foreign);
  expect(openRecords(checkout, "jobs", "2 cores").get("pairs")).toBeUndefined();
});
