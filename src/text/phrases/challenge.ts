import type { Wordings } from "../wording";

export const CHALLENGE_PHRASES = {} as const satisfies Wordings;
