import type { Picture } from "./pixels/picture";

export type Asset =
  | { kind: "json"; value: unknown }
  | { kind: "picture"; picture: Picture }
  | { kind: "sound"; samples: Float32Array };

/** An asset, and its path from the project's root. */
export type AssetFile = readonly [path: string, asset: Asset];

export function behaviorJson(path: string, value: unknown): AssetFile {
  return [`behavior_pack/${path}.json`, { kind: "json", value }];
}

export function resourceJson(path: string, value: unknown): AssetFile {
  return [`resource_pack/${path}.json`, { kind: "json", value }];
}

/** `path` is what the packs call the texture by: it has no extension. */
export function texture(path: string, picture: Picture): AssetFile {
  return [`resource_pack/${path}.png`, { kind: "picture", picture }];
}

export function texturePath(folder: string, name: string): string {
  return `textures/fog/bound/${folder}/${name}`;
}

/** An identifier without its namespace. */
export function shortName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
