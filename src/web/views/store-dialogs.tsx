// The questions that come before a change to what is stored.

import type { JSX } from "preact";
import {
  deletingCollection,
  deletingTour,
  describing,
  noting,
  removing,
  type ShownEntry,
} from "../actions/store.js";
import { isOwn } from "../connection.js";
import type { CollectionReply } from "../operations/store.js";
import { PublicAccount } from "./account.js";
import { Dialog, Opener } from "./dialog.js";
import { NoteField, UserText } from "./texts.js";

export function EntryButtons(props: {
  tourId: string;
  collection: Pick<CollectionReply, "account" | "name" | "published">;
  entry: ShownEntry;
}): JSX.Element | null {
  if (!isOwn(props.collection)) return null;
  const { tourId, entry } = props;
  const { name: collection, published } = props.collection;
  const edit = (
    <Dialog
      title="Edit the note"
      verb="Save"
      change={(note) => noting({ tourId, collection, note, ifPrivate: !published }, entry)}
    >
      <NoteField label="Note" text={entry.note} />
      {published && <p class="remark">This collection is published, and so is the note.</p>}
      <PublicAccount />
    </Dialog>
  );
  const remove = (
    <Dialog title="Remove this entry?" verb="Remove" change={() => removing(collection, entry)}>
      <p>
        “<UserText text={entry.name} />” leaves “<UserText text={collection} />
        ”, and its note is lost. The tour stays in the gallery.
      </p>
    </Dialog>
  );
  return (
    <div class="row wrap entry-buttons">
      <Opener class="link" dialog={edit}>
        Edit note…
      </Opener>
      <Opener class="link" dialog={remove}>
        Remove…
      </Opener>
    </div>
  );
}

export function DeleteTourDialog({ id }: { id: string }): JSX.Element {
  return (
    <Dialog title="Delete this tour?" verb="Delete" change={() => deletingTour(id)}>
      <p>Its address and its download links will stop working.</p>
    </Dialog>
  );
}

export function DescriptionDialog({ collection }: { collection: CollectionReply }): JSX.Element {
  return (
    <Dialog
      title="Describe this collection"
      verb="Save"
      change={(text) => describing(collection, text)}
    >
      <NoteField label="Description" text={collection.description} />
    </Dialog>
  );
}

export function DeleteCollectionDialog({
  collection,
}: {
  collection: CollectionReply;
}): JSX.Element {
  return (
    <Dialog
      title="Delete this collection?"
      verb="Delete"
      change={() => deletingCollection(collection)}
    >
      <p>
        The names and notes in “<UserText text={collection.name} />” are lost. Its tours stay in the
        gallery.
      </p>
    </Dialog>
  );
}
