import type { TourEstimate } from "../../answer.js";
import type { Estimate } from "./estimator.js";

export function writeEstimate({ log, relativeError }: Estimate, directions: number): TourEstimate {
  return {
    directed: scientific(log + Math.log(directions), relativeError),
    undirected: scientific(log, relativeError),
    relativeError: roundedUp(relativeError),
  };
}

/** To two digits. It is what `precision` is compared with, so it must not flatter. */
function roundedUp(error: number): number {
  const nearest = Number(error.toPrecision(2));
  const unit = 10 ** (Math.floor(Math.log10(error)) - 1);
  return nearest >= error ? nearest : Number((nearest + unit).toPrecision(2));
}

/** The last digit is the one in which the standard error begins. */
function scientific(log: number, relativeError: number): string {
  const exponent = Math.floor(log / Math.LN10);
  const mantissa = 10 ** (log / Math.LN10 - exponent);
  const decimals = Math.max(0, -Math.floor(Math.log10(mantissa * relativeError)));
  const isTen = Number(mantissa.toFixed(decimals)) >= 10;
  const power = exponent + Number(isTen);
  return `${(isTen ? 1 : mantissa).toFixed(decimals + Number(isTen))}e${power < 0 ? "" : "+"}${power}`;
}

/** "about 1.33e+13 ± 0.41%", which nobody takes for a count and no program for a number. */
export function describeEstimate(number: string, relativeError: number): string {
  return `about ${number} ± ${Number((100 * relativeError).toPrecision(2))}%`;
}
