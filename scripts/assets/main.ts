import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packAssets } from "./catalogue";
import { encode } from "./encode";
import { sheets } from "./preview/sheets";

const root = fileURLToPath(new URL("../..", import.meta.url));
const files = [...packAssets(), ...sheets()];
for (const [path, asset] of files) {
  const target = join(root, path);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, await encode(target, asset));
}
console.log(`Wrote ${files.length} files to behavior_pack, resource_pack and docs/images.`);
