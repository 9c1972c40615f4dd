import { manifestOf, PACK_KINDS, PACK_NAME, worldPaths } from "./addon";
import type { Addon } from "./addon";
import { jsonBytes, under, utf8 } from "./files";
import type { Files } from "./files";
import { levelDat } from "./level-dat";
import { zip } from "./zip";

const NAME = "Fogbound";

/** A new world with both packs applied. It needs no `db/`: the game makes one when it first opens the world. */
export function toMcworld(addon: Addon): Uint8Array {
  const files: Files = new Map([
    ["level.dat", levelDat(NAME, manifestOf(addon.behavior).header.min_engine_version)],
    ["levelname.txt", utf8(NAME)],
  ]);
  for (const kind of PACK_KINDS) {
    const { packs, list } = worldPaths(kind);
    const { uuid, version } = manifestOf(addon[kind]).header;
    files.set(list, jsonBytes([{ pack_id: uuid, version }]));
    for (const [path, bytes] of under(`${packs}/${PACK_NAME[kind]}`, addon[kind])) files.set(path, bytes);
  }
  return zip(files);
}
