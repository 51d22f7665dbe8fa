import { GifWriter } from "omggif";
import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { animateTour } from "../../picture/animation.js";
import { Palette } from "../../picture/palette.js";
import { type Route, routeLength } from "../../route/route.js";

// All in hundredths of a second.
const USUAL_WALK = 2000;
const LONGEST_STEP = 50;
/** Browsers slow a shorter frame down to a tenth of a second. */
const SHORTEST_STEP = 2;
const FIRST_PAUSE = 100;
const LAST_PAUSE = 300;

const FOREVER = 0;
const KEEP_EARLIER_FRAMES = 1;

export function* writeGif(board: Board, route: Route, monitor?: Monitor): Generator<Uint8Array> {
  const length = routeLength(route);
  const usual = Math.max(SHORTEST_STEP, Math.min(LONGEST_STEP, Math.round(USUAL_WALK / length)));
  const frames = animateTour(board, route, monitor);
  const palette = new Palette();
  const colours = palette.colours.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
  const bytes: number[] = [];
  let writer: GifWriter | undefined;
  let step = 0;
  for (const frame of frames) {
    const { left, top, width, height } = frame;
    step++;
    writer ??= new GifWriter(bytes, width, height, { palette: colours, loop: FOREVER });
    // Its types ask for an array, and it reads anything with indices.
    const pixels = palette.indicesOf(frame) as unknown as number[];
    writer.addFrame(left, top, width, height, pixels, {
      delay: step === length ? LAST_PAUSE : step === 1 ? FIRST_PAUSE : usual,
      disposal: KEEP_EARLIER_FRAMES,
    });
  }
  writer?.end();
  yield Uint8Array.from(bytes);
}
