import type { Wordings } from "../wording";

export const DRILL_PHRASES = {} as const satisfies Wordings;
