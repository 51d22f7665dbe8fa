// Counting tours.
export { countTours } from "./knight/count/count.js";
export { describeEstimate } from "./knight/count/estimate/wording.js";
export { readCountRequest } from "./knight/count/read-request.js";
export { countHelpers } from "./library/count-threads.js";
