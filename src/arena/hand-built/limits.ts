import type { PieceKind } from "./plan";

export const MOST_ARENAS = 20;

/** Each prop is an entity in every match, and the whole plan has to fit one stored property. */
export const MOST_PIECES: Readonly<Record<PieceKind, number>> = {
  generator: 24,
  hook: 32,
  pallet: 32,
  chest: 16,
  window: 32,
  hatch: 8,
  "survivor-spawn": 16,
  "killer-spawn": 8,
};

/** At most 9 × 9 chunks, of the 300 that the engine lets a pack keep loaded. */
export const LONGEST_SIDE = 128;
export const GREATEST_HEIGHT = 64;

/** A match writes down each block of a door before it begins. */
export const MOST_DOOR_BLOCKS = 128;
export const LEAST_DOOR_HEIGHT = 2;

/** Two floors of the largest arena. The scan runs before every match, while its players wait. */
export const MOST_BLOCKS_SCANNED = 100_000;
