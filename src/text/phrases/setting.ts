import type { Wordings } from "../wording";

export const SETTING_PHRASES = {} as const satisfies Wordings;
