import { CLOSE_UP_SQUARE } from "./canvas/camera.js";
import { type State, startsOf, type Tool } from "./state.js";

/** Below this many pixels to a square, nobody aims at one square. */
const SMALLEST_PICKED_SQUARE = 14;

/**
 * Whether a tour or a map of counts is being explored, so that a click is more likely to mean
 * "show me" than "start here".
 */
export function isExploring({ loaded, zoomed, camera }: State): boolean {
  if (startsOf(loaded)) return true;
  return loaded.tour !== undefined && (zoomed || camera.k < SMALLEST_PICKED_SQUARE);
}

/** Unless a person has chosen a tool, it follows from what is on the board. */
export function toolOf(now: State): Tool {
  const { chosenTool, params } = now;
  if (chosenTool && chosenTool !== "look") return chosenTool;
  if (isExploring(now)) return "look";
  const hasStart = params.start ?? params.played[0];
  return hasStart && params.view !== "play" && params.view !== "learn" ? "end" : "start";
}

/** What a click does now. With any tool, it zooms in until squares are large enough to mean one. */
export function clickOf(now: State): Tool | "zoom" {
  const tool = toolOf(now);
  const least = tool === "look" && now.loaded.tour ? CLOSE_UP_SQUARE : SMALLEST_PICKED_SQUARE;
  return now.camera.k < least ? "zoom" : tool;
}
