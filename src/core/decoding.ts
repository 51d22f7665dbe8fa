// The text of a user's file. It stands apart so that a quick command need not load the reader.
export { decoderFor, decodeText } from "./knight/notation/read/decode.js";
export { checkIsText } from "./knight/notation/read/file-kinds.js";
