import type { Wordings } from "../wording";

/** Keys that the game itself looks up for the packs' names, items and entities. They are written to the packs as they are. */
export const PACK_PHRASES = {
  "pack.name": ["Fogbound", "Fogbound"],
  "pack.description": [
    "One killer hunts survivors in the fog. Type /dbd play.",
    "Убийца охотится на выживших в тумане. Введите /dbd play.",
  ],
} as const satisfies Wordings;
