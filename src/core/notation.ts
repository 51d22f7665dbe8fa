// Written tours and pictures: reading and writing them.
export {
  checkWrittenTour,
  findWrittenTours,
  type TourCheck,
} from "./knight/notation/read/check.js";
export {
  checkFormatFits,
  FILE_FORMATS,
  type FileFormat,
  FORMAT_NAMES,
  PICTURE_FORMATS,
  type PictureFormat,
  PUZZLE_FORMATS,
} from "./knight/notation/write/format-table.js";
export { writeTour } from "./knight/notation/write/formats.js";
export { shortestInput } from "./knight/notation/write/json.js";
export { writeThumbnail } from "./knight/notation/write/png.js";
