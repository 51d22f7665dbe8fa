import type { JSX } from "preact";
import type { Size } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { magicSums } from "../../core/routes.js";
import { nameConstant } from "../names.js";
import type { StatsReply } from "../operations/store.js";

type Measures = Pick<StatsReply, "turns" | "crossings">;

/** A longer number would break in two on a card, and its second half read as the whole. */
const MOST_EXACT_ON_CARD = 999_999_999;
const ROUNDED = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

function nameMeasures({ turns, crossings }: Measures): string {
  return counted(turns, "turn") + (crossings === null ? "" : `, ${counted(crossings, "crossing")}`);
}

export function CardMeasures({ turns, crossings }: Measures): JSX.Element {
  const name = (count: number, noun: string): string =>
    count > MOST_EXACT_ON_CARD ? `About ${ROUNDED.format(count)} ${noun}s` : counted(count, noun);
  return (
    <>
      <small>{name(turns, "turn")}</small>
      {crossings !== null && <small>{name(crossings, "crossing")}</small>}
    </>
  );
}

export function Stats({
  stats,
  board,
}: {
  stats: StatsReply | null;
  board: Size;
}): JSX.Element | null {
  if (!stats) return null;
  const { crossings, symmetries, magic } = stats;
  const sums = magicSums(board);
  const sentences = [
    nameMeasures(stats),
    crossings === null && "Its crossings are too costly to count",
    symmetries.length > 0
      ? `Symmetry: ${symmetries.map(nameConstant).join(", ").toLowerCase()}`
      : "No symmetry",
    magic &&
      `Magic: each row adds up to ${numeral(sums.row)}, and each column to ${numeral(sums.column)}`,
  ];
  return <p>{sentences.filter(Boolean).join(". ")}.</p>;
}
