import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { withHoles } from "../../src/core/knight/board/holes.js";
import { createRandom } from "../../src/core/knight/random.js";
import { packBoard, unpackBoard } from "../../src/store/bitmap.js";

test("a board comes back from its list or its bitmap, and has the key of its bitmap", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 500; trial++) {
    const [width, height] = [1 + (random() % 24), 1 + (random() % 24)];
    const bitmap = Buffer.alloc(Math.ceil((width * height) / 8));
    const holes = Array.from({ length: 1 + (random() % 10) }, () => {
      const index = random() % (width * height);
      bitmap[index >> 3] |= 1 << (index & 7);
      return { x: (index % width) + 1, y: Math.floor(index / width) + 1 };
    });
    const board = withHoles(rectangle(width, height), holes);
    const packed = packBoard(board);
    expect(unpackBoard(packed)).toEqual(board);
    expect(unpackBoard({ ...packed, blocked: `\\x${bitmap.toString("hex")}` })).toEqual(board);
    const digest = createHash("sha256").update(bitmap).digest("hex");
    expect(packed.boardKey).toBe(`${width}x${height}-${digest.slice(0, 32)}`);
  }
});

test("a huge board takes eight bytes a hole, and its key tells the holes apart", () => {
  const [one, other] = [1, 2].map((x) => withHoles(rectangle(1e9, 1e6), [{ x, y: 1e6 }]));
  expect(packBoard(one).blocked).toBe("\\x00000001000f4240");
  expect(unpackBoard(packBoard(one))).toEqual(one);
  expect(packBoard(one).boardKey).not.toBe(packBoard(other).boardKey);
});
