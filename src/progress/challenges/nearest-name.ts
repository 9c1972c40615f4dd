import { editDistance } from "../../text/nearest-word";

/** No name is this long, so more letters would only cost time. */
const LETTERS_COMPARED = 20;

/** The nearest known name, however far. One that it begins counts as one slip away. */
export function nearestName(word: string, known: readonly string[]): string {
  const typed = word.slice(0, LETTERS_COMPARED);
  let best = { name: "", distance: Infinity };
  for (const name of known) {
    const distance = name.startsWith(typed) ? 1 : editDistance(typed, name);
    if (distance < best.distance) best = { name, distance };
  }
  return best.name;
}
