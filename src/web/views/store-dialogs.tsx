// The questions that come before a change to tours, entries and collections.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  deleteCollection,
  lastUsedCollection,
  removeEntry,
  save,
  updateCollection,
} from "../actions/collections.js";
import { deleteShownTour } from "../actions/tour.js";
import { collectionNames } from "../operations/store.js";
import { UserText } from "./controls.js";
import { Dialog, Opener } from "./dialog.js";
import { useReply } from "./hooks.js";

const FIRST_COLLECTION = "Favourites";

function TextArea(props: { label: string; text?: string | null }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <textarea name="text" rows={4} defaultValue={props.text ?? ""} />
    </label>
  );
}

export function SaveDialog({ tourId }: { tourId: string }): JSX.Element {
  const names = useReply(collectionNames)?.collections?.nodes ?? [];
  const [isTaken, setTaken] = useState(false);

  async function submit(signal: AbortSignal, field: (name: string) => string): Promise<void> {
    const [collection, name, note] = [
      field("collection"),
      field("name"),
      field("text") || undefined,
    ];
    try {
      await save({ tourId, collection, name, note, replace: isTaken }, signal);
    } catch (error) {
      if ((error as Error).cause !== "CONFLICT") throw error;
      setTaken(true);
      throw new Error(
        "Another tour has this name in this collection. Choose another name, or replace it.",
      );
    }
  }

  return (
    <Dialog
      title="Save this tour"
      verb={isTaken ? "Replace" : "Save"}
      onSubmit={submit}
      onEdit={() => setTaken(false)}
    >
      <label class="field">
        Name
        <input name="name" required autocomplete="off" />
      </label>
      <label class="field">
        Collection, old or new
        <input
          name="collection"
          list="collections"
          required
          autocomplete="off"
          defaultValue={lastUsedCollection() ?? FIRST_COLLECTION}
        />
      </label>
      <datalist id="collections">
        {names.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextArea label="Note" />
    </Dialog>
  );
}

export function EntryButtons(props: {
  tourId: string;
  collection: string;
  entry: { readonly name: string; readonly note: string | null };
}): JSX.Element {
  const {
    tourId,
    collection,
    entry: { name, note },
  } = props;
  const edit = (
    <Dialog
      title="Edit the note"
      verb="Save"
      onSubmit={(signal, field) => save({ tourId, collection, name, note: field("text") }, signal)}
    >
      <TextArea label="Note" text={note} />
    </Dialog>
  );
  const remove = (
    <Dialog
      title="Remove this entry?"
      verb="Remove"
      onSubmit={(signal) => removeEntry(collection, name, signal)}
    >
      <p>
        “<UserText text={name} />” leaves “<UserText text={collection} />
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
    <Dialog
      title="Delete this tour?"
      verb="Delete"
      onSubmit={(signal) => deleteShownTour(id, signal)}
    >
      <p>Its address and its download links will stop working.</p>
    </Dialog>
  );
}

export function DescriptionDialog({
  name,
  description,
}: {
  name: string;
  description: string | null;
}): JSX.Element {
  return (
    <Dialog
      title="Describe this collection"
      verb="Save"
      onSubmit={(signal, field) => updateCollection({ name, description: field("text") }, signal)}
    >
      <TextArea label="Description" text={description} />
    </Dialog>
  );
}

export function DeleteCollectionDialog({ name }: { name: string }): JSX.Element {
  return (
    <Dialog
      title="Delete this collection?"
      verb="Delete"
      onSubmit={(signal) => deleteCollection(name, signal)}
    >
      <p>
        The names and notes in “<UserText text={name} />” are lost. Its tours stay in the gallery.
      </p>
    </Dialog>
  );
}
