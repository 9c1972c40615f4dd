import { join, relative } from "node:path";
import { ADDON_FILE, toMcaddon } from "./addon";
import { buildAddon } from "./build";
import { writeAtomically } from "./files";
import { distFolder } from "./project";

const path = join(distFolder(), ADDON_FILE);
writeAtomically(path, toMcaddon(await buildAddon()));
console.log(`Built ${relative(".", path)}.
Open it to import it into Minecraft, activate Fogbound in a world's Behavior Packs, and type /dbd play.`);
