import { NAMESPACE, SOUND } from "../../../src/bedrock/ids";
import { type AssetFile, resourceJson } from "../asset";
import { SCORES } from "./scores";
import { perform } from "./synth";

export function sounds(): AssetFile[] {
  const files: AssetFile[] = [];
  const definitions: Record<string, unknown> = {};
  for (const name of Object.keys(SOUND) as (keyof typeof SOUND)[]) {
    const score = SCORES[name]();
    const path = `sounds/fog/bound/${SOUND[name].slice(NAMESPACE.length + 1).replaceAll(".", "_")}`;
    files.push([`resource_pack/${path}.ogg`, { kind: "sound", samples: perform(score) }]);
    definitions[SOUND[name]] = {
      // Never "music": many players turn that slider off, and each of these sounds is a cue.
      category: "player",
      min_distance: Math.max(2, score.range / 8),
      max_distance: score.range,
      sounds: [{ name: path }],
    };
  }
  return [
    ...files,
    resourceJson("sounds/sound_definitions", { format_version: "1.20.20", sound_definitions: definitions }),
  ];
}
