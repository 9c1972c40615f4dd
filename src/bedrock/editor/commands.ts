import type { Command } from "../commands/command";

export const SETUP_COMMANDS: readonly Command[] = [];
