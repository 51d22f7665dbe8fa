import { expect, test } from "vitest";
import { Mailbox } from "../src/jobs/mailbox.js";

function open(capacity) {
  const state = { closes: 0 };
  return Object.assign(state, { mailbox: new Mailbox(capacity, () => state.closes++) });
}

test("a subscriber who leaves while waiting is woken, and its listener is removed once", async () => {
  const state = open(5);
  const waiting = state.mailbox.next();
  await state.mailbox.return();
  await state.mailbox.return();
  expect([await waiting, state.closes]).toEqual([{ done: true }, 1]);
});

test("a subscriber who falls too far behind gets what was kept, and then an error", async () => {
  const state = open(2);
  for (const event of [1, 2, 3, 4]) state.mailbox.push(event);
  expect(state.closes).toBe(1);
  expect([(await state.mailbox.next()).value, (await state.mailbox.next()).value]).toEqual([1, 2]);
  await expect(state.mailbox.next()).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});
