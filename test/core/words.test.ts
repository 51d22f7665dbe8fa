import { expect, test } from "vitest";
import { inBytes } from "../../src/core/messages.js";

test.each([
  [1, "1 byte"],
  [999, "999 bytes"],
  [1234, "1.23 kB"],
  [999_499, "999 kB"],
  [999_500, "1 MB"],
  [1.5e9, "1.5 GB"],
  [Number.MAX_SAFE_INTEGER, "9.01 PB"],
])("%i bytes are written as %s", (bytes, text) => {
  expect(inBytes(bytes)).toBe(text);
});
