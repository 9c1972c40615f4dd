import type { Wordings } from "../wording";

export const COMMAND_PHRASES = {} as const satisfies Wordings;
