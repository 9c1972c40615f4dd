import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { manifestOf, PACK_KINDS } from "../build/addon";
import type { Addon } from "../build/addon";
import { NATIVE_MODULES } from "../build/bundle";
import { textOf } from "../build/files";
import { ROOT } from "../build/project";
import type { Finding } from "./packs";

const FILE = "behavior_pack/manifest.json";

/** The stable modules that each game version shipped together. A game refuses a module newer than its own. */
const RELEASES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "1.26.50": { "@minecraft/server": "2.10.0", "@minecraft/server-ui": "2.2.0" },
};

function typingsVersion(module: string): string {
  const text = readFileSync(join(ROOT, "node_modules", module, "package.json"), "utf8");
  return (JSON.parse(text) as { version: string }).version;
}

function moduleFaults(addon: Addon): string[] {
  const { header, dependencies } = manifestOf(addon.behavior);
  const game = header.min_engine_version.join(".");
  return dependencies.flatMap(({ module_name: name, version }) => {
    if (name === undefined) return [];
    if (!NATIVE_MODULES.includes(name)) return [`${name} is not a module that every game supplies`];
    const asked = `asks for ${name} ${String(version)}`;
    const shipped = RELEASES[game]?.[name];
    if (shipped === undefined)
      return [`game ${game} is missing from RELEASES in scripts/validate/manifests.ts`];
    if (version !== shipped) return [`${asked}, but game ${game} shipped ${shipped}`];
    return version === typingsVersion(name) ? [] : [`${asked}, but the typings are ${typingsVersion(name)}`];
  });
}

export function checkManifests(addon: Addon): Finding[] {
  const findings = moduleFaults(addon).map((message) => ({ file: FILE, message }));
  const seen = new Set<string>();
  for (const kind of PACK_KINDS) {
    const file = `${kind}_pack/manifest.json`;
    const { header, modules, dependencies } = manifestOf(addon[kind]);
    const other = manifestOf(addon[kind === "behavior" ? "resource" : "behavior"]).header;
    if (
      !dependencies.some(
        ({ uuid, version }) => uuid === other.uuid && String(version) === String(other.version),
      )
    ) {
      findings.push({ file, message: "does not depend on the other pack's UUID and version" });
    }
    for (const { uuid } of [header, ...modules]) {
      if (seen.has(uuid)) findings.push({ file, message: `uses the UUID ${uuid} twice` });
      seen.add(uuid);
    }
  }
  return findings;
}

async function importsOf(code: string): Promise<{ path: string; kind: string }[]> {
  const { metafile } = await build({
    stdin: { contents: code },
    bundle: true,
    external: ["*"],
    format: "esm",
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  return Object.values(metafile.outputs).flatMap((output) => output.imports);
}

/** The script's entry exists, parses, and imports only what the manifest asks the game for. */
export async function checkScript(addon: Addon): Promise<Finding[]> {
  const { modules, dependencies } = manifestOf(addon.behavior);
  const entry = modules.find(({ type }) => type === "script")?.entry ?? "";
  const code = /^scripts\/.+\.js$/.test(entry) ? addon.behavior.get(entry) : undefined;
  if (!code)
    return [{ file: FILE, message: `the script entry "${entry}" is not a .js file in the pack's scripts/` }];
  const file = `behavior_pack/${entry}`;
  try {
    return (await importsOf(textOf(code)))
      .filter(
        ({ path, kind }) =>
          kind !== "import-statement" || !dependencies.some((it) => it.module_name === path),
      )
      .map(({ path }) => ({ file, message: `imports "${path}", which the game will not supply` }));
  } catch (error) {
    return [{ file, message: `does not parse: ${(error as Error).message}` }];
  }
}
