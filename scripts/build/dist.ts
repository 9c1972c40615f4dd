import { chmodSync } from "node:fs";
import { join } from "node:path";
import { ADDON_FILE, toMcaddon, WORLD_FILE } from "./addon";
import type { Addon } from "./addon";
import { bundle } from "./bundle";
import { utf8, writeAtomically } from "./files";
import { ROOT } from "./project";
import { toMcworld } from "./world";

export const COMMAND_FILE = "fogbound.mjs";

/** Writes all that the npm package holds. The command is one file, so the package has no dependencies. */
export async function writeDist(folder: string, addon: Addon): Promise<void> {
  const command = await bundle(ROOT, {
    entryPoints: ["scripts/cli/main.ts"],
    platform: "node",
    mainFields: ["module", "main"],
    banner: { js: "#!/usr/bin/env node" },
  });
  writeAtomically(join(folder, ADDON_FILE), toMcaddon(addon));
  writeAtomically(join(folder, WORLD_FILE), toMcworld(addon));
  writeAtomically(join(folder, COMMAND_FILE), utf8(command));
  chmodSync(join(folder, COMMAND_FILE), 0o755);
}
