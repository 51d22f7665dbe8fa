import type { JSX } from "preact";
import { area, MAX_CLUED_SQUARES, readPiece } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import type { FileFormat } from "../../core/notation.js";
import { download } from "../actions/stored-tour.js";
import { isOwn } from "../connection.js";
import { nameBoard, nameSquare, nameTour } from "../names.js";
import { linkTo } from "../navigation.js";
import type { TourReply } from "../operations/store.js";
import { serverUrl } from "../server-url.js";
import { usePart } from "../state.js";
import { Opener } from "./dialog.js";
import { Notice } from "./outcome.js";
import { SaveDialog } from "./save-dialog.js";
import { Stats } from "./stats.js";
import { DeleteTourDialog, EntryButtons } from "./store-dialogs.js";
import { Name, UserText } from "./texts.js";

/** Pictures first. */
const FORMATS: readonly FileFormat[] = ["PNG", "SVG", "GIF", "TXT", "CSV", "MOVES", "JSON"];
/** More might not fit in an address. */
const MOST_LINKED_HOLES = 5000;

interface Props {
  readonly tour: TourReply;
}

export function StoredTour({ tour }: Props): JSX.Element {
  const { id, board, closed, length, start, end, formula, stats, entries } = tour;
  // Another account's tour can be read only because it is in a published collection.
  const isForeign = entries?.nodes.some(({ collection }) => !isOwn(collection));
  const noun = nameTour(readPiece(board.piece.leaps));
  const isSaved = Boolean(entries?.totalCount);
  return (
    <Notice tone="good" title={`${closed ? "Closed" : "Open"} ${noun} of ${nameBoard(board)}`}>
      <p>
        {counted(length, "square")} from {nameSquare(start)} to {nameSquare(end)}, verified and kept
        in {counted(formula?.length ?? 0, "byte")}.
      </p>
      <Stats stats={stats} board={board} />
      <Downloads tour={tour} />
      <div class="row wrap actions">
        <Opener class="chip primary" dialog={<SaveDialog tourId={id} />}>
          {isForeign ? "Save a copy…" : "Save…"}
        </Opener>
        {!isForeign && (
          <Opener class="chip" disabled={isSaved} dialog={<DeleteTourDialog id={id} />}>
            Delete…
          </Opener>
        )}
        <Relatives tour={tour} />
        {area(board) <= MAX_CLUED_SQUARES && (
          <a href={linkTo({ view: "puzzle", tour: id })}>Make a puzzle of it</a>
        )}
      </div>
      <Entries tour={tour} />
      {isSaved && !isForeign && <small>A tour cannot be deleted while it is saved.</small>}
    </Notice>
  );
}

function Downloads({ tour }: Props): JSX.Element {
  return (
    <div class="row wrap">
      {FORMATS.filter((format) => tour[format]).map((format) => (
        <a
          key={format}
          class="chip"
          href={serverUrl(tour[format] ?? "")}
          download=""
          onClick={(event) => {
            event.preventDefault();
            download(tour.id, format);
          }}
          aria-label={`Download as ${format}`}
        >
          {format}
        </a>
      ))}
    </div>
  );
}

/** Leads to the gallery's tours that are like this one. */
function Relatives({ tour: { id, board } }: Props): JSX.Element {
  const { blocked } = usePart("params");
  const isLinkable =
    board.blockedCount <= MOST_LINKED_HOLES && blocked.length === board.blockedCount;
  const sameBoard =
    isLinkable &&
    linkTo({
      view: "gallery",
      onlyWidth: board.width,
      onlyHeight: board.height,
      onlyPiece: readPiece(board.piece.leaps),
      holes: board.blockedCount > 0 ? "with" : "without",
      blocked,
    });
  return (
    <>
      <a href={linkTo({ view: "gallery", shape: id })}>Same shape</a>
      {sameBoard && <a href={sameBoard}>Same board</a>}
    </>
  );
}

function Entries({ tour: { id, entries } }: Props): JSX.Element | null {
  if (!entries?.totalCount) return null;
  const more = entries.totalCount - entries.nodes.length;
  return (
    <ul class="entries">
      {entries.nodes.map((entry) => (
        <li key={entry.id}>
          <p>
            Saved as {entry.puzzle && "the puzzle "}
            <b>
              <Name text={entry.name} />
            </b>{" "}
            in{" "}
            <a href={linkTo({ view: "collection", ...entry.collection })}>
              <Name text={entry.collection.name} />
            </a>
          </p>
          <UserText text={entry.note} />
          <EntryButtons tourId={id} collection={entry.collection} entry={entry} />
        </li>
      ))}
      {more > 0 && <li>It has {counted(more, "more name")}.</li>}
    </ul>
  );
}
