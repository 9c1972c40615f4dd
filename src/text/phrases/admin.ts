import type { Wordings } from "../wording";

export const ADMIN_PHRASES = {} as const satisfies Wordings;
