import { bitsOf, type Mark, marksIn } from "../marks";

// A board keeps two rows for each player, in one sorted set. The ranking rows come first and sort from best to
// worst, so that a row's position is its rank. The index rows sort by player, and lead to the ranking rows.

export interface Result {
  playerId: string;
  /** Stars, or the number that the board ranks. More is better. */
  score: number;
  /** Fewer is better; 0 where time does not count. */
  ticks: number;
  marks: readonly Mark[];
}

export interface Entry extends Result {
  /** Counts up as results come in: in a tie, whoever was first stays ahead. */
  arrival: number;
}

const RADIX = 36;
const [SCORE_DIGITS, TICK_DIGITS, ARRIVAL_DIGITS] = [6, 4, 7];
const TOP_SCORE = RADIX ** SCORE_DIGITS - 1;
const TICKS_FROM = 1 + SCORE_DIGITS;
const ARRIVAL_FROM = TICKS_FROM + TICK_DIGITS;
const MARKS_AT = ARRIVAL_FROM + ARRIVAL_DIGITS;
const ID_FROM = MARKS_AT + 1;

function digits(value: number, width: number): string {
  const bounded = Math.max(0, Math.min(RADIX ** width - 1, Math.round(value)));
  return bounded.toString(RADIX).padStart(width, "0");
}

function standing({ score, ticks, arrival, marks }: Entry): string {
  return (
    digits(TOP_SCORE - score, SCORE_DIGITS) +
    digits(ticks, TICK_DIGITS) +
    digits(arrival, ARRIVAL_DIGITS) +
    digits(bitsOf(marks), 1)
  );
}

export function rankingRow(entry: Entry): string {
  return `a${standing(entry)}${entry.playerId}`;
}

export function indexPrefix(playerId: string): string {
  return `b${playerId}|`;
}

export function rowsOf(entry: Entry): string[] {
  return [rankingRow(entry), indexPrefix(entry.playerId) + standing(entry)];
}

export function fromRankingRow(row: string): Entry | undefined {
  if (!row.startsWith("a")) return undefined;
  const read = (from: number, to: number): number => parseInt(row.slice(from, to), RADIX);
  const entry = {
    playerId: row.slice(ID_FROM),
    score: TOP_SCORE - read(1, TICKS_FROM),
    ticks: read(TICKS_FROM, ARRIVAL_FROM),
    arrival: read(ARRIVAL_FROM, MARKS_AT),
    marks: marksIn(read(MARKS_AT, ID_FROM)),
  };
  return Number.isNaN(entry.score + entry.ticks + entry.arrival) ? undefined : entry;
}

export function fromIndexRow(row: string, playerId: string): Entry | undefined {
  const prefix = indexPrefix(playerId);
  return row.startsWith(prefix) ? fromRankingRow(`a${row.slice(prefix.length)}${playerId}`) : undefined;
}

export function beats(one: Omit<Result, "playerId" | "marks">, other: typeof one): boolean {
  return one.score === other.score ? one.ticks < other.ticks : one.score > other.score;
}
