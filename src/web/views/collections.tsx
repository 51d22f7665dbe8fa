import type { JSX } from "preact";
import { counted } from "../../core/messages.js";
import { visitor } from "../connection.js";
import { linkTo } from "../navigation.js";
import type { CollectionsReply } from "../operations/store.js";
import { usePart } from "../state.js";
import { Notice, Outcome, UserText } from "./controls.js";
import { ListView, Picture, Shelf } from "./shelf.js";
import { Name } from "./texts.js";

export function Collections(): JSX.Element {
  const { account } = usePart("params");
  const { collections, error, busy } = usePart("loaded");
  return (
    <ListView>
      {account && (
        <h2>
          Collections of <UserText text={account} />
        </h2>
      )}
      <Outcome>
        {!collections && <Notice tone="busy" title="Loading collections…" />}
        {collections?.nodes.length === 0 && !busy && (
          <Notice title={account ? "No published collections" : "No collections yet"}>
            {!account && <p>Open a tour and press Save to begin one.</p>}
          </Notice>
        )}
      </Outcome>
      {collections && !error && (
        <Shelf list={collections} noun="collection">
          {collections.nodes.map((each) => (
            <Card key={each.id} collection={each} />
          ))}
        </Shelf>
      )}
    </ListView>
  );
}

function Card({ collection }: { collection: CollectionsReply["nodes"][number] }): JSX.Element {
  const { account } = usePart("params");
  const { name, description, published, entries } = collection;
  const cover = entries?.nodes[0]?.tour;
  return (
    <li>
      <a href={linkTo({ view: "collection", account, name })}>
        <Picture key={cover?.id} link={cover?.picture} />
        <b>
          <Name text={name} />
        </b>
        <UserText text={description} />
        <small>
          {published ? "Published" : visitor.value.isPublic ? "Not published" : "Private"}
          {entries && `, ${counted(entries.totalCount, "tour")}`}
        </small>
      </a>
    </li>
  );
}
