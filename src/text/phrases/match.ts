import type { Wordings } from "../wording";

export const MATCH_PHRASES = {} as const satisfies Wordings;
