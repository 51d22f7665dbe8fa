// The puzzle of the day. It depends on nothing but the date, so it is the same for everyone.
import type { Recipe } from "./making.js";

/** From Sunday. The week starts gently. */
const WEEK = [
  [8, "MEDIUM"],
  [5, "EASY"],
  [6, "EASY"],
  [7, "EASY"],
  [6, "MEDIUM"],
  [7, "MEDIUM"],
  [6, "MEDIUM"],
] as const;

/** By the player's own calendar, as 2027-01-31. */
export function today(): string {
  const present = new Date();
  return new Date(+present - present.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dailyOrder(
  day: string,
): Pick<Recipe, "width" | "height" | "difficulty"> & { seed: number } {
  const [side, difficulty] = WEEK[new Date(day).getUTCDay()];
  return { width: side, height: side, difficulty, seed: Number(day.replaceAll("-", "")) };
}

export function nameDay(day: string): string {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
}
