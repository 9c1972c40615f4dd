export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = (row[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      next.push(Math.min(swap, (row[j] ?? 0) + 1, (next[j - 1] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** No word of ours is this long, and comparing a pasted page would cost a tick. */
const LONGEST_COMPARED = 40;

/** The known word that someone most likely meant, if any is near. Case does not count. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, LONGEST_COMPARED).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 2)) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const distance = word.length > 1 && lower.startsWith(word) ? 1 : editDistance(word, lower);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}
