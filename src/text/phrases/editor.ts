import type { Wordings } from "../wording";

export const EDITOR_PHRASES = {} as const satisfies Wordings;
