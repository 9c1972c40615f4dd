import type { Wordings } from "../wording";

export const ARENA_PHRASES = {} as const satisfies Wordings;
