// Showing a tour: its colours, and the text that names it. The page needs these at once, and esbuild
// would load the readers and writers of notation.ts with them if they shared that entry point.
export { downloadText } from "./knight/notation/write/json.js";
export { paintSteps } from "./knight/picture/paint.js";
export { stepColour } from "./knight/picture/step-colours.js";
