import type { Wordings } from "../wording";

export const SAFEKEEPING_PHRASES = {} as const satisfies Wordings;
