// What the gallery's lists are made of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describePiece, readPiece } from "../../core/boards.js";
import { counted, numeral } from "../../core/messages.js";
import { browse } from "../actions/gallery.js";
import { capitalised, nameSquare } from "../names.js";
import { linkTo } from "../navigation.js";
import type { CardReply, ListReply } from "../operations/gallery.js";
import type { Params } from "../params.js";
import { serverUrl } from "../server-url.js";
import { usePart } from "../state.js";
import { Account } from "./account.js";
import { Button } from "./controls.js";
import { Outcome } from "./outcome.js";
import { CardMeasures } from "./stats.js";

export function Sections(): JSX.Element {
  const isTours = usePart("params").view === "gallery";
  return (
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
  );
}

function turnTo(cursor: Partial<Params>): void {
  browse(cursor);
  scrollTo({ top: 0 });
}

interface ShelfProps<Item> {
  readonly list?: ListReply<Item> | null;
  readonly noun: string;
  /** What is said while there is no list, and when it has no items. */
  readonly absent: ComponentChildren;
  readonly empty: ComponentChildren;
  /** Draws an item's card. */
  readonly children: (item: Item) => ComponentChildren;
}

/** A page of cards, and the way to the other pages. */
export function Shelf<Item extends { id: string }>(props: ShelfProps<Item>): JSX.Element {
  const { list, noun, absent, empty, children: card } = props;
  const { busy, error } = usePart("loaded");
  return (
    <>
      <Outcome>{list ? list.nodes.length === 0 && !busy && empty : absent}</Outcome>
      {list && !error && (
        <>
          <ul class="shelf" aria-busy={busy}>
            {list.nodes.map((item) => (
              <li key={item.id}>{card(item)}</li>
            ))}
          </ul>
          <Pager list={list} noun={noun} />
        </>
      )}
    </>
  );
}

function Pager({ list, noun }: { list: ListReply; noun: string }): JSX.Element {
  const { nodes, pageInfo, totalCount, offset } = list;
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = pageInfo;
  return (
    <nav class="row pager" aria-label="Pages" data-keeps-focus>
      <Button
        disabled={!hasPreviousPage}
        onClick={() => turnTo({ before: startCursor ?? undefined })}
      >
        Previous
      </Button>
      <span>
        {offset === null
          ? counted(totalCount, noun)
          : `${numeral(offset + 1)}–${numeral(offset + nodes.length)} of ${numeral(totalCount)}`}
      </span>
      <Button disabled={!hasNextPage} onClick={() => turnTo({ after: endCursor ?? undefined })}>
        Next
      </Button>
    </nav>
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
export function TourLink(props: { tour: CardReply; children?: ComponentChildren }): JSX.Element {
  const { tour, children } = props;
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
      <small>{capitalised(describePiece(readPiece(board.piece.leaps)))}</small>
      <small>
        {closed ? "Closed" : "Open"}, {nameSquare(start)} to {nameSquare(end)}
        {holes}
      </small>
      {stats && <CardMeasures {...stats} />}
    </a>
  );
}
