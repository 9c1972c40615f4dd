import { FOG } from "../../../src/bedrock/ids";
import { type AssetFile, resourceJson, shortName } from "../asset";

/** Where the fog begins and where it hides everything, in blocks, and its colour. */
const FOGS: Record<keyof typeof FOG, readonly [start: number, end: number, colour: string]> = {
  camp: [10, 48, "#39404F"],
  forest: [5, 44, "#34474A"],
  scrapyard: [6, 46, "#4D4636"],
  chapel: [5, 42, "#3E3B55"],
  collapse: [4, 40, "#5E2219"],
  blind: [0, 1, "#000000"],
};

export function fogs(): AssetFile[] {
  return (Object.keys(FOG) as (keyof typeof FOG)[]).map((name) => {
    const [start, end, colour] = FOGS[name];
    const reach = { fog_start: start, fog_end: end, fog_color: colour, render_distance_type: "fixed" };
    return resourceJson(`fogs/fog/bound/${shortName(FOG[name])}`, {
      format_version: "1.16.100",
      "minecraft:fog_settings": {
        description: { identifier: FOG[name] },
        // Rain has a fog of its own, which would otherwise replace this one in a hand-built arena.
        distance: { air: reach, weather: reach },
      },
    });
  });
}
