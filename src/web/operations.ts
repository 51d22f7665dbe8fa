// Every GraphQL operation that the page sends.
import { type Square, squareName } from "../knight/board/square.js";
import type { Place } from "./place.js";
import {
  type CheckReply,
  type DistanceReply,
  FORMATS,
  type JobReply,
  type PageReply,
  type TourReply,
} from "./replies.js";

export interface Operation<Reply> {
  readonly query: string;
  readonly variables: Record<string, unknown>;
  /** Never set: it carries the type. */
  readonly reply?: Reply;
}

const PAGE_SIZE = 12;

const SUMMARY = "id length closed start { x y } end { x y }";

const nameOf = (square: Square | undefined): string | undefined =>
  (square && squareName(square)) ?? undefined;

export function boardOf({
  view,
  width,
  height,
  blocked,
  fen,
  avoid,
}: Place): Record<string, unknown> {
  const shape = view === "distance" && fen ? { fen, avoidAttacksBy: avoid } : { width, height };
  return { ...shape, blocked: blocked.length > 0 ? blocked.map(nameOf) : undefined };
}

export function submitTour(place: Place): Operation<{ submitTourJob: { id: string } }> {
  const { closed, strategy, seed } = place;
  return {
    query: `mutation FindTour($input: TourJobInput!, $key: String) {
  submitTourJob(input: $input, idempotencyKey: $key) { id status }
}`,
    variables: {
      input: {
        board: boardOf(place),
        start: nameOf(place.start),
        end: nameOf(place.end),
        closed,
        strategy,
        seed,
      },
    },
  };
}

export function submitCount(place: Place): Operation<{ submitCountJob: { id: string } }> {
  const { start, end, closed } = place;
  return {
    query: `mutation CountTours($input: CountJobInput!, $key: String) {
  submitCountJob(input: $input, idempotencyKey: $key) { id status }
}`,
    variables: { input: { board: boardOf(place), start: nameOf(start), end: nameOf(end), closed } },
  };
}

export function submitHint(place: Place): Operation<{ submitTourJob: { id: string } }> {
  const input = { board: boardOf(place), closed: place.closed, prefix: place.played.map(nameOf) };
  return { query: submitTour(place).query.replace("FindTour", "FinishTour"), variables: { input } };
}

export function jobUpdates(id: string): Operation<{ jobUpdated: JobReply }> {
  return {
    query: `subscription WatchJob($id: ID!) {
  jobUpdated(id: $id) {
    status progress reason
    ... on TourJob { outcome tour { id } }
    ... on CountJob { count { directed undirected } }
  }
}`,
    variables: { id },
  };
}

export function jobEndings(): Operation<unknown> {
  return { query: "subscription Endings { jobCompleted { id } }", variables: {} };
}

export function cancelJob(id: string): Operation<unknown> {
  return {
    query: "mutation Cancel($id: ID!) { cancelJob(id: $id) { status } }",
    variables: { id },
  };
}

export function storedTour(id: string): Operation<{ tour: TourReply | null }> {
  return {
    query: `query Tour($id: ID!) {
  tour(id: $id) {
    ${SUMMARY} formula
    board { width height blockedCount blocked { x y } }
    ${FORMATS.map((format) => `${format}: downloadUrl(format: ${format})`).join("\n    ")}
  }
}`,
    variables: { id },
  };
}

export function distances(place: Place): Operation<DistanceReply> {
  const to = nameOf(place.end);
  const path =
    "\n  shortestPath(board: $board, from: $from, to: $to) { count squares(limit: 10000) { x y } }";
  return {
    query: `query Distances($board: BoardInput, $from: SquareInput!${to ? ", $to: SquareInput!" : ""}) {
  distanceMap(board: $board, from: $from)${to ? path : ""}
}`,
    variables: { board: boardOf(place), from: nameOf(place.start) ?? "a1", to },
  };
}

export function tourPage(place: Place): Operation<{ tours: PageReply }> {
  const { order, kind, holes, after, before } = place;
  const filter = {
    width: place.onlyWidth,
    height: place.onlyHeight,
    closed: kind && kind === "closed",
    hasBlocked: holes && holes === "with",
  };
  return {
    query: `query Gallery($filter: TourFilter, $order: TourOrder, $first: Int, $after: String, $last: Int, $before: String) {
  tours(filter: $filter, orderBy: $order, first: $first, after: $after, last: $last, before: $before) {
    totalCount
    nodes { ${SUMMARY} board { width height blockedCount } picture: downloadUrl(format: PNG) }
    pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
  }
}`,
    variables: {
      filter,
      order,
      ...(before ? { last: PAGE_SIZE, before } : { first: PAGE_SIZE, after }),
    },
  };
}

export function checkTour(text: string): Operation<{ checkTour: CheckReply }> {
  return {
    query: `query Check($text: String!) {
  checkTour(input: {text: $text}) {
    valid closed board { width height blocked { x y } } problem { message step square { x y } }
  }
}`,
    variables: { text },
  };
}

export function importTour(text: string): Operation<{ importTour: { id: string } }> {
  return {
    query: "mutation Import($text: String!) { importTour(input: {text: $text}) { id } }",
    variables: { text },
  };
}

/** The operation behind a view, for people to copy. */
export function operationOf(place: Place): Operation<unknown> {
  switch (place.view) {
    case "home":
    case "tour":
      if (place.count) return submitCount(place);
      return place.tour ? storedTour(place.tour) : submitTour(place);
    case "distance":
      return distances(place);
    case "play":
      return submitHint(place);
    case "gallery":
      return tourPage(place);
    case "import":
      return checkTour(place.text ?? "");
  }
}
