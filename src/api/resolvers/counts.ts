import { area } from "../../core/boards.js";
import { type JobOf, smallPartsOf } from "../../jobs/kinds/kinds.js";
import type { CountRecord } from "../../store/counts.js";
import type { Resolvers } from "../generated/resolvers.js";
import { BYTES_PER_ITEM } from "../graphql/large-values.js";

/** A stored count as one job sees it. It shows only what that job asked for. */
export interface CountView extends Omit<CountRecord, "byStart"> {
  readonly job: JobOf<"count">;
}

export const countResolvers: Resolvers = {
  CountJob: {
    count: async (job, _, { store }) => {
      if (!job.result || !("countKey" in job.result)) return null;
      const record = await store.counts.find(job.result.countKey);
      return record && { ...record, job };
    },
    estimate: ({ result }) => (result && "estimate" in result ? result.estimate : null),
  },
  TourCount: {
    directed: ({ directed }, _, { large }) => large.text(directed),
    undirected: ({ undirected }, _, { large }) => large.text(undirected),
    distinct: ({ job, distinct }, _, { large }) =>
      smallPartsOf(job).distinct ? large.text(distinct) : null,
    byStart: async ({ job, key, directed }, _, { store, large }) => {
      if (!smallPartsOf(job).byStart) return null;
      // No square has more tours than the board.
      await large.pay(area(job) * (directed.length + BYTES_PER_ITEM));
      const cells = (await store.counts.findByStart(key))?.split(",");
      if (!cells) return null;
      return Array.from({ length: job.height }, (_, row) =>
        cells.slice(row * job.width, (row + 1) * job.width).map((cell) => cell || null),
      );
    },
  },
};
