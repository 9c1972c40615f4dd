import { rmSync } from "node:fs";
import { join } from "node:path";
import { ADDON_FILE, toMcaddon } from "./addon";
import { buildAddon } from "./build";
import { writeAtomically } from "./files";
import { distFolder } from "./project";

/** Vitest's global setup: end-to-end tests play the add-on that ships. */
export async function setup(): Promise<void> {
  const path = join(distFolder(), ADDON_FILE);
  try {
    writeAtomically(path, toMcaddon(await buildAddon()));
  } catch (error) {
    // Unit tests can still run. The rest must fail, rather than pass on an older build.
    rmSync(path, { force: true });
    console.error(`The add-on did not build, so the tests that play it will fail.\n${String(error)}`);
  }
}
