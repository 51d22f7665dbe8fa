// What the gallery's lists are made of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted, numeral } from "../../core/messages.js";
import { browse } from "../actions/gallery.js";
import { nameSquare } from "../names.js";
import { linkTo } from "../navigation.js";
import type { CardReply, ListReply } from "../operations/gallery.js";
import type { Params } from "../params.js";
import { serverUrl } from "../server-url.js";
import { usePart } from "../state.js";
import { Account } from "./account.js";
import { OperationBox } from "./operation.js";
import { CardMeasures } from "./stats.js";

export function ListView({ children }: { children: ComponentChildren }): JSX.Element {
  const isTours = usePart("params").view === "gallery";
  return (
    <main class="gallery">
      <nav class="row wrap sections" aria-label="Gallery">
        <a class="chip" href={linkTo({ view: "gallery" })} aria-current={isTours || undefined}>
          All tours
        </a>
        <a class="chip" href={linkTo({ view: "collections" })} aria-current={!isTours || undefined}>
          Collections
        </a>
        <Account />
        <a class="button primary" href={linkTo({ view: "import" })}>
          Import a tour
        </a>
      </nav>
      {children}
      <OperationBox />
    </main>
  );
}

function turnTo(cursor: Partial<Params>): void {
  browse(cursor);
  scrollTo({ top: 0 });
}

/** A page of cards, and the way to the other pages. */
export function Shelf(props: {
  list: ListReply;
  noun: string;
  children: ComponentChildren;
}): JSX.Element {
  const { nodes, pageInfo, totalCount, offset } = props.list;
  const { busy } = usePart("loaded");
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = pageInfo;
  return (
    <>
      <ul class="shelf" aria-busy={busy}>
        {props.children}
      </ul>
      <nav class="row pager" aria-label="Pages" data-keeps-focus>
        <button
          type="button"
          disabled={!hasPreviousPage}
          onClick={() => turnTo({ before: startCursor ?? undefined })}
        >
          Previous
        </button>
        <span>
          {offset === null
            ? counted(totalCount, props.noun)
            : `${numeral(offset + 1)}–${numeral(offset + nodes.length)} of ${numeral(totalCount)}`}
        </span>
        <button
          type="button"
          disabled={!hasNextPage}
          onClick={() => turnTo({ after: endCursor ?? undefined })}
        >
          Next
        </button>
      </nav>
    </>
  );
}

/** Its key has to be the tour's id. */
export function Picture({ link }: { link: string | null | undefined }): JSX.Element {
  // A signed link differs at each refresh, and the picture behind it does not. It is loaded at
  // once, as its link may have expired by the time that it is scrolled to.
  const first = useRef(link).current;
  const image = useRef<HTMLImageElement>(null);
  // A browser goes on loading a picture that has left the page, on one of its few connections.
  useLayoutEffect(() => {
    const element = image.current;
    return () => element?.removeAttribute("src");
  }, []);
  return <img ref={image} src={first ? serverUrl(first) : undefined} alt="" />;
}

/** `children` come between the picture and the facts. */
export function TourLink({
  tour,
  children,
}: {
  tour: CardReply;
  children?: ComponentChildren;
}): JSX.Element {
  const { id, board, closed, start, end, stats, picture } = tour;
  const holes = board.blockedCount > 0 ? `, ${counted(board.blockedCount, "hole")}` : "";
  const Size = children ? "small" : "b";
  return (
    <a href={linkTo({ view: "tour", tour: id })}>
      <Picture key={id} link={picture} />
      {children}
      <Size>
        {numeral(board.width)}×<wbr />
        {numeral(board.height)}
      </Size>
      <small>
        {closed ? "Closed" : "Open"}, {nameSquare(start)} to {nameSquare(end)}
        {holes}
      </small>
      {stats && <CardMeasures {...stats} />}
    </a>
  );
}
