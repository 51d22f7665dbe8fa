// A cursor holds the search's state, so a page goes on from there however deep it is.
import { area, OPTIONS } from "../../core/boards.js";
import { limitExceeded, numeral } from "../../core/messages.js";
import {
  type Diagnosis,
  diagnosisOf,
  MAX_PAGED_SQUARES,
  readTraceRequest,
  type SearchState,
  startSearch,
  type TextbookSearch,
  type TraceEnding,
  type TraceInput,
} from "../../core/traces.js";
import { packBoard } from "../../store/bitmap.js";
import type { Budget } from "../work/budget.js";
import { type EventList, eventListOf } from "./event-lists.js";
import { type SquareList, squareListOf } from "./lists.js";
import { payForSearch } from "./searches.js";
import { SignedCursors } from "./signed-cursors.js";

/** For setting a search up, and bringing it to a state. */
const WORK_PER_SQUARE = 5;
const WORK_PER_LISTED_EVENT = 20;
/** At full speed. An advance is two events at most. */
const EVENTS_PER_WORK = 10;
const EVENTS_PER_PAYMENT = 20_000;
/** The share of a request's allowance that a summary may ask for, which leaves room for the rest. */
const SUMMARY_SHARE = 1 / 2;
/** The share after which a diagnosis is UNDECIDED. */
const DIAGNOSIS_SHARE = 2 / 5;

export interface TracePage {
  readonly events: EventList;
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor: string | null;
  readonly endCursor: string;
}

export interface TraceEnd {
  readonly ending: TraceEnding;
  readonly advances: number;
  readonly retreats: number;
  readonly route: SquareList;
  readonly state: SearchState;
}

function searchFor(budget: Budget, input: TraceInput): TextbookSearch {
  const request = readTraceRequest(budget.open(input), budget.coreLimits, MAX_PAGED_SQUARES);
  budget.spendWork(WORK_PER_SQUARE * area(request.board));
  return startSearch(request);
}

export function tracePage(
  budget: Budget,
  input: TraceInput,
  size: number,
  after: string | null,
  secret: string,
): TracePage {
  budget.spendWork(WORK_PER_LISTED_EVENT * size + (after?.length ?? 0));
  const search = searchFor(budget, input);
  const { board, method, start, to, closed, order, maxAdvances } = search.request;
  const ends = [start.x, start.y, to?.x, to?.y];
  const terms = ["traceSearch", packBoard(board), method, ends, closed, order, maxAdvances];
  const cursors = new SignedCursors(secret, terms);
  const cursor = (): string => cursors.write(Buffer.from(JSON.stringify(search.save())));
  if (after !== null) search.restore(JSON.parse(cursors.read(after).toString()));

  const hasPreviousPage = search.events > 0;
  let startCursor: string | null = null;
  const events = [];
  while (events.length < size) {
    const event = search.next();
    if (!event) break;
    events.push(event);
    startCursor ??= cursor();
  }
  return {
    events: eventListOf(events),
    hasNextPage: !search.ending,
    hasPreviousPage,
    startCursor,
    endCursor: cursor(),
  };
}

export function traceEnd(budget: Budget, input: TraceInput): TraceEnd {
  const search = searchFor(budget, input);
  const { method, maxAdvances } = search.request;
  const events = SUMMARY_SHARE * budget.limits.MAX_REQUEST_WORK * EVENTS_PER_WORK;
  const affordable = Math.floor(events / 2);
  const most = Math.max(affordable, OPTIONS.maxAdvances.default);
  // The other methods land on each square once at most.
  if (method === "BACKTRACKING" && maxAdvances > most) {
    throw limitExceeded(
      `\`maxAdvances\` is ${numeral(maxAdvances)}, and a \`summary\` on this server makes ${numeral(most)} at most: use fewer, or the command \`knightroute trace\`.`,
    );
  }
  while (!search.ending) {
    const work = Math.ceil(search.run(EVENTS_PER_PAYMENT) / EVENTS_PER_WORK);
    budget.spendWork(work);
  }
  const { ending, advances, retreats } = search;
  return { ending, advances, retreats, route: squareListOf(search.route()), state: search.save() };
}

export function traceDiagnosis(
  budget: Budget,
  input: TraceInput,
  state: SearchState,
): Diagnosis | null {
  payForSearch(budget);
  const search = searchFor(budget, input);
  search.restore(state);
  return diagnosisOf(search, {
    workLimit: DIAGNOSIS_SHARE * budget.limits.MAX_REQUEST_WORK,
    spend: (work) => budget.spendWork(work),
  });
}
