import type { JSX } from "preact";
import { counted } from "../../core/messages.js";
import { visitor } from "../connection.js";
import { linkTo } from "../navigation.js";
import type { CollectionsReply } from "../operations/store.js";
import { usePart } from "../state.js";
import { LevelPicture } from "./level.js";
import { Notice } from "./outcome.js";
import { Picture, Shelf } from "./shelf.js";
import { Name, UserText } from "./texts.js";

export function Collections(): JSX.Element {
  const { account } = usePart("params");
  const { collections } = usePart("loaded");
  const loading = <Notice tone="busy" title="Loading collections…" />;
  const empty = (
    <Notice title={account ? "No published collections" : "No collections yet"}>
      {!account && <p>Open a tour and press Save to begin one.</p>}
    </Notice>
  );
  return (
    <>
      {account && (
        <h2>
          Collections of <UserText text={account} />
        </h2>
      )}
      <Shelf list={collections} noun="collection" absent={loading} empty={empty}>
        {(each) => <Card collection={each} />}
      </Shelf>
    </>
  );
}

function Card({ collection }: { collection: CollectionsReply["nodes"][number] }): JSX.Element {
  const { account } = usePart("params");
  const { name, description, published, entries } = collection;
  const cover = entries?.nodes[0];
  return (
    <a href={linkTo({ view: "collection", account, name })}>
      {cover?.puzzle ? (
        <LevelPicture puzzle={cover.puzzle} />
      ) : (
        <Picture key={cover?.tour.id} link={cover?.tour.picture} />
      )}
      <b>
        <Name text={name} />
      </b>
      <UserText text={description} />
      <small>
        {published ? "Published" : visitor.value.isPublic ? "Not published" : "Private"}
        {entries && `, ${counted(entries.totalCount, "tour")}`}
      </small>
    </a>
  );
}
