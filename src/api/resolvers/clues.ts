import type { GraphQLResolveInfo } from "graphql";
import type { Context } from "../context.js";
import { BYTES_PER_ITEM } from "../graphql/large-values.js";
import { fieldsUnder, weightOfSquares } from "../graphql/selected-fields.js";

/** A list of `Clue` is an ordinary one, so it pays for each field of each item. */
export function payForClues(
  count: number,
  { work, large }: Context,
  info: GraphQLResolveInfo,
): Promise<void> {
  work.budget.spend("MAX_REPLY_SQUARES", count * weightOfSquares(info), "ask for fewer `clues`");
  return large.pay(count * fieldsUnder(info) * BYTES_PER_ITEM);
}
