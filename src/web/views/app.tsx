import type { JSX } from "preact";
import { KNIGHT_OUTLINE } from "../canvas/knight.js";
import { linkOfTab } from "../navigation.js";
import type { Params } from "../params.js";
import { serverUrl } from "../server-url.js";
import { update, usePart } from "../state.js";
import { Collection } from "./collection.js";
import { Collections } from "./collections.js";
import { DistancePanel } from "./distance.js";
import { Gallery } from "./gallery.js";
import { ImportPanel } from "./import.js";
import { KeyDialog } from "./key-dialog.js";
import { Notices } from "./notices.js";
import { OperationBox } from "./operation.js";
import { PlayPanel } from "./play.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { TourPanel } from "./tour.js";

type View = Params["view"];

const TABS: readonly { label: string; opens: View; holds: View[] }[] = [
  { label: "Tour", opens: "home", holds: ["home", "tour"] },
  { label: "Distance", opens: "distance", holds: ["distance"] },
  { label: "Play", opens: "play", holds: ["play"] },
  { label: "Gallery", opens: "gallery", holds: ["gallery", "collections", "collection", "import"] },
];

/** Views with no board. */
const LISTS: Partial<Record<View, () => JSX.Element>> = {
  gallery: Gallery,
  collections: Collections,
  collection: Collection,
};

const PANELS: typeof LISTS = {
  home: TourPanel,
  tour: TourPanel,
  distance: DistancePanel,
  play: PlayPanel,
  import: ImportPanel,
};

export function App(): JSX.Element {
  const { view } = usePart("params");
  const [Panel, List] = [PANELS[view], LISTS[view]];
  return (
    <>
      <header>
        <h1>
          <a href="#/">
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={KNIGHT_OUTLINE} />
            </svg>
            Knightroute
          </a>
        </h1>
        <nav aria-label="Views">
          {TABS.map(({ label, opens, holds }) => (
            <a
              key={label}
              href={linkOfTab(opens)}
              aria-current={holds.includes(view) ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <Connection />
        <a class="aside" href={serverUrl("/graphiql")}>
          GraphiQL
        </a>
      </header>
      {Panel && (
        <main class="bench">
          <section class="board" aria-label="Board">
            <Stage />
            <Player />
          </section>
          <section
            class="panel"
            aria-label="Controls"
            data-keeps-focus={view === "play" || undefined}
          >
            <Panel />
            <OperationBox />
          </section>
        </main>
      )}
      {List && <List />}
      {usePart("dialog")}
      <Notices />
      <KeyDialog />
    </>
  );
}

function Connection(): JSX.Element {
  const connection = usePart("connection");
  return (
    <div class="connection" role="status" data-connection={connection}>
      {connection === "reconnecting" && <span class="chip warning">Reconnecting…</span>}
      {connection === "locked" && (
        <button type="button" onClick={() => update({ askingForKey: true })}>
          Enter API key
        </button>
      )}
    </div>
  );
}
