import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_SAVED_NAME_LENGTH } from "../../core/messages.js";
import { browse } from "../actions/gallery.js";
import { publishing, startChange, unpublishing } from "../actions/store.js";
import { isOwn, visitor } from "../connection.js";
import { linkTo } from "../navigation.js";
import type { CollectionReply, EntryReply } from "../operations/store.js";
import { usePart } from "../state.js";
import { PublicAccount } from "./account.js";
import { Button, Copy, Form } from "./controls.js";
import { Opener } from "./dialog.js";
import { useFieldText } from "./hooks.js";
import { LevelLink } from "./level.js";
import { Notice } from "./outcome.js";
import { Shelf, TourLink } from "./shelf.js";
import { DeleteCollectionDialog, DescriptionDialog, EntryButtons } from "./store-dialogs.js";
import { checkLength, Name, UserText } from "./texts.js";

export function Collection(): JSX.Element {
  const { search } = usePart("params");
  const { collection } = usePart("loaded");
  const noEntries = search ? "No name or note matches this search" : "This collection is empty";
  return (
    <>
      {collection && (
        <>
          <div class="about">
            <h2>
              <Name text={collection.name} />
            </h2>
            <UserText text={collection.description} />
            {isOwn(collection) ? (
              <Management collection={collection} />
            ) : (
              <small>
                Published by{" "}
                <a href={linkTo({ view: "collections", account: collection.account })}>
                  {collection.account}
                </a>
              </small>
            )}
          </div>
          {collection.published && <Address collection={collection} />}
          <Search />
        </>
      )}
      <Shelf
        list={collection?.entries}
        noun="tour"
        absent={<Notice tone="busy" title="Loading the collection…" />}
        empty={<Notice title={noEntries} />}
      >
        {(entry) => collection && <Entry collection={collection} entry={entry} />}
      </Shelf>
    </>
  );
}

function Entry(props: { collection: CollectionReply; entry: EntryReply }): JSX.Element {
  const { collection, entry } = props;
  const { account, name } = collection;
  const words = (
    <>
      <b>
        <Name text={entry.name} />
      </b>
      <UserText text={entry.note} />
    </>
  );
  return (
    <>
      {entry.puzzle ? (
        <LevelLink
          puzzle={entry.puzzle}
          href={linkTo({ view: "puzzle", account, name, level: entry.name })}
        >
          {words}
        </LevelLink>
      ) : (
        <TourLink tour={entry.tour}>{words}</TourLink>
      )}
      <EntryButtons tourId={entry.tour.id} collection={collection} entry={entry} />
    </>
  );
}

function Management({ collection }: { collection: CollectionReply }): JSX.Element {
  const { published } = collection;
  // The second click of two must not undo the first.
  const togglePublished = ({ detail }: MouseEvent): void => {
    if (detail < 2) startChange((published ? unpublishing : publishing)(collection));
  };
  return (
    <>
      {visitor.value.isPublic && !published ? (
        <PublicAccount />
      ) : (
        <small>
          {published ? "Published: whoever" : "Private. Once it is published, whoever"} may use this
          server can read its tours, names and notes.
        </small>
      )}
      <div class="row wrap">
        <Button onClick={togglePublished}>{published ? "Make private" : "Publish"}</Button>
        <Opener dialog={<DescriptionDialog collection={collection} />}>Describe…</Opener>
        <Opener dialog={<DeleteCollectionDialog collection={collection} />}>Delete…</Opener>
      </div>
    </>
  );
}

function Address({ collection: { account, name } }: { collection: CollectionReply }): JSX.Element {
  const address = new URL(linkTo({ view: "collection", account, name }), location.href).href;
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="row wrap filters">
      <label class="field">
        Address to share
        <input ref={field} readOnly value={address} />
      </label>
      <Copy texts={{ address }} select={() => field.current?.select()} />
    </div>
  );
}

function Search(): JSX.Element {
  const { search } = usePart("params");
  const field = useFieldText<HTMLInputElement>(search ?? "");
  return (
    <Form
      class="row filters"
      onSend={() => browse({ search: field.current?.value.trim() || undefined })}
    >
      <label class="field">
        Search names and notes
        <input
          ref={field}
          type="search"
          onInput={({ currentTarget }) => {
            checkLength(currentTarget, 0, MAX_SAVED_NAME_LENGTH);
            if (!currentTarget.value) browse({ search: undefined });
          }}
        />
      </label>
      <button type="submit">Search</button>
    </Form>
  );
}
