import { TICKS_PER_SECOND } from "../settings/values";
import { HOLLOW_STAR, STAR } from "../text/stars";
import { clockText } from "../text/text";

export const MOST_STARS = 3;

/** Filled and hollow, so that the count does not rest on colour. */
export function starsText(stars: number, outOf = MOST_STARS): string {
  return STAR.repeat(stars) + HOLLOW_STAR.repeat(Math.max(0, outOf - stars));
}

/** `m:ss.hh`: exact to the tick, so that two different times never look the same. */
export function timeText(ticks: number): string {
  const hundredths = ((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND;
  return `${clockText(Math.floor(ticks / TICKS_PER_SECOND))}.${String(hundredths).padStart(2, "0")}`;
}
