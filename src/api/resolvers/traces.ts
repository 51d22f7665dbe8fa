import { MAX_TRACE_PAGE_SIZE } from "../../config/limits.js";
import type { TraceInput } from "../../core/traces.js";
import type { Resolvers } from "../generated/resolvers.js";
import { itemWriter } from "../graphql/item-writer.js";
import { FIELDS_OF_A_SQUARE } from "../graphql/selected-fields.js";
import { eventAt } from "../tasks/event-lists.js";
import type { TraceEnd, TracePage } from "../tasks/traces.js";
import { readPageSize } from "./paging.js";
import { sliceOf } from "./slice.js";

export type TraceView = TracePage & { readonly input: TraceInput };
export type TraceSummaryView = TraceEnd & { readonly input: TraceInput };

const PAGE_SIZES = { byDefault: 1000, most: MAX_TRACE_PAGE_SIZE };

export const traceResolvers: Resolvers = {
  Query: {
    traceSearch: async (_, { input, first, after = null }, { work, cursorSecret }) => {
      const size = readPageSize({ first }, PAGE_SIZES);
      return { ...(await work.run("tracePage", input, size, after, cursorSecret)), input };
    },
  },
  Trace: {
    events: ({ events }, _, { work, large }, info) => {
      const length = events.starts.length - 1;
      const writer = itemWriter(info, events.mostChoices ?? 0);
      const squares = length * Math.ceil(writer.fields / FIELDS_OF_A_SQUARE);
      work.budget.spend("MAX_REPLY_SQUARES", squares, "use a smaller `first`, or fewer fields");
      return large.objects(length, (index) => eventAt(events, index), writer, info);
    },
    pageInfo: (page) => page,
    summary: async ({ input }, _, { work }) => ({ ...(await work.run("traceEnd", input)), input }),
  },
  TraceSummary: {
    squares: ({ route }, args, { work, large }, info) => {
      const { first, count } = sliceOf(route.length / 2, args, work.budget, info);
      return large.squares(route.subarray(2 * first, 2 * (first + count)), info);
    },
    diagnosis: ({ input, ending, state }, _, { work }) =>
      ending === "FOUND" || ending === "EXHAUSTED"
        ? null
        : work.run("traceDiagnosis", input, state),
  },
  TraceDiagnosis: {
    message: ({ message }, _, { large }) => large.text(message),
  },
};
