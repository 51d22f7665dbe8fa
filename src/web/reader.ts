// What reads files and written tours. It is fetched by parts.ts.
export { findWrittenTours } from "../core/notation.js";
export { openFile } from "./opened-file.js";
