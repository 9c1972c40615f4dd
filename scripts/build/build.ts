import { join } from "node:path";
import { manifestOf, SCRIPT_ENTRY } from "./addon";
import type { Addon, PackKind } from "./addon";
import { bundleGame } from "./bundle";
import { jsonBytes, readFolder, utf8 } from "./files";
import type { Files } from "./files";
import { packTexts } from "./languages";
import { withVersions } from "./manifest";
import { readPackageJson, ROOT } from "./project";

/** Builds both packs in memory, from the sources under `root`. */
export async function buildAddon(root: string = ROOT): Promise<Addon> {
  const [script, texts] = await Promise.all([bundleGame(root), packTexts(root)]);
  const project = readPackageJson(root);
  const pack = (kind: PackKind): Files => {
    const sources = readFolder(join(root, `${kind}_pack`));
    const manifest = jsonBytes(withVersions(manifestOf(sources), project));
    return new Map([...sources, ...texts[kind], ["manifest.json", manifest]]);
  };
  return { behavior: pack("behavior").set(SCRIPT_ENTRY, utf8(script)), resource: pack("resource") };
}
