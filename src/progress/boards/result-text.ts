import { starsText, timeText } from "../figures";
import { isTimed, type Topic } from "./board";
import type { Result } from "./rows";

export function resultText(topic: Topic, { score, ticks }: Result, mostStars?: number): string {
  return isTimed(topic) ? `${starsText(score, mostStars)} ${timeText(ticks)}` : String(score);
}
