import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lastCollection } from "../actions/account.js";
import { saving } from "../actions/store.js";
import { CollectionNamesDocument, SavingPlaceDocument } from "../generated/operations.js";
import { operation } from "../operations/operation.js";
import { PublicAccount } from "./account.js";
import { Dialog } from "./dialog.js";
import { useReply } from "./hooks.js";
import { NameField, NoteField, UserText } from "./texts.js";

const FIRST_COLLECTION = "Favourites";

/** A puzzle's solution is stored only once the save is confirmed. `store` gives that tour's id. */
interface PuzzleToSave {
  readonly clueSteps: number[];
  store(withdrawal: AbortController): Promise<string>;
}

type Props = { tourId: string; puzzle?: never } | { tourId?: never; puzzle: PuzzleToSave };

/**
 * It shows what a save would publish or replace, and a save does no more than it showed. Either takes
 * a button of its own, as Enter may be pressed before the warning can be read.
 */
export function SaveDialog({ tourId, puzzle }: Props): JSX.Element {
  const [typedName, setName] = useState("");
  const [typedCollection, setCollection] = useState<string>();
  const [refusals, setRefusals] = useState(0);
  const shownCollection = typedCollection ?? lastCollection() ?? FIRST_COLLECTION;
  const [name, collection] = [typedName.trim(), shownCollection.trim()];
  const listed = useReply(operation(CollectionNamesDocument, {}))?.collections?.nodes ?? [];
  const names = listed.map(({ name }) => name).filter((each) => each === each.trim());
  const place = useReply(
    operation(SavingPlaceDocument, { collection, name }),
    refusals,
  )?.collection;
  const { published = false, entry: held } = place ?? {};
  const replace = held ? (held.tour.id === tourId ? "Replace the note" : "Replace") : undefined;

  return (
    <Dialog
      title={puzzle ? "Save this puzzle" : "Save this tour"}
      verb="Save"
      otherVerb={replace ?? (published ? "Save in public" : undefined)}
      suitsAnyAccount
      onRefusal={() => setRefusals(refusals + 1)}
      change={async (note, isWarned, withdrawal) =>
        saving(
          {
            tourId: puzzle ? await puzzle.store(withdrawal) : tourId,
            clueSteps: puzzle?.clueSteps,
            collection,
            name,
            note,
            ifPrivate: !(isWarned && published),
          },
          isWarned && held ? held : undefined,
        )
      }
    >
      <NameField label="Name" value={typedName} onInput={setName} />
      <NameField
        label="Collection, old or new"
        list="collections"
        value={shownCollection}
        onInput={setCollection}
      />
      <datalist id="collections">
        {names.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <NoteField label="Note" />
      <PublicAccount />
      <div class="held" aria-live="polite">
        {published && (
          <p class="remark">
            This collection is published: whoever may use this server can read the name and the note
            at once.
          </p>
        )}
        {held && (
          <p class="remark">
            {held.tour.id === tourId
              ? "This tour already"
              : puzzle
                ? "An entry already"
                : "Another tour"}{" "}
            has this name in this collection{held.note ? ". Replacing loses its note:" : "."}
            <UserText text={held.note} />
          </p>
        )}
      </div>
    </Dialog>
  );
}
