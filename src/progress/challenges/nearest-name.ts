/** No name is this long, so more letters would only cost time. */
const LETTERS_COMPARED = 20;

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++)
      next.push(
        Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + Number(from[i] !== to[j])),
      );
    row = next;
  }
  return row[to.length] ?? 0;
}

/** The known name that a word is most likely a slip for. One that it begins counts as one slip away. */
export function nearestName(word: string, known: readonly string[]): string {
  const typed = word.slice(0, LETTERS_COMPARED);
  let best = { name: "", distance: Infinity };
  for (const name of known) {
    const distance = name.startsWith(typed) ? 1 : editDistance(typed, name);
    if (distance < best.distance) best = { name, distance };
  }
  return best.name;
}
