// Routes as formulas: querying them, verifying them, and their stats.
export { type Grid, gridText, stepGrid } from "./knight/notation/grid.js";
export { fingerprintMoves } from "./knight/route/fingerprint.js";
export { readFormula, writeFormula } from "./knight/route/formula.js";
export { legalBeginning, legalSquares, movesThrough, routeThrough } from "./knight/route/play.js";
export { type Route, routeEnd, routeLength, squareAt, squaresFrom } from "./knight/route/route.js";
export { EMPTY_RULE, ruleOfDigits } from "./knight/route/rule.js";
export { isInWindow, stepAt, stepsInWindow, type Window } from "./knight/route/window.js";
export { magicSums } from "./knight/stats/magic.js";
export { type TourStats, tourStats } from "./knight/stats/stats.js";
export { solveAndVerify, type VerifiedRoute, verified } from "./knight/verify/verified.js";
export { findTourFault } from "./knight/verify/verify.js";
