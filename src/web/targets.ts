// The squares that a route has to land on. An address has the first as its `end`, and the rest as `also`.
import { type Square, sameSquare } from "../core/boards.js";
import type { Params } from "./params.js";

/** In the order in which they were chosen. */
export function targetsOf({ end, also }: Params): readonly Square[] {
  return end ? [end, ...also.filter((target) => !sameSquare(target, end))] : also;
}

export function withTargets([end, ...also]: readonly Square[]): Pick<Params, "end" | "also"> {
  return { end, also };
}

export function keepingTargets(
  params: Params,
  isKept: (target: Square) => unknown,
): Pick<Params, "end" | "also"> {
  return withTargets(targetsOf(params).filter(isKept));
}

/** Whether more is asked than the way from one square to another. */
export function isVisit(params: Params): boolean {
  return targetsOf(params).length > (params.roundTrip ? 0 : 1);
}
