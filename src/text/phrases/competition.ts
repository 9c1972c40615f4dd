import type { Wordings } from "../wording";

export const COMPETITION_PHRASES = {} as const satisfies Wordings;
