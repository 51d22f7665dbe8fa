import type { GraphQLResolveInfo } from "graphql";
import { badInput } from "../../core/messages.js";
import { weightOfSquares } from "../graphql/selected-fields.js";
import type { Slice } from "../tasks/lists.js";
import type { Budget } from "../work/budget.js";

const DEFAULT_LIMIT = 1000;

export interface SliceArguments {
  readonly offset?: number | null;
  readonly fromStep?: number | null;
  readonly limit?: number | null;
}

export function readAtLeast(least: number, value: number, label: string): number {
  if (value >= least) return value;
  throw badInput(`\`${label}\` is ${value}: use ${least} or more.`);
}

/** The part of a list of squares that a field's arguments ask for, paid for from the budget. */
export function sliceOf(
  length: number,
  args: SliceArguments,
  budget: Budget,
  info: GraphQLResolveInfo,
): Slice {
  const first =
    args.fromStep == null
      ? readAtLeast(0, args.offset ?? 0, "offset")
      : readAtLeast(1, args.fromStep, "fromStep") - 1;
  const limit = readAtLeast(0, args.limit ?? DEFAULT_LIMIT, "limit");
  const count = Math.max(0, Math.min(limit, length - first));
  budget.spend("MAX_REPLY_SQUARES", count * weightOfSquares(info), "use a smaller `limit`");
  return { first, count };
}
