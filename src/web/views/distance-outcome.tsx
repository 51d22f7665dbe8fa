import type { JSX } from "preact";
import { describePiece, isKnight, type Square, sameSquare } from "../../core/boards.js";
import { counted, listed, numeral } from "../../core/messages.js";
import { nameConstant, nameSquare } from "../names.js";
import type { DistanceReply } from "../operations/distance.js";
import type { Params } from "../params.js";
import { positionOf } from "../position.js";
import { useDerived, usePart } from "../state.js";
import { isVisit, targetsOf } from "../targets.js";
import { toolOf } from "../tools.js";
import { Notice } from "./outcome.js";

const LONGEST_LISTED_ROUTE = 16;
const MOST_NAMED_TARGETS = 20;
const CAPTURES =
  "A piece on a target is taken, and then neither blocks nor attacks. The board shows the position before the first move.";

/** "move" for the knight, which goes without saying, and otherwise "zebra move". */
function nameMove({ piece }: Params): string {
  return isKnight(piece) ? "move" : `${describePiece(piece)} move`;
}

/** "from a1 to h8", or "from a1 through 3 targets and back". */
function nameJourney(params: Params, start: Square): string {
  const targets = targetsOf(params);
  const goal =
    targets.length > 1
      ? `through ${counted(targets.length, "target")}`
      : `to ${nameSquare(targets[0])}`;
  return `from ${nameSquare(start)} ${goal}${params.roundTrip ? " and back" : ""}`;
}

function nameTargets(targets: readonly Square[]): string {
  const more = targets.length - MOST_NAMED_TARGETS;
  const names = targets.slice(0, MOST_NAMED_TARGETS).map(nameSquare);
  return listed(more > 0 ? [...names, `${numeral(more)} more`] : names);
}

export function DistanceOutcome(): JSX.Element {
  const params = usePart("params");
  const { start } = params;
  const tool = useDerived(toolOf);
  const { path, visit, heat } = usePart("loaded");
  if (!start) {
    return (
      <Notice title="How far is it?">
        <p>
          {tool === "start" ? "Click" : "Choose From, then click"} a square to see the{" "}
          {describePiece(params.piece)}'s fewest moves from it to every other.
        </p>
      </Notice>
    );
  }
  if (!heat) return <Notice tone="busy" title="Measuring…" />;
  if (targetsOf(params).length === 0) {
    return (
      <Notice title={`Fewest ${nameMove(params)}s from ${nameSquare(start)}`}>
        <p>
          {tool === "end" ? "Click" : "Choose To, then click"} a second square for a shortest route
          to it, and more for a route through them all.
        </p>
      </Notice>
    );
  }
  const journey = nameJourney(params, start);
  if (path) return <Path path={path} journey={journey} />;
  if (visit) return <Visit visit={visit} journey={journey} />;
  return <NoRoute heat={heat} journey={journey} />;
}

type Part<Name extends keyof DistanceReply> = NonNullable<DistanceReply[Name]>;

function Path({ path, journey }: { path: Part<"shortestPath">; journey: string }): JSX.Element {
  const move = nameMove(usePart("params"));
  const { squares, count } = path;
  if (!squares)
    return <Notice title={`The route ${journey} is too long for this server to list`} />;
  return (
    <Notice tone="good" title={`${counted(squares.length - 1, move)} ${journey}`}>
      {count && (
        <p>
          {count === "1"
            ? "This is the only shortest route."
            : `This is one of ${counted(BigInt(count), "shortest route")}.`}
        </p>
      )}
      <Stops squares={squares} />
      <small>More clicks add targets, and a click on a target takes it off.</small>
    </Notice>
  );
}

function Visit({ visit, journey }: { visit: Part<"shortestVisit">; journey: string }): JSX.Element {
  const params = usePart("params");
  const { moves, order } = visit;
  const squares = visit.squares ?? [];
  const isWhole = squares.length > moves;
  return (
    <Notice tone="good" title={`${counted(moves, nameMove(params))} ${journey}`}>
      {order.length > 1 && (
        <p>
          {params.inOrder ? "In the order of your clicks" : "No order is shorter than this"}:{" "}
          {nameTargets(order)}.
        </p>
      )}
      {isWhole ? <Stops squares={squares} /> : <p>The route is too long to draw in full.</p>}
      {params.fen && <p>{CAPTURES}</p>}
    </Notice>
  );
}

function Stops({ squares }: { squares: readonly Square[] }): JSX.Element | null {
  if (squares.length > LONGEST_LISTED_ROUTE) return null;
  return <p>{squares.map(nameSquare).join(" → ")}</p>;
}

function NoRoute({ heat, journey }: { heat: Part<"distanceMap">; journey: string }): JSX.Element {
  const params = usePart("params");
  const { piece, avoid } = params;
  const { barred } = positionOf(params);
  // A capture may open the way to a square that the map shows as out of reach.
  const hasCaptures = params.fen !== undefined && isVisit(params);
  const targets = hasCaptures ? [] : targetsOf(params);
  const attacked = targets.filter((target) => barred.some((each) => sameSquare(each, target)));
  const cutOff = targets.filter(
    (target) => !attacked.includes(target) && heat[heat.length - target.y]?.[target.x - 1] === null,
  );
  return (
    <Notice tone="bad" title={`No route ${journey}`}>
      {hasCaptures && <p>{CAPTURES}</p>}
      {avoid && attacked.length > 0 && (
        <p>
          {nameTargets(attacked)} {attacked.length > 1 ? "are" : "is"} attacked by{" "}
          {nameConstant(avoid)}.
        </p>
      )}
      {cutOff.length > 0 && (
        <p>
          The {describePiece(piece)} cannot reach {nameTargets(cutOff)}.
        </p>
      )}
    </Notice>
  );
}
