import type { JSX } from "preact";
import { KNIGHT_OUTLINE } from "../canvas/draw-piece.js";
import { linkOfTab } from "../navigation.js";
import { TAB_OF } from "../params.js";
import { serverUrl } from "../server-url.js";
import { update, usePart } from "../state.js";
import { Button } from "./controls.js";
import { KeyDialog } from "./key-dialog.js";
import { Notices } from "./notices.js";
import { OperationBox } from "./operation-box.js";
import { Player } from "./player.js";
import { Sections } from "./shelf.js";
import { Stage } from "./stage.js";
import { VIEWS } from "./views.js";

const TABS = {
  Tour: "home",
  Distance: "distance",
  Play: "play",
  Puzzle: "puzzle",
  Learn: "learn",
  Gallery: "gallery",
} as const;

export function App(): JSX.Element {
  const params = usePart("params");
  const { view } = params;
  const { Panel, List, Page, operation } = VIEWS[view];
  const operationBox = operation && <OperationBox {...operation(params)} />;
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
          {Object.entries(TABS).map(([label, tab]) => (
            <a
              key={label}
              href={linkOfTab(tab)}
              aria-current={TAB_OF[view] === tab ? "page" : undefined}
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
            {operationBox}
          </section>
        </main>
      )}
      {List && (
        <main key={view} class="gallery">
          <Sections />
          <List />
          {operationBox}
        </main>
      )}
      {Page && <Page />}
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
        <Button onClick={() => update({ askingForKey: true })}>Enter API key</Button>
      )}
    </div>
  );
}
