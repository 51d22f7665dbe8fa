// The Learn view's worker. remote.ts starts it.
import { diagnose, prunedSearch, type TraceRequest } from "../../core/traces.js";
import { type Frame, Timeline } from "./timeline.js";

/** Events between two frames of a long way: about a hundredth of a second. */
const STRETCH = 2 ** 21;

let timelines: Timeline[] = [];

const frames = (): Frame[] => timelines.map((timeline) => timeline.frame());

const TASKS = {
  open(requests: readonly TraceRequest[]): Frame[] {
    timelines = requests.map((request) => new Timeline(request));
    return frames();
  },
  approach(goal: number): { frames: Frame[]; hasArrived: boolean } {
    const arrivals = timelines.map((timeline) => timeline.approach(goal, STRETCH));
    return { frames: frames(), hasArrived: arrivals.every(Boolean) };
  },
  /** The first event from here on at which any search retreats, or else the last of all. */
  nextRetreat(): number {
    const retreats = timelines.map((timeline) => timeline.nextRetreat());
    return Math.min(...retreats, Number.MAX_SAFE_INTEGER);
  },
  diagnose,
  prunedSearch,
};

export type Tasks = typeof TASKS;

self.onmessage = ({ data: [name, args] }: MessageEvent<[keyof Tasks, unknown[]]>) =>
  postMessage(Reflect.apply(TASKS[name], undefined, args));
