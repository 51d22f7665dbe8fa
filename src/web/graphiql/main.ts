// GraphiQL runs on React, while JSX in src/web compiles for Preact: hence createElement.
import { GraphiQL } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { serverUrl } from "../server-url.js";
import { EXAMPLES } from "./examples.js";
import { createFetcher } from "./fetcher.js";
import { startKeyBar } from "./key-bar.js";
import { removeStoredHeaders } from "./stored-headers.js";

const url = serverUrl("/graphql");

removeStoredHeaders();
startKeyBar(document.getElementById("key") as HTMLFormElement, url);
createRoot(document.getElementById("graphiql") as HTMLElement).render(
  createElement(GraphiQL, {
    fetcher: createFetcher(url),
    defaultTabs: EXAMPLES.map((query) => ({ query })),
    isHeadersEditorEnabled: false,
    shouldPersistHeaders: false,
  }),
);
