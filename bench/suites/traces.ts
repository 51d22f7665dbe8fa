import { DEFAULT_CORE_LIMITS } from "../../dist/core/boards.js";
import { traceSummary } from "../../dist/core/index.js";
import {
  MAX_PAGED_SQUARES,
  readTraceRequest,
  type SearchState,
  startSearch,
  TEXTBOOK_METHODS,
} from "../../dist/core/traces.js";
import { advancesByRecursion, DX, DY } from "../baselines/textbook.js";
import { cpuTime, formatTime, median, type Suite } from "../harness.js";

const PAGE = 1000;

const typicalTime = (rounds: number, work: () => unknown): number =>
  median(Array.from({ length: rounds }, () => cpuTime(work)));

export const run: Suite = (report) => {
  const moveOrder = DX.map((dx, move) => [dx, DY[move]]);
  const summarize = () => traceSummary({ method: "BACKTRACKING", start: "a1", moveOrder });
  if (summarize().advances !== advancesByRecursion(8)) throw new Error("The searches differ.");
  const time = typicalTime(7, summarize);
  const baseline = typicalTime(7, () => advancesByRecursion(8));
  report({
    name: "The summary of 8,250,732 advances, against plain recursion",
    detail: `${formatTime(time)} against ${formatTime(baseline)}`,
    value: baseline / time,
    unit: "×",
    target: { atLeast: 2 },
  });

  for (const method of TEXTBOOK_METHODS) {
    for (const width of method === "BACKTRACKING"
      ? [8, Math.sqrt(MAX_PAGED_SQUARES)]
      : [Math.sqrt(MAX_PAGED_SQUARES)]) {
      const request = readTraceRequest(
        { method, board: { width }, start: "a1" },
        DEFAULT_CORE_LIMITS,
      );
      const search = startSearch(request);
      const events = search.run();
      search.restart().run(events - PAGE);
      const page = (state?: SearchState) => () => {
        const search = startSearch(request);
        if (state) search.restore(state);
        return JSON.stringify([Array.from({ length: PAGE }, () => search.next()), search.save()]);
      };
      const [first, last] = [page(), page(search.save())].map((work) => typicalTime(101, work));
      report({
        name: `The core's last page of ${method} on ${width}×${width}, against the first`,
        detail: `${formatTime(last)} against ${formatTime(first)}, in a trace of ${events} events`,
        value: last / first,
        unit: "×",
        // Going on passes over the board once, which is small beside what GraphQL adds to any page.
        target: { atMost: 2 },
      });
    }
  }
};
