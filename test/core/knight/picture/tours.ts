import { writeTour } from "../../../../src/core/knight/notation/write/formats.js";
import { writeFormula } from "../../../../src/core/knight/route/formula.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { tourRequest } from "../../../support/tour-requests.js";
import { playOut, spellOut } from "../route/plain-moves.js";

export function tourOf(width, height, { blocked = [], ...rest } = {}) {
  const board = boardWithout(width, height, blocked);
  const request = tourRequest(width, height, { board, ...rest });
  return { board, route: solveTour(request, { timeLimitSeconds: 60 }).route };
}

/** 12×10 without the squares from e5 to h6. */
export const holeyTour = () =>
  tourOf(12, 10, { blocked: [52, 53, 54, 55, 64, 65, 66, 67], closed: true });

export const squaresOf = ({ route }) => playOut(route.start, spellOut(writeFormula(route.rule)));

/** The steps, top row first, with null for a hole. */
export function rowsOf(tour) {
  const { width, height } = tour.board;
  const rows = Array.from({ length: height }, () => Array(width).fill(null));
  for (const [index, { x, y }] of squaresOf(tour).entries()) rows[height - y][x - 1] = index + 1;
  return rows;
}

export const bytesOf = (format, tour) => Buffer.concat([...writeTour(format, tour)]);
export const textOf = (format, tour) => bytesOf(format, tour).toString();

export const pixelAt = ({ width, data }, column, row) => [
  ...data.subarray((row * width + column) * 4, (row * width + column + 1) * 4),
];

/** A step's entry in a ramp that runs evenly from the first step to the last. */
export const shadeOf = (ramp, step, length) =>
  ramp[Math.round(((step - 1) / (length - 1)) * (ramp.length - 1))];
