/** Where the page and GraphiQL keep their one API key: in `sessionStorage`, so it ends with the tab. */
export const KEY_ITEM = "knightroute-key";
