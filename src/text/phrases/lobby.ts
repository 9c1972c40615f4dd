import type { Wordings } from "../wording";

export const LOBBY_PHRASES = {} as const satisfies Wordings;
