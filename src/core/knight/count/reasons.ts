// Why a count ended without all that was asked for, and what could help.
import { counted, inSeconds, numeral } from "../../common/words.js";
import type { CountRequest } from "../problem/request.js";
import type { StopReason } from "../stop.js";
import type { NoEstimate } from "./estimate/estimator.js";
import { MAX_FRONTIER } from "./graph/order.js";

export type Shortfall = Exclude<StopReason, "out of work" | "out of ration">;

export interface Limits {
  readonly timeLimitSeconds: number;
  readonly memoryMb: number;
  /** The most that the user could ask for. Without them, a limit cannot be raised. */
  readonly maxSeconds?: number;
  readonly maxMemoryMb?: number;
}

/** What the whole count is likely to take. Either may be unknown. */
export interface Needs {
  readonly seconds?: number;
  readonly memoryMb?: number;
}

/** With "slow runs", the estimate had all the time that any limit would give it. */
const NO_ESTIMATE: Record<NoEstimate | "slow runs", string> = {
  "slow runs": "sampling this board is too slow, and a larger limit would not help",
  "too large": "the board is too large to sample within the limits",
  "too few runs": "there was no time for enough runs",
  "runs disagree": "the runs disagree too much for an error to mean anything",
  "none found": "no run came upon a tour, which does not show that there is none",
};

export function explainStop(
  subject: string,
  stop: Shortfall,
  limits: Limits,
  needs: Needs,
): string {
  const time = `its time limit of ${inSeconds(limits.timeLimitSeconds)}`;
  const memory = `its memory cap of ${numeral(limits.memoryMb)} MB`;
  if (stop === "estimate only") return `${subject} was not finished, because of \`estimateOnly\`.`;
  const cause = {
    "out of time": `reached ${time}`,
    "too slow": `would take far longer than ${time}`,
    "out of memory": `needs more than ${memory}`,
    "too large": `would need far more than ${memory}`,
    "too wide": `would have to follow more than ${counted(MAX_FRONTIER, "square")} at once, far more than fits ${memory}`,
  }[stop];
  return `${subject} ${cause}: ${adviceOn(stop, limits, needs)}.`;
}

export function explainNoEstimate(cause: keyof typeof NO_ESTIMATE): string {
  return `There is no estimate, as ${NO_ESTIMATE[cause]}.`;
}

/** The estimate would have needed so many more seconds. */
export function explainImprecision(
  { precision, estimateOnly }: CountRequest,
  { timeLimitSeconds, maxSeconds = timeLimitSeconds }: Limits,
  seconds: number,
): string {
  const spent = estimateOnly ? timeLimitSeconds : 0;
  const means = [
    !estimateOnly && "`estimateOnly`",
    spent + seconds > timeLimitSeconds && "a larger `timeLimitSeconds`",
  ].filter(Boolean);
  const advice =
    spent + seconds > maxSeconds
      ? "no time limit is likely to be enough for that"
      : `${means.join(" and ")} could be enough`;
  return `The estimate has not reached the \`precision\` of ${precision}: ${advice}.`;
}

/** A larger limit is advised only where the largest ones could be enough. */
function adviceOn(stop: Shortfall, limits: Limits, needs: Needs): string {
  const {
    timeLimitSeconds,
    memoryMb,
    maxSeconds = timeLimitSeconds,
    maxMemoryMb = memoryMb,
  } = limits;
  const { seconds = 0, memoryMb: neededMb = 0 } = needs;
  const isAboutTime = stop === "out of time" || stop === "too slow";
  const lacksTime = isAboutTime || seconds > timeLimitSeconds;
  const lacksMemory = !isAboutTime || neededMb > memoryMb;
  if (stop === "too wide" || (lacksMemory && (neededMb > maxMemoryMb || memoryMb >= maxMemoryMb))) {
    return "try a narrower board";
  }
  if (lacksTime && (seconds > maxSeconds || timeLimitSeconds >= maxSeconds)) {
    return "try a smaller board";
  }
  if (needs.memoryMb === undefined) return "it is too soon to tell whether larger limits would do";
  const names = [lacksTime && "`timeLimitSeconds`", lacksMemory && "`memoryMb`"].filter(Boolean);
  return `a larger ${names.join(" and ")} could be enough`;
}
